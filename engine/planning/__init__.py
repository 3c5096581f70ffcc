"""Chooses each day's questions, and forecasts the exam score."""
