"""Data that every bank may use: set-ups, typical mistakes, scenarios, labels and terms."""
