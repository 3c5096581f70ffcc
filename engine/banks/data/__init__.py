"""The CSV files under a bank's `data`, as tables."""
