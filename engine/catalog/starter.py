"""A first bank and blueprint for an author to change."""

import re
from pathlib import Path

from examfit.engine.banks.schema import schema_text
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import CONTENT
from examfit.engine.catalog.sources import SUFFIXES
from examfit.i18n import Lang, _

SCHEMA = "examfit.schema.json"
_PLACEHOLDER = "my-course"


def write_starter(path: Path, lang: Lang, *, example: bool = False) -> tuple[Path, Path]:
    """Write to a folder, or to a bank's file and beside it. Gives the bank and the blueprint."""
    if path.suffix.lower() in SUFFIXES:
        name, targets = path.stem, (path, path.with_stem(f"{path.stem}-exam"))
    else:
        name, targets = path.resolve().name, (path / "questions.yaml", path / "exam.yaml")
    for target in targets:
        if target.exists() or target.is_symlink():
            raise InputError(_("{path} already exists. Choose another name.").format(path=target))
    # Progress is filed under the course's name, so two new banks must not share one.
    course = "-".join(re.findall(r"[^\W_]+", name.lower()))[:60] or _PLACEHOLDER
    folder = CONTENT / "examples" / ("statistics" if example else f"starter-{lang}")
    targets[0].parent.mkdir(parents=True, exist_ok=True)
    for source, target in zip(("questions.yaml", "exam.yaml"), targets, strict=True):
        text = (folder / source).read_text(encoding="utf-8").replace(_PLACEHOLDER, course)
        with target.open("x", encoding="utf-8") as file:
            file.write(f"# yaml-language-server: $schema=./{SCHEMA}\n{text}")
    if not (schema := targets[0].with_name(SCHEMA)).exists():
        schema.write_text(schema_text(), encoding="utf-8")
    return targets
