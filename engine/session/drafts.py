"""What a question keeps when it is left without a stored answer, from one run to the next.

It lies in the cache beside the variant in stock, which is asked again until it is answered.
"""

from msgspec import Struct

from examfit.engine.base.cache import Cache, key_of
from examfit.engine.model.variant import Variant
from examfit.graders.forms import Program, Prose
from examfit.graders.result import Answer


class Draft(Struct, frozen=True):
    helped: bool = False
    entered: Answer = ""
    wording: str = ""  # of the draw that `entered` answers


def load(cache: Cache, variant: Variant) -> Draft:
    """Help counts for any draw of the question, and a text only for its own."""
    draft = cache.get(_key(variant), Draft) or Draft()
    return draft if draft.wording == _wording(variant) else Draft(draft.helped)


def keep(cache: Cache, variant: Variant, entered: Answer, *, helped: bool) -> None:
    """Only written answers and code are long enough to be worth taking up again."""
    is_long = any(isinstance(part.key.form, Prose | Program) for part in variant.parts)
    cache.put({_key(variant): Draft(helped, entered if is_long else "", _wording(variant))})


def discard(cache: Cache, variant: Variant) -> None:
    cache.put({_key(variant): Draft()})


def _key(variant: Variant) -> str:
    return f"draft:{key_of((variant.course, variant.id))}"


def _wording(variant: Variant) -> str:
    return key_of((variant.wording, [part.id for part in variant.all_parts]))
