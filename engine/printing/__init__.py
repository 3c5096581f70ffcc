"""Typesetting: texts as blocks, formulas as trees, the axes of plots, and exams as PDF."""
