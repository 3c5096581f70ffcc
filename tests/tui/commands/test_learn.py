"""`examfit learn`, and lessons in plain mode."""

import json

from click.testing import CliRunner

from examfit.engine.session.study import Sitting
from examfit.engine.store import attempts
from examfit.tui.cli import build
from examfit.tui.commands.plain import PlainStudy
from support.students import FIXTURES

BANK = FIXTURES / "lessons.yaml"


def learn(*arguments, typed=""):
    return CliRunner().invoke(build(), ["learn", "--bank", str(BANK), *arguments], input=typed)


def objectives(*words):
    return [json.loads(line)["objective"] for line in learn(*words, "--json").stdout.splitlines()]


def test_json_gives_all_lessons_or_the_matching_ones_best_first():
    first = json.loads(learn("--json", "--lang", "de").stdout.splitlines()[0])
    assert (first["objective"], first["title"]) == ("centre", "The centre")
    assert first["text"].startswith("Der Mittelwert von (1; 2; 6,5) ist 3,17.")
    assert first["trap"] == "Ein Ausreisser zieht ihn mit."
    assert objectives() == objectives("centre") == ["centre", "spread"]
    assert objectives("Streuung") == ["spread"]
    assert objectives("kurtosis") == []


def test_a_search_prints_the_best_lesson_and_names_the_others():
    said = learn("centre").stdout
    assert "is 3.17" in said
    assert "The spread: examfit learn spread" in said
    assert "greatest" not in said


def test_a_topic_in_plain_mode_asks_each_lessons_questions():
    said = learn("--topic", "basics", "--plain", typed="\n3\n5\n:q\n").stdout
    places = [said.index(text) for text in ("is 3.17", "Mean of 2", "Median of", "greatest value")]
    assert places == sorted(places)
    assert "What is the range?" not in said


def test_plain_mode_offers_the_lesson_and_counts_it_as_a_hint(open_desk, capsys):
    desk = open_desk(BANK)
    entries = [desk.catalog.find(name) for name in ("mean", "median", "count")]
    typed = iter(["0", "0", ":l", ":ll", "2", ":l", "3", ":q"])
    PlainStudy(Sitting(desk, entries, entries), typed.__next__).run()
    said = capsys.readouterr().out
    assert (said.count("Type :ll"), said.count("is 3.17"), said.count("no lesson")) == (1, 2, 1)
    ratings = [attempt.rating.name for attempt in attempts.everything(desk.store)]
    assert ratings == ["AGAIN", "AGAIN", "GOOD", "HARD"]
