"""Imported questions as the YAML of a bank."""

import textwrap
from typing import Any

from msgspec import Struct

from examfit.engine.base.yaml_text import as_yaml
from examfit.engine.exchange.drafts import Draft
from examfit.engine.model.variant import Part
from examfit.engine.text.markdown import paragraphs
from examfit.graders.keys import CardKey, ChoiceKey, Key, MatchKey, NumberKey, TextKey
from examfit.graders.open import OpenKey

Fields = dict[str, Any]


class Head(Struct, frozen=True):
    topic: str
    course: str
    title: str = ""
    course_title: str = ""
    objectives: dict[str, str] = {}
    data: dict[str, str] = {}


def _stated(**fields: Any) -> Fields:
    return {name: value for name, value in fields.items() if value not in (None, "", (), [], {})}


def head_yaml(head: Head) -> str:
    own_course = head.course != head.topic
    fields = _stated(
        topic=head.topic,
        title=head.title,
        course=head.course if own_course else None,
        course_title=head.course_title if own_course else None,
        objectives=head.objectives,
        data=head.data,
    )
    return f"{as_yaml(fields)}questions:\n"


def question_yaml(draft: Draft, objective: str) -> str:
    first = draft.parts[0]
    if first.id:
        kind, explanation = None, draft.explanation
        task: Fields = {"parts": [_part(part, draft.shuffle) for part in draft.parts]}
    else:
        kind, explanation = first.key.type, paragraphs(first.explanation, draft.explanation)
        task = _key(first.key, draft.shuffle)
    fields = _stated(
        id=draft.id,
        type=kind,
        objective=objective,
        tags=tuple(dict.fromkeys(draft.tags)),
        prompt=draft.prompt,
        **task,
        hint=draft.hint,
        explanation=explanation,
    )
    return textwrap.indent(as_yaml([fields]), "  ")


def _part(part: Part, shuffle: bool) -> Fields:
    return _stated(
        id=part.id,
        type=part.key.type,
        prompt=part.prompt,
        points=None if part.points == 1 else part.points,
        **_key(part.key, shuffle),
        explanation=part.explanation,
    )


def _key(key: Key, shuffle: bool) -> Fields:
    match key:
        case ChoiceKey():
            # An option that is offered twice with the same verdict is kept once.
            distinct = {(o.text, o.correct): o for o in key.options}.values()
            options = [
                _stated(text=o.text, correct=o.correct or None, feedback=o.feedback)
                for o in distinct
            ]
            return {
                "multiple": key.multiple or None,
                "shuffle": shuffle and None,
                "choices": options,
            }
        case MatchKey(ordering=True):
            return {"order": list(key.options)}
        case MatchKey():
            pairs = zip(key.items, key.solution, strict=True)
            return {
                "pairs": [(item, key.options[number]) for item, number in pairs],
                "spare": tuple(
                    o for number, o in enumerate(key.options) if number not in key.solution
                ),
            }
        case OpenKey():
            return {"answer": key.text, "rubric": [point.text for point in key.rubric]}
        case TextKey():
            answer = key.accepted if key.accepted[1:] else key.accepted[0]
            return {"answer": answer, "mistakes": _mistakes(key)}
        case NumberKey():
            return {
                "answer": key.value,
                "tolerance": key.tolerance or 0,
                "unit": key.unit,
                "mistakes": _mistakes(key),
            }
    assert isinstance(key, CardKey)
    return {"answer": key.text}


def _mistakes(key: TextKey | NumberKey) -> list[Fields]:
    return [{"id": m.id, "answer": m.answer, "feedback": m.feedback} for m in key.mistakes]
