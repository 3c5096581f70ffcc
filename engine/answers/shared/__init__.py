"""What the answer types are built from."""
