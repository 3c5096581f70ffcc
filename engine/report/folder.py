"""Finding the result files in a folder, and setting aside those that cannot be used."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from examfit.engine.base.errors import InputError
from examfit.engine.exams.resultfile import Submission, read_result
from examfit.engine.report.model import Skipped
from examfit.i18n import _

# What operating systems leave in folders and zip files.
_LITTER = (".", "__MACOSX", "Thumbs.db", "desktop.ini")


def result_files(folder: Path, ignored: Iterable[Path] = ()) -> list[Path]:
    """Every file below the folder, whatever its extension, so that none is passed over unsaid."""
    if not folder.is_dir():
        raise InputError(_("{path}: there is no such folder.").format(path=folder))
    unwanted = {path.resolve() for path in ignored}
    files = [
        file
        for file in folder.rglob("*")
        if not any(part.startswith(_LITTER) for part in file.relative_to(folder).parts)
        and file.is_file()
        and file.resolve() not in unwanted
    ]
    # Shorter names first, so that "anna (1).json" is the repeat of "anna.json".
    return sorted(files, key=lambda file: (len(file.name), file))


def submissions(files: Iterable[Path]) -> Iterator[tuple[Path, Submission | Skipped]]:
    """What each file holds, or why it is skipped. A sitting counts once."""
    seen: dict[str, tuple[Path, bytes]] = {}
    for file in files:
        try:
            submission = read_result(file)
        except InputError as error:
            yield file, Skipped(str(file), str(error))
            continue
        content = msgspec.json.encode([submission.name, submission.answers], order="sorted")
        first, first_content = seen.setdefault(submission.paper.id, (file, content))
        if first == file:
            yield file, submission
            continue
        message = (
            _("{file}: This is the same sitting as {first}.")
            if content == first_content
            else _(
                "{file}: This is the same sitting as {first}, but with another name or other "
                "answers. Remove the file that should not count."
            )
        )
        yield file, Skipped(str(file), message.format(file=file, first=first))
