"""Pictures: checking a file, and knowing it by the hash of its content."""
