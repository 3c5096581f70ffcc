"""Screens, widgets and the command line. No grading or scheduling logic."""
