"""All that one run of the program works with: banks, progress, the worker and the clock."""

import random
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from datetime import datetime
from itertools import chain, islice
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from examfit import graders
from examfit.engine.banks.indexing import IndexedFile
from examfit.engine.base import days, preferences
from examfit.engine.base.cache import Cache, key_of
from examfit.engine.base.counting import Progress, unwatched
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.base.near_names import unknown
from examfit.engine.catalog import sources
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.catalog.stock import Stock
from examfit.engine.catalog.trust import Trust
from examfit.engine.exams.paper import Profile
from examfit.engine.model.entries import Blueprint, Entry
from examfit.engine.model.lesson import Lesson, LessonEntry
from examfit.engine.model.variant import Variant
from examfit.engine.planning.items import paper_size
from examfit.engine.planning.memory import Rating, review
from examfit.engine.planning.model import Forecast, Plan
from examfit.engine.running.runner import Runner
from examfit.engine.session.course import Course
from examfit.engine.store import writings
from examfit.engine.store.database import Store
from examfit.engine.worker.client import IDLE, NOW, SOON, Runs, Worker
from examfit.engine.worker.jobs import IndexFile, LoadChecker, MakeForecast, MakePlan
from examfit.i18n import _, active

T = TypeVar("T")
STOCK = 600  # questions to keep a variant ready for


