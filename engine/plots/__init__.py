"""Plots as data, and how they become marks, SVG and words."""
