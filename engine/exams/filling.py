"""Matching questions to a blueprint's sections."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import nsmallest

from examfit.engine.model.clues import Clues
from examfit.engine.model.entries import Entry, Section

_Group = tuple[bool, str, str, str | None]  # whether met, the course, topic and objective


class Filling:
    """A largest matching of questions to sections. A question is known by its place in `entries`.

    Where it has the choice, a section takes what suits it, then what neither gives away nor is
    given away by the paper so far, then what is not met, and then spreads over the course.
    """

    def __init__(
        self,
        sections: Sequence[Section],
        entries: Sequence[Entry],
        clues: Mapping[str, Clues],
        is_met: Callable[[Entry], bool],
        suits: Callable[[Section, Entry], bool],
    ) -> None:
        self._entries, self._is_met, self._suits = entries, is_met, suits
        self._clues = clues
        self._candidates = [
            [rank for rank, entry in enumerate(entries) if section.admits(entry)]
            for section in sections
        ]
        self._holder: dict[int, int] = {}  # rank to section
        self._on_paper: list[Clues] = []
        self._per_topic: Counter[tuple[str, str]] = Counter()
        self._per_objective: Counter[tuple[str, str | None]] = Counter()
        self._offers = list(map(self._offered, sections, self._candidates))
        # For each section that stays short, the sections that hold what it could have used.
        self.rivals: dict[int, list[int]] = {}

        # Narrow sections go first, so that wide ones can even out the spread around them.
        for index in sorted(range(len(sections)), key=lambda i: len(self._candidates[i])):
            for _seat in range(sections[index].pick):
                if not self._add_one(index):
                    break

    def held_by(self, index: int) -> list[Entry]:
        ranks = sorted(rank for rank, holder in self._holder.items() if holder == index)
        return [self._entries[rank] for rank in ranks]

    def _offered(self, section: Section, ranks: Sequence[int]) -> Iterator[int]:
        """The section's free questions, best first."""
        wanted: list[int] = []
        stopgaps: list[int] = []
        for rank in ranks:
            (wanted if self._suits(section, self._entries[rank]) else stopgaps).append(rank)
        for among in (wanted, stopgaps):
            clashing = []
            for rank in self._spread(among, section.pick):
                if self._clashes(self._entries[rank]):
                    clashing.append(rank)
                else:
                    yield rank
            yield from self._spread(clashing, section.pick)

    def _clashes(self, entry: Entry) -> bool:
        own = self._clues.get(entry.digest, Clues())
        return any(own.gives_away(other) or other.gives_away(own) for other in self._on_paper)

    def _spread(self, ranks: Sequence[int], seats: int) -> Iterator[int]:
        """Free questions, each from the objective and then the topic least on the paper so far.

        The topic decides only among the next few objectives in the draw. Otherwise a small section
        would always take the one question whose topic the other sections leave out.
        """
        queues: dict[_Group, deque[int]] = {}
        for rank in ranks:
            entry = self._entries[rank]
            group = self._is_met(entry), entry.course, entry.topic, entry.objective
            queues.setdefault(group, deque()).append(rank)

        def staleness(group: _Group) -> tuple[bool, int]:
            is_met, course, _topic, objective = group
            return is_met, self._per_objective[course, objective] if objective else 0

        while queues:
            least = min(map(staleness, queues))
            freshest = (group for group in queues if staleness(group) == least)
            next_few = nsmallest(2 * seats - 1, freshest, key=lambda group: queues[group][0])
            group = min(next_few, key=lambda group: self._per_topic[group[1:3]])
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
                entry = self._entries[free]
                self._per_topic[entry.course, entry.topic] += 1
                self._per_objective[entry.course, entry.objective] += 1
                if entry.digest in self._clues:
                    self._on_paper.append(self._clues[entry.digest])
                self._holder[free] = section
                while gift := gives[section]:
                    rank, section = gift
                    self._holder[rank] = section
                return True
            for rank in self._candidates[section]:
                if (holder := self._holder[rank]) not in gives:
                    gives[holder] = (rank, section)
                    waiting.append(holder)
        self.rivals[index] = sorted(gives.keys() - {index})
        return False
