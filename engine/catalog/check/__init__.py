"""A whole check of a bank, over several worker processes."""
