"""Use the installed wheel as a student would. The argument is the checkout it was built from."""

import json
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path

PACKAGES = ("content", "engine", "graders", "i18n", "tui")


def examfit(*arguments: str, typed: str = "") -> str:
    command = [str(Path(sys.executable).with_name("examfit")), *arguments]
    done = subprocess.run(
        command, input=typed, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    return done.stdout


def main(checkout: Path) -> None:
    sources = {
        f"examfit/{path.relative_to(checkout).as_posix()}"
        for package in PACKAGES
        for path in (checkout / package).rglob("*")
        if path.is_file() and path.suffix not in (".pyc", ".po")
    }
    missing = sources - {str(path) for path in files("examfit") or ()}
    assert not missing, f"not in the wheel: {sorted(missing)}"

    shown = [json.loads(line) for line in examfit("show", "--json", "--lang", "de").splitlines()]
    keys = "".join(json.dumps({"id": q["id"], "answer": q["key"]}) + "\n" for q in shown)
    graded = examfit("grade", "--lang", "de", "-", typed=keys).splitlines()
    assert [json.loads(line)["verdict"] for line in graded] == ["correct"] * len(shown)

    assert "Befehle" in examfit("study", "--plain", "--lang", "de", typed=":g\n:g\n:q\n")
    assert json.loads(examfit("stats", "--json"))["answers"] == 2
    print(
        f"The wheel holds {len(sources)} files, and its {len(shown)} questions accept their keys."
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
