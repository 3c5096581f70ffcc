"""Ids for imported questions. Progress belongs to the id, so a second import must find it again."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from examfit.engine.answers.shared.fields import say
from examfit.engine.banks.model import Question
from examfit.engine.exchange.drafts import Draft
from examfit.graders.keys import CardKey

# A question's id, its prompt, and the back if it is a card.
_Traits = tuple[str, str, str]
_LIKENESSES: tuple[Callable[[_Traits], object], ...] = (
    lambda traits: traits[1:],
    lambda traits: traits[1],
    lambda traits: traits[0],
    lambda traits: traits[2],
)


def with_ids(drafts: Sequence[Draft], earlier: Sequence[Question]) -> list[Draft]:
    """Each draft with an id of its own.

    One whose id is only made of its wording takes the id that it has in the `earlier` import.
    """
    stated = {draft.id for draft in drafts if not draft.guessed_id}
    old = {q.id: _earlier_traits(q) for q in earlier if q.id not in stated}
    new = {n: _traits(draft) for n, draft in enumerate(drafts) if draft.guessed_id}
    ids: dict[int, str] = {}
    for likeness in _LIKENESSES:
        alike: dict[object, tuple[list[str], list[int]]] = defaultdict(lambda: ([], []))
        for id, traits in old.items():
            alike[likeness(traits)][0].append(id)
        for position, traits in new.items():
            alike[likeness(traits)][1].append(position)
        for trait, (olds, news) in alike.items():
            # Several that agree in everything are paired in order; otherwise there is no telling.
            if trait and (isinstance(trait, tuple) or len(olds) == len(news) == 1):
                for id, position in zip(olds, news, strict=False):
                    ids[position] = id
                    del old[id], new[position]

    taken = set(ids.values())
    repeats: dict[str, int] = defaultdict(lambda: 1)
    for position, draft in sorted(enumerate(drafts), key=lambda item: item[1].guessed_id):
        if position not in ids:
            id = draft.id
            while id in taken or (id != draft.id and id in stated):
                repeats[draft.id] += 1
                id = f"{draft.id}-{repeats[draft.id]}"
            ids[position] = id
            taken.add(id)
    return [replace(draft, id=ids[position]) for position, draft in enumerate(drafts)]


def _traits(draft: Draft) -> _Traits:
    key = draft.parts[0].key
    back = key.text if isinstance(key, CardKey) else ""
    return draft.id, wording(draft.prompt), wording(back)


def _earlier_traits(question: Question) -> _Traits:
    back = question.key if question.type == "card" else ""
    return question.id, wording(say(question.prompt, "en")), wording(back)


def wording(markdown: str) -> str:
    """Without the addresses of its pictures, which are hashes once a bank is loaded."""
    return re.sub(r"\]\([\w./-]+\)", "]", markdown)
