"""How far a long job has come."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[int, int], object]  # takes what is done, and the total


def unwatched(done: int, total: int) -> None:
    """The progress that nobody is shown."""


def stage(progress: Progress, start: int, end: int) -> Progress:
    """The progress of a step that takes a job from one percentage to another."""
    return lambda done, total: progress(start + (end - start) * done // max(total, 1), 100)


def counted(items: Sequence[T], progress: Progress) -> Iterator[T]:
    """The items, with a call of `progress` as they are worked through."""
    for done, item in enumerate(items):
        progress(done, len(items))
        yield item
    progress(len(items), len(items))
