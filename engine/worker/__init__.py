"""The process that holds the science stack, and its client."""
