"""A question, a seed and a language give a variant."""

from examfit.engine.drawing.errors import DrawError
from examfit.engine.drawing.variants import draw

__all__ = ["DrawError", "draw"]
