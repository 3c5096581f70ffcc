"""A first bank and blueprint for an author to change."""

import re
import shutil
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from examfit.engine.banks.schema import schema_text
from examfit.engine.base.cache import Cache
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import CONTENT, Home
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.catalog.copying import copied
from examfit.engine.catalog.sources import SUFFIXES, groups
from examfit.i18n import Lang, _

SCHEMA = "examfit.schema.json"
_PLACEHOLDER = "my-course"


def write_starter(path: Path, lang: Lang, *, example: str | None = None) -> tuple[Path, Path]:
    """Write to a folder, or to a bank's file and beside it. Gives the bank and the blueprint."""
    if path.suffix.lower() in SUFFIXES:
        name, targets = path.stem, (path, path.with_stem(f"{path.stem}-exam"))
    else:
        name, targets = path.resolve().name, (path / "questions.yaml", path / "exam.yaml")
    folder = CONTENT / "examples" / (example or f"starter-{lang}")
    named = [file for file in folder.iterdir() if file.suffix not in SUFFIXES]  # pictures and data
    _require_free([*targets, *(targets[0].with_name(file.name) for file in named)])
    # Progress is filed under the course's name, so two new banks must not share one.
    course = "-".join(re.findall(r"[^\W_]+", name.lower()))[:60] or _PLACEHOLDER
    for source, target in zip(("questions.yaml", "exam.yaml"), targets, strict=True):
        _write(target, (folder / source).read_text(encoding="utf-8").replace(_PLACEHOLDER, course))
    for file in named:
        shutil.copyfile(file, targets[0].with_name(file.name))
    return targets


def write_copies(path: Path, home: Home, names: Sequence[str]) -> Path:
    """Write copies of built-in questions to a file, or into a folder. Gives the file."""
    target = path if path.suffix.lower() in SUFFIXES else path / "questions.yaml"
    _require_free([target])
    built_in = groups(home, ())[0]
    with closing(Cache(home.cache)) as cache:
        text = copied(Catalog([built_in], cache).load(), built_in, names)
    advice = [
        _("A question that keeps its id replaces the course's own, and keeps its progress."),
        _("To take questions out of the course, add a line such as `drop: {topic: NAME}`."),
    ]
    _write(target, "".join(f"# {line}\n" for line in advice) + text)
    return target


def _require_free(targets: Iterable[Path]) -> None:
    for target in targets:
        if target.exists() or target.is_symlink():
            raise InputError(_("{path} already exists. Choose another name.").format(path=target))


def _write(target: Path, text: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("x", encoding="utf-8") as file:
        file.write(f"# yaml-language-server: $schema=./{SCHEMA}\n{text}")
    if not (schema := target.with_name(SCHEMA)).exists():
        schema.write_text(schema_text(), encoding="utf-8")
