"""The versions of an exam for a class, and the files that they go to."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from examfit.engine.base.files import protect, replacing
from examfit.engine.exams.sitting import Paper
from examfit.engine.model.entries import Blueprint
from examfit.engine.pictures.library import PictureLibrary
from examfit.engine.printing.pdf import typeset
from examfit.engine.printing.sheets import exam_sheet, solution_sheet
from examfit.engine.text.blocks import files_in
from examfit.engine.text.files import Attachment


class Version(Struct, frozen=True):
    number: int | None  # None where there is only one
    seed: int
    exam: Path
    solutions: Path


def is_file_name(out: Path) -> bool:
    return out.suffix.lower() == ".pdf" and not out.is_dir()


def plan_versions(blueprint: Blueprint, seed: int, count: int, out: Path) -> Iterator[Version]:
    """`out` is the name of a PDF, or else a folder."""
    if is_file_name(out):
        folder, stem, suffix = out.parent, out.stem, out.suffix
    else:
        # The name comes from a shared file, so it must not lead out of the folder.
        folder, stem, suffix = out, re.sub(r"[^\w-]+", "-", blueprint.name).strip("-"), ".pdf"
    for index in range(count):
        number = index + 1 if count > 1 else None
        name = (stem or "exam") + (f"-{number:0{len(str(count))}}" if number else "")
        solutions = f"{name}-solutions"
        yield Version(number, seed + index, folder / (name + suffix), folder / (solutions + suffix))


def version_files(paper: Paper, version: Version, pictures: PictureLibrary) -> dict[Path, bytes]:
    """The two PDFs, and beside them each table that a question attaches."""
    attached = (file for file in files_in(paper) if isinstance(file, Attachment))
    return {
        **{version.exam.with_name(file.name): file.content for file in attached},
        version.exam: typeset(exam_sheet(paper, version.number), pictures=pictures),
        version.solutions: typeset(solution_sheet(paper, version.number), pictures=pictures),
    }


def write_files(files: dict[Path, bytes], *, force: bool) -> None:
    """Even an earlier printing is kept: its solution sheet may be for papers already sat."""
    if not force:
        protect(files, lambda old: old.read_bytes() == files[old])
    for path, content in files.items():
        with replacing(path) as draft:
            draft.write_bytes(content)
