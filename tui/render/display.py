"""Maths on lines of its own."""

from rich.cells import chop_cells


def formula_lines(latex: str, width: int) -> list[str]:
    return chop_cells(latex, width)


display_lines = formula_lines
