"""One course as it stands for this student today."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from msgspec import DecodeError
from msgspec.structs import replace

from examfit.engine.catalog.catalog import Catalog
from examfit.engine.model.entries import Blueprint, Entry
from examfit.engine.planning import budget, mastery, quick
from examfit.engine.planning.evidence import Evidence, MockAnswer
from examfit.engine.planning.items import items as plan_items
from examfit.engine.planning.items import main_blueprint
from examfit.engine.planning.memory import as_of
from examfit.engine.planning.model import Goal, Item, Mastery, Plan, Today
from examfit.engine.planning.student import Student, blank_evidence, on_new_questions
from examfit.engine.session import scope
from examfit.engine.store import attempts, exams, records, settings
from examfit.engine.store.database import Store
from examfit.engine.store.memories import QuestionHistory

RECENT_EXAMS = 6  # whose new questions count. Older ones have as good as faded.


@dataclass(frozen=True)
class Course:
    """A course's questions, with the student's goal and history."""

    name: str
    counted: list[Entry]  # for the exam: in scope and not suspended, but perhaps held back
    blueprints: list[Blueprint]
    records: dict[str, QuestionHistory]
    goal: Goal
    today: Today
    met: set[str]  # answered, or seen in a mock exam
    held_back: set[str]  # reserved for a mock exam
    suspended: set[str]
    mocks: list[MockAnswer]
    cards: list[Entry]  # the student's own: they are studied, but say nothing about the exam

    @classmethod
    def load(cls, name: str, catalog: Catalog, store: Store, day: int) -> "Course":
        suspended, goal = settings.suspended(store, name), settings.goal(store, name)
        known = records.of_course(store, name)
        met = known.keys() | settings.met(store, name)
        spent = attempts.days(store, name, day, day).get(day, attempts.Day()).seconds
        cards = [entry for entry in catalog.cards if entry.course == name]
        own = {card.id for card in cards}
        entries = [e for e in catalog.entries if e.course == name and e.id not in own]
        blueprints = [b for b in catalog.blueprints if name in catalog.courses_of(b)]
        of_banks = (record for question, record in known.items() if question not in own)
        return cls(
            name,
            [e for e in scope.in_scope(entries, blueprints, goal) if e.id not in suspended],
            blueprints,
            known,
            goal,
            Today(day, spent, sum(record.first_day == day for record in of_banks)),
            met,
            scope.held_back(entries, met, goal, day),
            suspended,
            exams.on_new_questions(store, name, RECENT_EXAMS),
            [card for card in cards if card.id not in suspended],
        )

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """The questions to study, by id."""
        return {e.id: e for e in (*self.counted, *self.cards) if e.id not in self.held_back}

    @cached_property
    def items(self) -> list[Item]:
        """The questions to study, for the planner."""
        return [item for item in self.counted_items if not item.held_back]

    @cached_property
    def counted_items(self) -> list[Item]:
        """All that counts for the exam, with what is held back."""
        return self._items_of(self.counted)

    def _items_of(self, entries: list[Entry]) -> list[Item]:
        known, day = self.records.items(), self.today.day
        return plan_items(
            entries,
            self.blueprints,
            {name: as_of(record.memory, day) for name, record in known},
            {name: (record.timed, record.seconds) for name, record in known},
            self.held_back,
        )

    @property
    def days_left(self) -> int:
        """The days until the exam, or 0 without one ahead."""
        return budget.days_left(self.goal, self.today)

    @property
    def exam(self) -> Blueprint | None:
        """The blueprint that stands for the real exam, and gives its scale."""
        return main_blueprint(self.blueprints)

    @cached_property
    def evidence(self) -> Evidence:
        evidence = blank_evidence(self.counted_items)
        evidence.mocks = on_new_questions(self.counted_items, self.mocks, self.today.day)
        for item in self.counted_items:
            if item.memory:
                with suppress(DecodeError):  # the next backup names the damage
                    for seen in self.records[item.id].observations:
                        evidence.add(item.topic, item.skill, seen)
        return evidence

    @cached_property
    def _student(self) -> Student:
        return Student(self.evidence)

    @cached_property
    def _known(self) -> mastery.Known:
        return self._student.credited(self.counted_items, self.today.day)

    @cached_property
    def has_enough_data(self) -> bool:
        """For a forecast, and for saying anything of topics that were never met."""
        return self._student.has_enough_data(self.counted_items)

    def topic_mastery(self) -> list[Mastery]:
        return mastery.by_topic(self._known)

    def objective_mastery(self) -> list[Mastery]:
        return mastery.by_objective(self._known)

    def weakest(self, most: int) -> list[Entry]:
        """The questions that were met and sit least well. None of them need be due."""
        return self.named(item.id for item in mastery.weakest(self._known)[:most])

    def named(self, ids: Iterable[str]) -> list[Entry]:
        return [self.entries[name] for name in ids if name in self.entries]

    def new_in(self, plan: Plan) -> int:
        return sum(name not in self.records for name in plan.ids)

    def with_cards(self, plan: Plan) -> Plan:
        """The plan, and after it the student's own cards that are new or due."""
        goal = Goal(retention=self.goal.retention, new_per_day=len(self.cards))
        own = quick.plan(self._items_of(self.cards), goal, Today(self.today.day))
        return replace(plan, ids=plan.ids + own.ids, seconds=plan.seconds + own.seconds)

    def quick_plan(self) -> Plan:
        return self.with_cards(quick.plan(self.items, self.goal, self.today))

    def open_in(self, topics: Iterable[str]) -> list[Entry]:
        """What is due or new in these topics, whatever the day's plan and budget."""
        chosen = set(topics)
        items = [i for i in (*self.items, *self._items_of(self.cards)) if i.topic in chosen]
        goal = Goal(retention=self.goal.retention, new_per_day=max(self.goal.new_per_day, 10))
        return self.named(quick.plan(items, goal, Today(self.today.day)).ids)

    def neediest(self, among: Iterable[Entry] | None = None) -> list[Entry]:
        """Questions in the order of need: the missed, the fading, the unseen, the rest."""
        if among is None:
            return self.named(quick.extra(self.items, self.today))
        # What the student picks may be out of scope.
        barred = self.held_back | self.suspended
        chosen = {e.id: e for e in among if e.course == self.name and e.id not in barred}
        items = self._items_of(list(chosen.values()))
        return [chosen[name] for name in quick.extra(items, self.today)]
