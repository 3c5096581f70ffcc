"""Which questions a blueprint and a seed put on a paper."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

from msgspec import Struct

from examfit.engine.base.errors import Fault, InputError
from examfit.engine.model.entries import Blueprint, Entry, Section
from examfit.i18n import _, active, ngettext


class Slot(Struct, frozen=True):
    """A place on the paper and the question that fills it."""

    entry: Entry
    section: int  # an index into the blueprint's sections
    points: float
    seed: int  # of the variant to draw


def pick(blueprint: Blueprint, entries: Iterable[Entry], seed: int) -> tuple[Slot, ...]:
    """The paper, section by section. It depends on neither the machine nor the entries' order."""
    filling = _Filling(blueprint, entries, seed)
    if faults := filling.faults():
        raise InputError("\n".join(str(f) if f.file else f.message for f in faults))
    return tuple(
        Slot(filling.entries[rank], index, section.points, filling.variant_seed(rank))
        for index, section in enumerate(blueprint.sections)
        for rank in filling.held_by(index)
    )


def shortfalls(blueprint: Blueprint, entries: Iterable[Entry]) -> list[Fault]:
    """A fault for each section that cannot be filled. With none, `pick` works for every seed."""
    return _Filling(blueprint, entries, seed=0).faults()


class _Filling:
    """A largest matching of questions to sections. A question is known by its rank in the draw."""

    def __init__(self, blueprint: Blueprint, entries: Iterable[Entry], seed: int) -> None:
        self._blueprint = blueprint
        self._salt = f"{blueprint.name}\0{seed}"
        in_course = [entry for entry in entries if blueprint.course in (None, entry.course)]
        self._self_rated = [entry for entry in in_course if entry.self_rated]
        self.entries = sorted((e for e in in_course if not e.self_rated), key=self._hash)
        self._candidates = [
            [rank for rank, entry in enumerate(self.entries) if section.admits(entry)]
            for section in blueprint.sections
        ]
        self._holder: dict[int, int] = {}  # rank to section
        self._per_topic: Counter[tuple[str, str]] = Counter()
        self._per_objective: Counter[tuple[str, str | None]] = Counter()
        self._offers = [self._spread(ranks) for ranks in self._candidates]
        # For each section that stays short, the sections that hold what it could have used.
        self._rivals: dict[int, list[int]] = {}

        # Narrow sections go first, so that wide ones can even out the spread around them.
        for index in sorted(range(len(self._offers)), key=lambda i: len(self._candidates[i])):
            for _seat in range(blueprint.sections[index].pick):
                if not self._add_one(index):
                    break

    def held_by(self, index: int) -> list[int]:
        return sorted(rank for rank, holder in self._holder.items() if holder == index)

    def variant_seed(self, rank: int) -> int:
        # The hash's last bytes, since its first ones are small for whatever is picked.
        return int.from_bytes(self._hash(self.entries[rank])[-4:]) >> 1

    def faults(self) -> list[Fault]:
        return [self._fault(index) for index in sorted(self._rivals)]

    def _hash(self, entry: Entry) -> bytes:
        return blake2b(
            f"{self._salt}\0{entry.course}\0{entry.id}".encode(), digest_size=16
        ).digest()

    def _spread(self, ranks: Sequence[int]) -> Iterator[int]:
        """Free questions, each from the objective and then the topic least on the paper so far."""
        queues: dict[tuple[str, str, str | None], deque[int]] = {}
        for rank in ranks:
            entry = self.entries[rank]
            queues.setdefault((entry.course, entry.topic, entry.objective), deque()).append(rank)

        def crowding(group: tuple[str, str, str | None]) -> tuple[int, int, int]:
            course, topic, objective = group
            repeats = self._per_objective[course, objective] if objective else 0
            return repeats, self._per_topic[course, topic], queues[group][0]

        while queues:
            group = min(queues, key=crowding)
            rank = queues[group].popleft()
            if not queues[group]:
                del queues[group]
            if rank not in self._holder:
                yield rank

    def _add_one(self, index: int) -> bool:
        """Give the section one more question, if need be one that another section can replace."""
        # Each section reached, with the question that it would give up and to which section.
        gives: dict[int, tuple[int, int] | None] = {index: None}
        waiting = deque([index])
        while waiting:
            section = waiting.popleft()
            if (free := next(self._offers[section], None)) is not None:
                entry = self.entries[free]
                self._per_topic[entry.course, entry.topic] += 1
                self._per_objective[entry.course, entry.objective] += 1
                self._holder[free] = section
                while gift := gives[section]:
                    rank, section = gift
                    self._holder[rank] = section
                return True
            for rank in self._candidates[section]:
                if (holder := self._holder[rank]) not in gives:
                    gives[holder] = (rank, section)
                    waiting.append(holder)
        self._rivals[index] = sorted(gives.keys() - {index})
        return False

    def _fault(self, index: int) -> Fault:
        sections = self._blueprint.sections
        section = sections[index]
        found = len(self.held_by(index))
        if self._rivals[index]:
            message = ngettext(
                'Section "{section}" is {missing} question short: it needs {pick}, and the others '
                "that fit it are needed for {rivals}.",
                'Section "{section}" is {missing} questions short: it needs {pick}, and the others '
                "that fit it are needed for {rivals}.",
                section.pick - found,
            )
        else:
            message = ngettext(
                'Section "{section}" is {missing} question short: it needs {pick}, and the bank '
                "has {found} to fit it.",
                'Section "{section}" is {missing} questions short: it needs {pick}, and the bank '
                "has {found} to fit it.",
                section.pick - found,
            )
        message = message.format(
            section=section.title[active()],
            missing=section.pick - found,
            pick=section.pick,
            found=found,
            rivals=", ".join(f'"{sections[i].title[active()]}"' for i in self._rivals[index]),
        )
        if any(section.admits(entry) for entry in self._self_rated):
            message += " " + _("Self-rated cards are never used in an exam.")
        return Fault(self._blueprint.file, section.line, message, self._suggestion(section))

    def _suggestion(self, section: Section) -> str:
        entries = self.entries + self._self_rated
        if self._blueprint.course and not entries:
            return _('No loaded bank has the course "{course}". Name its bank with --bank.').format(
                course=self._blueprint.course
            )
        for field, wanted in section.filters.items():
            known = {
                value
                for entry in entries
                for value in (entry.tags if field == "tag" else [getattr(entry, field)])
            }
            for value in wanted:
                if value not in known:
                    return _("No question has `{field}: {value}`.").format(field=field, value=value)
        return _("Lower `pick`, widen `from` or add questions.")
