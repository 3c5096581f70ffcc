"""The notation that students type, its values, and when two formulas are the same."""
