"""Maths on one line."""


def inline_maths(latex: str) -> str:
    return latex
