"""The commands that instructors' scripts depend on, each in a process of its own."""

import json
import subprocess

import pytest

from examfit.engine.base.locations import Home
from support.students import BANK, EXAMFIT, examfit


def rows(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_list():
    listed = rows(examfit("list", "--json", "--bank", BANK))
    assert {
        "id": "rmse",
        "topic": "sample",
        "objective": "errors",
        "type": "number",
    }.items() <= listed[0].items()
    assert len(listed) == 9


def test_grade_accepts_each_key_that_show_gives_and_records_nothing():
    shown = rows(
        examfit("show", "--json", "--seed", 3, "--seed", -4, "--bank", BANK, "--lang", "de")
    )
    typed = "".join(
        json.dumps({"id": q["id"], "seed": q["seed"], "answer": q["key"]}) + "\n" for q in shown
    )
    graded = rows(examfit("--lang", "de", "--bank", BANK, "grade", "-", typed=typed))
    assert [(row["id"], row["verdict"], row["score"]) for row in graded] == [
        (question["id"], "correct", 1) for question in shown
    ]
    assert shown[0]["prompt"].startswith("Berechne")
    assert [part["id"] for part in shown[8]["parts"]] == list(graded[8]["parts"]) == ["p", "r", "f"]
    assert not Home.find().store.exists()


def test_grade_answers_each_line_at_once():
    command = [*EXAMFIT, "grade", "--bank", str(BANK), "-"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        print(json.dumps({"id": "intercept", "answer": ["a = 1"]}), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["line"] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_grade_replies_to_bad_lines_and_names_them(tmp_path, encoding):
    lines = [
        '{"id": "scores", "answer": {"p": 0.60, "r": 0.75, "f": "0,67"}}',
        "",
        "{",
        '{"id": "rmes", "answer": "1"}',
    ]
    (tmp_path / "answers").write_text("\n".join(lines), encoding, newline="\r\n")
    done = examfit("grade", "--bank", BANK, tmp_path / "answers")
    assert [row["verdict"] for row in rows(done)] == ["correct", "unreadable", "unreadable"]
    assert done.returncode == 1
    assert "answers:3: " in done.stderr
    assert "answers:4: There is no question rmes. Did you mean: rmse" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["list", "--bank", "nowhere.yaml"], 1, "no such file"),
        (["show", "nothing", "--bank", BANK], 1, "no question nothing"),
        (["grade", "nowhere", "--bank", BANK], 1, "nowhere: No such file"),
        (["merge", "nowhere"], 1, "no such file"),
        (["study", "--bank", BANK], 1, "needs a terminal"),
        (["list", "--lang", "fr"], 2, "Invalid value"),
        (["frobnicate"], 2, "No such command"),
    ],
)
def test_exit_status(arguments, status, message):
    done = examfit(*arguments)
    assert done.returncode == status
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_plain_study_then_backup_and_merge(tmp_path, monkeypatch):
    typed = [
        "2..",
        ":h",
        "0",
        "9",
        ":g",
        "",
        "3",
        "mean(|y-ŷ|)",
        ":u",
        "n",
        ":s",
        ":s",
        ":s",
        "a = 1",
        "n ybar - n a - b n xbar = 0",
        "a=ybar-b xbar",
        ":q",
    ]
    done = examfit("study", "--plain", "--bank", BANK, typed="\n".join(typed))
    for said in (
        "Cannot be read",
        "Square, average",
        "Type the numbers",
        "An element",
        "2 of 5 right",
    ):
        assert said in done.stdout
    assert "\x1b" not in done.stdout
    examfit("backup", tmp_path / "laptop")
    monkeypatch.setenv("EXAMFIT_HOME", str(tmp_path / "desktop"))
    assert "New answers: 5" in examfit("merge", tmp_path / "laptop").stdout
    assert rows(examfit("stats", "--json", "--bank", BANK))[0]["answers"] == 5


def test_plan_sets_the_date_that_stats_shows():
    assert (
        "Minutes a day: 12"
        in examfit("plan", "--exam-date", "+9", "--minutes", 12, "--bank", BANK).stdout
    )
    assert "Exam in 9 days" in examfit("stats", "--bank", BANK).stdout


def test_the_shell_completes_commands(monkeypatch):
    assert "_EXAMFIT_COMPLETE" in examfit("completion", "zsh").stdout
    for name, value in {
        "_EXAMFIT_COMPLETE": "bash_complete",
        "COMP_WORDS": "examfit st",
        "COMP_CWORD": "1",
    }.items():
        monkeypatch.setenv(name, value)
    assert examfit().stdout.split() == ["plain,study", "plain,stats"]
    monkeypatch.setenv("COMP_WORDS", "examfit study --topic cr")
    monkeypatch.setenv("COMP_CWORD", "3")
    assert examfit().stdout.split() == ["plain,cross-validation"]


def test_plain_mode_reads_a_pipe_as_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = examfit("study", "--plain", "--bank", BANK, typed="\ufeff√4\n:q\n")
    assert "Read as √4 = 2" in done.stdout
