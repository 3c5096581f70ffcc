"""Result files of made-up students, who sit real papers."""

import math
import random
from datetime import UTC, datetime

from examfit import graders
from examfit.engine.base.cache import Cache
from examfit.engine.base.locations import Home
from examfit.engine.catalog import sources
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.exams.paper import pick
from examfit.engine.exams.resultfile import write_result
from examfit.engine.exams.sitting import Sheet, new_paper
from examfit.graders import keys
from examfit.graders.forms import Grid

HANDED_IN = datetime(2027, 1, 11, 10, 20, tzinfo=UTC)


def load(home, *banks):
    home = Home.at(home)
    return Catalog(sources.groups(home, banks), Cache(home.cache)).load()


def draw_paper(catalog, blueprint, seed=0, lang="en"):
    slots = pick(blueprint, catalog.entries_for(blueprint), seed)
    variants = [catalog.variant(slot.entry, slot.seed, lang) for slot in slots]
    return new_paper(blueprint, slots, variants, lang=lang, seed=seed)


def hand_in(path, name, paper, answers, points=0.0):
    """`answers` is by question id, and what it leaves out is blank."""
    given = tuple(answers.get(question.variant.id, "") for question in paper.questions)
    sheet = Sheet(given, (30.0,) * len(given))
    write_result(path, name, paper, sheet, points=points, finished=HANDED_IN)


def simulated_answers(paper, rng):
    """One student's answers: right more often the abler the student and the easier the question."""
    ability = rng.gauss(0.6, 1.1)
    answers = {}
    for variant in (question.variant for question in paper.questions):
        chance = 1 / (1 + math.exp(random.Random(variant.id).gauss(0, 1) - ability))
        typed = {part.id: _answer(part.key, rng.random() < chance, rng) for part in variant.parts}
        answers[variant.id] = typed if variant.has_parts else typed[""]
    return answers


def _answer(key, knows, rng):
    right = graders.model_answer(key)
    if knows:
        return right
    if rng.random() < 0.1:
        return ""
    if isinstance(key.form, Grid):
        return rng.sample(right, len(right))
    if getattr(key, "mistakes", ()) and rng.random() < 0.6:
        wrong = rng.choice(key.mistakes).answer
        if isinstance(key, keys.NumberKey):
            return f"{wrong:.{key.decimals}f}"
        return [wrong] if isinstance(key, keys.DerivationKey) else wrong
    match key:
        case keys.ChoiceKey():
            return [rng.choice(key.options).text]
        case keys.MatchKey():
            return rng.sample(right, len(right))
        case keys.NumberKey():
            return f"{rng.uniform(0, 20):.2f}"
        case keys.FormulaKey():
            return f"{right} + {rng.randint(1, 20)}"
        case keys.DerivationKey():
            return [*right[:-1], f"{right[-1]} + {rng.randint(1, 20)}"]
    return "no idea"
