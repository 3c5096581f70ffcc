"""Anki packages (.apkg), both ways."""
