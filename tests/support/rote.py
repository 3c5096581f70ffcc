"""How far a student gets in the course's choices without knowing the subject.

`python -m support.rote [FILE…]`, run in tests/, prints the figures by file, or by question for the
files whose names start so.
"""

import re
import sys
from functools import cache
from itertools import permutations
from statistics import mean

from examfit import i18n
from examfit.engine.banks.givens import draws_values, varies
from examfit.graders.choice import ChoiceKey
from examfit.tui.render import line
from support import course

SEEDS = 12
POOL_SEEDS = 40  # a pool is quick to draw, and has more combinations
ABSOLUTE = re.compile(r"\b(always|never|only|immer|stets|nie|niemals|nur)\b", re.IGNORECASE)
STRICT = re.compile(r"\b(always|never|immer|stets|nie|niemals)\b", re.IGNORECASE)


@cache
def length(text):
    return len(line(text).plain)


@cache
def words(text):
    return frozenset(re.findall(r"\w+", text.lower()))


def shared_words(text, texts):
    return sum(len(words(text) & words(other)) for other in texts if other != text)


# How much a guesser likes an option's text, given all that are shown.
STRATEGIES = {
    "shared words": shared_words,
    "longest": lambda text, _texts: length(text),
    "shortest": lambda text, _texts: -length(text),
    "no always": lambda text, _texts: not STRICT.search(text),
    "nor only": lambda text, _texts: not ABSOLUTE.search(text),
}


def choices(questions, lang):
    """For each choice, be it a question or a part: its name, and its key in each draw."""
    found = {}
    for question in questions:
        if any(task.type == "choice" for _path, task in question.tasks):
            seeds = SEEDS if draws_values(question) else POOL_SEEDS if varies(question) else 2
            for seed in range(seeds):
                for part in course.variant(question.id, seed, lang).parts:
                    if isinstance(part.key, ChoiceKey):
                        found.setdefault(f"{question.id} {part.id}".strip(), []).append(part.key)
    return found


def replayed(keys):
    """How often it is right to tick just the options that were right in one other draw."""
    draws = [({o.text for o in key.options}, key.decisive()) for key in keys]
    return mean(seen & shown == right for (_, seen), (shown, right) in permutations(draws, 2))


def edge(keys, strategy):
    """How much more often the option that a strategy likes best is right than any option."""

    def of_draw(options):
        texts = [option.text for option in options]
        merits = [STRATEGIES[strategy](text, texts) for text in texts]
        liked = [o for o, merit in zip(options, merits, strict=True) if merit == max(merits)]
        return mean(o.correct for o in liked) - mean(o.correct for o in options)

    return mean(of_draw(key.options) for key in keys)


def figures(drawn):
    """The share of replayed keys that are right, and each strategy's edge, over these choices."""
    edges = {name: mean(edge(keys, name) for keys in drawn) for name in STRATEGIES}
    return {"replayed": mean(map(replayed, drawn))} | edges


def report(starts):
    for lang in i18n.LANGUAGES:
        files = {
            name: choices(loaded.questions, lang)
            for name, loaded in course.files().items()
            if not starts or name.startswith(starts)
        }
        every = {name: keys for found in files.values() for name, keys in found.items()}
        rows = {name: [keys] for name, keys in every.items() if starts}
        rows |= {name: list(found.values()) for name, found in files.items()}
        rows["single"] = [keys for keys in every.values() if not keys[0].multiple]
        rows["all"] = list(every.values())
        print(f"{lang:44}   n", *(f"{name:>12}" for name in ("replayed", *STRATEGIES)))
        for name, drawn in rows.items():
            if drawn:
                shares = (f"{share:12.1%}" for share in figures(drawn).values())
                print(f"{name:44}{len(drawn):4}", *shares)


if __name__ == "__main__":
    report(tuple(sys.argv[1:]))