class Desk:
    """The store, catalog, worker and clock of one run. Methods that wait say so.

    Only the thread that made it may use `store`, and screens leave that to this package.
    """

    def __init__(
        self,
        home: Home,
        banks: tuple[Path, ...] = (),
        clock: Callable[[], datetime] = days.now,
        *,
        create: bool = True,
        trusting: bool = False,
    ) -> None:
        self.home, self.banks, self.clock = home, banks, clock
        groups = sources.groups(home, banks)
        self.store = Store(home, create=create)
        self.cache = Cache(home.cache)
        self.worker = Worker()
        self.trust = Trust(home, everything=trusting)
        self.runner = Runner(self.trust.covers)
        cards = writings.cards(self.store)
        installed = sources.besides(home, banks)
        self.catalog = Catalog(groups, self.cache, self._read, self.trust, cards, installed)
        self.stock = Stock(self.catalog, self.cache, self.worker)
        self.preferences = preferences.load(home)
        self._planner: Worker | None = None
        self._stopped = False
        self._planning = threading.Lock()
        self._courses: dict[str, tuple[object, Course]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop_working()
        self.cache.close()
        self.store.close()

    def stop_working(self) -> None:
        """End the worker processes, which wakes every thread that waits for them."""
        self._stopped = True
        self.runner.close()
        self.worker.close()
        if planner := self._planner:
            planner.close()

    def _read(self, path: Path) -> IndexedFile:
        return self.worker.submit(IndexFile(str(path))).result()

    def load(self, progress: Progress = unwatched) -> Self:
        """Read the banks. Waits for the worker unless `catalog.is_cached`."""
        if not self.catalog.load(progress).entries:
            raise InputError("\n".join([*self.catalog.notices, _("There are no questions.")]))
        return self

    def prefer(self, **changes: object) -> None:
        preferences.change(self.home, **changes)
        self.preferences = msgspec.structs.replace(self.preferences, **changes)

    @property
    def current(self) -> str:
        """The course that the student last chose."""
        courses = self.catalog.courses
        return self.preferences.course if self.preferences.course in courses else courses[0]

    def course(self, name: str | None = None) -> Course:
        name, day = name or self.current, days.study_day(self.clock())
        if name not in self.catalog.courses:
            raise unknown(_("There is no course {name}."), name, self.catalog.courses)
        state = self.store.revision, day
        if name not in self._courses or self._courses[name][0] != state:
            self._courses[name] = state, Course.load(name, self.catalog, self.store, day)
        return self._courses[name][1]

    def variant(self, entry: Entry, seed: int | None = None) -> Variant:
        """That seed's variant in the present language, or an unseen one. May wait."""
        return self.stock.fetch(entry, active(), seed)

    def lesson(self, entry: LessonEntry, priority: int = NOW) -> Lesson:
        """The lesson in the present language. May wait."""
        return self.catalog.lesson(entry, lambda job: self.worker.submit(job, priority).result())

    def profile(self, blueprint: Blueprint) -> Profile:
        """What a paper from this blueprint needs to know of the student."""
        names = self.catalog.courses_of(blueprint).intersection(self.catalog.courses)
        return _profile([self.course(name) for name in names])

    def known_plan(self, course: Course) -> Plan | None:
        """Today's plan, if it needs no waiting."""
        if not course.days_left:
            return course.quick_plan()
        plan = self.cache.get(_plan_key(course), Plan)
        return plan and course.with_cards(plan)

    def plan(self, course: Course, *, here: bool = False) -> Plan:
        """Today's plan. Waits for the look-ahead, which runs in this process if `here`."""
        if known := self.known_plan(course):
            return known
        job = MakePlan(course.items, course.goal, course.today, course.evidence)
        return course.with_cards(self.run_planner(job, Plan, here, _plan_key(course)))

    def forecast(self, course: Course, *, here: bool = False) -> Forecast:
        """The expected score and the work ahead. Waits, and runs in this process if `here`."""
        paper = paper_size(course.exam) if course.exam else None
        job = MakeForecast(course.counted_items, course.goal, course.today, course.evidence, paper)
        forecast = self.run_planner(job, Forecast, here)
        if forecast.plan:
            self.cache.put({_plan_key(course): forecast.plan})
        return forecast

    def run_planner(self, job: Runs[T], kind: type[T], here: bool = False, key: str = "") -> T:
        """The job's result, which is cached under `key` or else under the job itself. Waits."""
        key = key or key_of(job)
        with self._planning:
            if (result := self.cache.get(key, kind)) is not None:
                return result
            if here:
                result = job.run()
            else:
                # A process of its own, so that no answer ever waits behind a plan.
                with Worker() as self._planner:
                    if self._stopped:  # quitting must not wait for a plan that began too late
                        raise CancelledError
                    result = self._planner.submit(job).result()
            self.cache.put({key: result})
            return result

    def next_seed(self, blueprint: Blueprint, *, take: bool = False) -> int:
        """The seed of the next fresh paper. It is chosen early, so that the paper is in stock."""
        key = f"paper:{blueprint.file}:{blueprint.name}"
        seed = self.cache.get(key, int) or random.randrange(1, 1_000_000)
        self.cache.put({key: None if take else seed})
        return seed

    def _next_paper(self, blueprint: Blueprint, course: Course) -> Iterator[Entry]:
        with suppress(InputError):  # a shortfall is reported when the exam is started
            slots = self.catalog.pick(blueprint, self.next_seed(blueprint), _profile([course]))
            yield from (slot.entry for slot in slots)

    def back_up(self) -> list[str]:
        """Write the automatic backup, and return its warnings. Any thread may call this."""
        from examfit.engine.store.backups import back_up_automatically

        return back_up_automatically(self.home, self.clock())

    def get_ready(self, course: Course, first: Iterable[Entry] = ()) -> None:
        """Waits while the worker warms up and draws ahead: for now, then for the next starts."""
        # The first key press and the first answer would otherwise pay for these imports.
        graders.warm_up_reading()
        review(None, Rating.GOOD, course.today.day)
        first = list(islice(first, 40))
        self.stock.fill(first[:3], active())
        self.worker.submit(LoadChecker(), SOON).result()
        for lesson in self.catalog.lessons.values():
            if lesson.course == course.name:
                with suppress(InputError):  # it is reported when the lesson is opened
                    self.lesson(lesson, IDLE)
        unseen: dict[str, Entry] = {}
        for entry in course.entries.values():
            if entry.id not in course.records:
                unseen.setdefault(entry.topic, entry)
        papers = chain.from_iterable(self._next_paper(b, course) for b in course.blueprints)
        likely = chain(first, papers, unseen.values(), course.neediest())
        self.stock.fill(islice(likely, STOCK), active())


def _plan_key(course: Course) -> str:
    """Without the evidence, which a start does not add up. Each answer changes an item too."""
    return key_of((course.items, course.goal, course.today, course.mocks))


def _profile(courses: list[Course]) -> Profile:
    return Profile(
        frozenset((course.name, name) for course in courses for name in course.met),
        frozenset((course.name, name) for course in courses for name in course.suspended),
        frozenset(course.name for course in courses if course.goal.extra),
    )
