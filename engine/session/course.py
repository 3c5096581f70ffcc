"""One course as it stands for this student today."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from examfit.engine.catalog.catalog import Catalog
from examfit.engine.model.entries import Blueprint, Entry
from examfit.engine.planning import budget, mastery, quick
from examfit.engine.planning.items import items as plan_items
from examfit.engine.planning.model import Goal, Item, Mastery, Plan, Today
from examfit.engine.store import attempts, records, settings
from examfit.engine.store.database import Store
from examfit.engine.store.records import QuestionHistory


@dataclass(frozen=True)
class Course:
    name: str
    entries: dict[str, Entry]  # by id, without the suspended ones
    blueprints: list[Blueprint]
    records: dict[str, QuestionHistory]
    goal: Goal
    today: Today

    @classmethod
    def load(cls, name: str, catalog: Catalog, store: Store, day: int) -> "Course":
        suspended = settings.suspended(store, name)
        known = records.of_course(store, name)
        spent = attempts.days(store, name, day, day).get(day, attempts.Day()).seconds
        return cls(
            name,
            {e.id: e for e in catalog.entries if e.course == name and e.id not in suspended},
            [b for b in catalog.blueprints if name in catalog.courses_of(b)],
            known,
            settings.goal(store, name),
            Today(day, spent, sum(record.first_day == day for record in known.values())),
        )

    @cached_property
    def items(self) -> list[Item]:
        known, day = self.records.items(), self.today.day
        return plan_items(
            list(self.entries.values()),
            self.blueprints,
            {name: records.as_of(record.memory, day) for name, record in known},
            {name: (record.memory.reviews, record.seconds) for name, record in known},
        )

    @property
    def days_left(self) -> int:
        """The days until the exam, or 0 without one ahead."""
        return budget.days_left(self.goal, self.today)

    def topic_mastery(self) -> list[Mastery]:
        return mastery.by_topic(self.items, self.today)

    def objective_mastery(self) -> list[Mastery]:
        return mastery.by_objective(self.items, self.today)

    def named(self, ids: Iterable[str]) -> list[Entry]:
        return [self.entries[name] for name in ids if name in self.entries]

    def new_in(self, plan: Plan) -> int:
        return sum(name not in self.records for name in plan.ids)

    def quick_plan(self) -> Plan:
        goal, today = self.goal, self.today
        if goal.exam_day != today.day:
            return quick.plan(self.items, goal, today)
        # On the day itself: a warm-up with what is fading, in the usual minutes, and nothing new.
        items = {item.id: item for item in self.items}
        due = quick.plan(self.items, Goal(retention=goal.retention, new_per_day=0), today).ids
        chosen, seconds = budget.fill(((items[name], goal.retention) for name in due), goal, today)
        return Plan(tuple(item.id for item in chosen), seconds)

    def open_in(self, topics: Iterable[str]) -> list[Entry]:
        """What is due or new in these topics, whatever the day's plan and budget."""
        chosen = set(topics)
        items = [item for item in self.items if item.topic in chosen]
        goal = Goal(retention=self.goal.retention, new_per_day=max(self.goal.new_per_day, 10))
        return self.named(quick.plan(items, goal, Today(self.today.day)).ids)

    def neediest(self, among: Iterable[Entry] | None = None) -> list[Entry]:
        """Questions in the order of need: the missed, the fading, the unseen, the rest."""
        items = self.items
        if among is not None:
            chosen = {entry.id for entry in among if entry.course == self.name}
            items = [item for item in items if item.id in chosen]
        return self.named(quick.extra(items, self.today))
