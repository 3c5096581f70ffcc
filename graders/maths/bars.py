"""Which of the bars in |a|b|c| or ||x| - |y|| open and which close."""

from functools import cache

from msgspec.structs import replace

from examfit.graders.maths.lexer import Token, ends_operand


def paired(tokens: list[Token]) -> list[Token]:
    """Bars become ⟨ and ⟩, each closing as early as it can. Those that cannot pair stay."""
    groups: list[list[int]] = [[]]
    open_groups = [groups[0]]
    for place, token in enumerate(tokens):
        if token.text in ("(", "[", "{", "⟨"):
            groups.append([])
            open_groups.append(groups[-1])
        elif token.text in (")", "]", "}", "⟩") and len(open_groups) > 1:
            open_groups.pop()
        elif token.text == "|":
            open_groups[-1].append(place)
    result = list(tokens)
    for places in filter(None, groups):
        for place, direction in zip(places, _directions(tokens, places), strict=False):
            result[place] = replace(tokens[place], text=direction)
    return result


def _directions(tokens: list[Token], places: list[int]) -> str:
    @cache
    def rest(count: int, depth: int, closed: bool) -> str | None:
        if count == len(places):
            return None if depth else ""
        before, after = tokens[places[count] - 1], tokens[places[count] + 1]
        may_close = depth and (ends_operand(before) or (closed and before.text == "|"))
        if may_close and (tail := rest(count + 1, depth - 1, True)) is not None:
            return "⟩" + tail
        may_open = after.kind != "end" and after.text not in (")", "]", "}", "*", "/", "^", "_")
        if may_open and (tail := rest(count + 1, depth + 1, False)) is not None:
            return "⟨" + tail
        return None

    # No real formula has so many, and the search must stay shallow.
    return (len(places) <= 100 and rest(0, 0, False)) or ""
