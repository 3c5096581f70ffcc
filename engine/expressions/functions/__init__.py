"""The functions that authors may call."""
