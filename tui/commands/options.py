"""The options that every command takes, and what they give access to."""

import functools
import io
import json
import os
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from examfit import i18n
from examfit.engine.base.characters import printable
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.i18n import LANGUAGES, Lang, _

if TYPE_CHECKING:
    from examfit.engine.catalog.catalog import Catalog
    from examfit.engine.catalog.trust import Trust
    from examfit.engine.session.desk import Desk


@dataclass(frozen=True)
class Setup:
    home: Home
    banks: tuple[Path, ...]
    lang: Lang
    trusting: bool = False  # --trust

    @functools.cached_property
    def trust(self) -> "Trust":
        from examfit.engine.catalog.trust import Trust

        return Trust(self.home, everything=self.trusting)

    def desk(self, *, create: bool = True) -> "Desk":
        """Not loaded yet. Without `create`, a missing store stays missing."""
        from examfit.engine.session.desk import Desk

        return Desk(self.home, self.banks, create=create, trusting=self.trusting)

    def catalog(self, *, whole: bool = False) -> "Catalog":
        """The loaded banks. Faults go to standard error, and the sound questions still load.

        Untrusted code questions are named and left out, unless the `whole` banks are asked for.
        """
        from examfit.engine.base.cache import Cache
        from examfit.engine.catalog import sources
        from examfit.engine.catalog.catalog import Catalog

        groups, trust = sources.groups(self.home, self.banks), None if whole else self.trust
        installed = sources.besides(self.home, self.banks)
        catalog = Catalog(groups, Cache(self.home.cache), trust=trust, installed=installed).load()
        say_notices(catalog)
        if catalog.faults and not catalog.entries:
            raise click.exceptions.Exit(1)
        return catalog


def common(function: Callable[..., None]) -> Callable[..., None]:
    """Add --bank, --lang and --trust, and pass a `Setup` as the first argument."""

    @click.option(
        "--bank",
        "banks",
        multiple=True,
        type=click.Path(path_type=Path, readable=False),
        help=_("A bank file or folder to use in place of the installed banks. Repeatable."),
    )
    @click.option("--lang", type=click.Choice(LANGUAGES), help=_("The language."))
    @click.option(
        "--trust", is_flag=True, help=_("Let the Python in the given banks and answers run.")
    )
    @functools.wraps(function)
    def with_setup(
        banks: tuple[Path, ...], lang: Lang | None, trust: bool, **arguments: Any
    ) -> None:
        # These options may also stand before the command's name.
        outer = click.get_current_context().find_root().params
        i18n.activate(lang or outer.get("lang") or i18n.active())
        banks, trust = banks or outer.get("banks", ()), trust or outer.get("trust", False)
        function(Setup(Home.find(), banks, i18n.active(), trust), **arguments)

    return with_setup


json_option = click.option("--json", "as_json", is_flag=True, help=_("Print JSON Lines."))


def completing(names: "Callable[[Catalog], Iterable[str]]") -> Callable[..., list[str]]:
    """Shell completion from the loaded banks."""

    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        with redirect_stderr(io.StringIO()), suppress(InputError, click.exceptions.Exit):
            setup = Setup(Home.find(), context.params.get("banks") or (), i18n.active())
            return [printable(name) for name in names(setup.catalog()) if name.startswith(typed)]
        return []

    return complete


course_option = click.option(
    "--course",
    shell_complete=completing(lambda catalog: catalog.courses),
    help=_("The course, in place of the one last chosen."),
)


def say(text: str = "", *, err: bool = False) -> None:
    """Print text that may come from a bank or a student."""
    click.echo(printable(text), err=err)


def say_notices(catalog: "Catalog") -> None:
    for notice in catalog.notices:
        say(notice, err=True)


def say_json(value: object) -> None:
    # ASCII only, so that it reads the same through any pipe and code page.
    click.echo(json.dumps(value))


def width() -> int:
    try:
        return min(max(os.get_terminal_size().columns or 80, 21), 100) - 1
    except OSError:
        return 79
