"""An answer in the shape that its grader needs, or the reason why it has another."""

from examfit.graders.errors import Unreadable
from examfit.i18n import _


def texts(answer: object) -> list[str]:
    if isinstance(answer, str):
        return [answer]
    if isinstance(answer, list | tuple) and all(isinstance(item, str) for item in answer):
        return list(answer)
    raise Unreadable(_("The answer must be text."))


def text(answer: object) -> str:
    given = texts(answer)
    if len(given) > 1:
        raise Unreadable(_("Give one answer, not a list."))
    if not given or not given[0].strip():
        raise blank()
    return given[0]


def blank() -> Unreadable:
    return Unreadable(_("There is no answer yet."), 0)


def option_index(options: tuple[str, ...], chosen: str) -> int:
    """Which option is meant. Outer white space, as YAML leaves it on a text, does not count."""
    for index, option in enumerate(options):
        if option.strip() == chosen.strip():
            return index
    raise Unreadable(_("{text} is not one of the options."), text=chosen)
