"""Python programs as plain data: their variables, their runs and the values that they leave."""
