"""A question, a seed and a language give a variant."""

from examfit.engine.answers.shared.errors import DrawError
from examfit.engine.banks.drawing.variants import draw

__all__ = ["DrawError", "draw"]
