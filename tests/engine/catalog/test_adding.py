import zipfile
from contextlib import closing

import pytest

from examfit.engine.base import preferences
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.catalog.adding import add_bank
from examfit.engine.catalog.installed import installed, remove_bank
from examfit.engine.catalog.unpacking import MAX_BYTES, MAX_FILES, MAX_MEMBERS, unpack
from examfit.engine.session.desk import Desk
from examfit.engine.session.study import Sitting
from examfit.engine.store import attempts, backups, records, transfer
from examfit.engine.store.database import Store
from support.students import answer, attempt


def bank(topic, ids):
    cards = ", ".join(f"{{id: {name}, type: card, prompt: p, answer: a}}" for name in ids)
    return f"topic: {topic}\nquestions: [{cards}]\n"


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@pytest.fixture
def small_course(tmp_path, monkeypatch):
    monkeypatch.setattr("examfit.engine.catalog.sources.CONTENT", tmp_path)
    for folder in ("course", "exams"):
        (tmp_path / folder).mkdir()
    (tmp_path / "course" / "c.yaml").write_text(bank("core", "x"), encoding="utf-8")


def test_a_bank_is_updated_only_by_a_sound_version_of_itself(tmp_path, small_course):
    home = Home.find()

    def add(name, files):
        return add_bank(home, zipped(tmp_path / name, files), consent=lambda addition: True)

    add("bank.zip", {"a.yaml": bank("t", "ab"), "old.yaml": bank("t", "c")})
    update = add("bank (1).zip", {"x/a.yml": bank("t", "abd")})
    assert (update.name, update.is_update, update.new, update.removed) == ("bank", True, 1, ["c"])
    assert add("bank.zip", {"a.yaml": bank("other", "a")}).name == "other"
    assert preferences.load(home).course == "other"
    for text, words in [
        (bank("t", ""), "no questions"),
        (bank("t", "aa"), r"new\.zip.a\.yaml:2"),
        (bank("core", "x"), "built-in"),
    ]:
        with pytest.raises(InputError, match=words):
            add("new.zip", {"a.yaml": text})
    (home.banks / "desktop.ini").touch()
    assert remove_bank(home, "other") == "other"
    assert {b.name: len(b.ids) for b in installed(home)} == {"built-in": 1, "bank": 3}


def test_progress_outlasts_an_update_and_a_removal(tmp_path, calendar, small_course):
    home, path = Home.find(), tmp_path / "mine.yaml"

    def open_questions(*, answering=False):
        with Desk(home, (), calendar) as desk:
            sitting = Sitting.today(desk.load())
            while answering and sitting.queue:
                answer(sitting)
            return [entry.id for entry in sitting.queue]

    path.write_text(bank("t", "ab"), encoding="utf-8")
    add_bank(home, path)
    assert open_questions() == ["a", "b"]
    open_questions(answering=True)
    path.write_text(bank("t", "abc").replace("prompt: p", "prompt: p."), encoding="utf-8")
    add_bank(home, path)
    assert open_questions() == ["c"]
    remove_bank(home, "mine")
    add_bank(home, path)
    assert open_questions() == ["c"]


LINK = zipfile.ZipInfo("a.yaml")
LINK.external_attr = 0o120777 << 16


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lambda: {"../a.yaml": ""}, "leads out"),
        (lambda: {"..\\a.yaml": ""}, "leads out"),
        (lambda: {LINK: "b.yaml"}, "is a link"),
        (lambda: {"a.yaml": " " * (MAX_BYTES + 1)}, "20 MB"),
        (lambda: {f"{i}.yaml": "" for i in range(MAX_FILES + 1)}, "500 files"),
        (lambda: {str(i): "" for i in range(MAX_MEMBERS + 1)}, "10000 entries"),
    ],
)
def test_a_zip_past_a_limit_is_refused_before_anything_is_written(tmp_path, files, words):
    with pytest.raises(InputError, match=words):
        unpack(zipped(tmp_path / "bank.zip", files()), tmp_path / "out")
    assert [path.name for path in tmp_path.iterdir()] == ["bank.zip"]


def test_the_history_of_removed_questions_passes_to_no_others_unasked(
    tmp_path, calendar, small_course
):
    home, path, asked = Home.find(), tmp_path / "mine.yaml", []

    def add(text, *options):
        path.write_text(text, encoding="utf-8")
        add_bank(home, path, *options, consent=lambda addition: asked.append(addition.different))

    add(bank("t", "ab"))
    with Desk(home, (), calendar) as desk:
        sitting = Sitting.today(desk.load())
        while sitting.queue:
            answer(sitting)
    add(bank("t", "ac"), "mine")
    remove_bank(home, "mine")
    with pytest.raises(InputError, match="--name mine"):
        add(bank("t", "abc").replace("prompt: p", "prompt: Something else"))
    assert [[entry.id for entry in entries] for entries in asked] == [["a", "b"]]


def test_different_questions_under_old_ids_start_anew_on_both_machines(tmp_path, small_course):
    home, path, file = Home.find(), tmp_path / "mine.yaml", tmp_path / "backup"
    path.write_text(text := f"course: c\n{bank('t', 'ab')}", encoding="utf-8")
    add_bank(home, path)
    with closing(Store(home)) as store, closing(Store(Home.at(tmp_path / "other"))) as other:
        for name in "aab":
            attempts.add(store, attempt(name, course="c"))
        backups.back_up(store, file)
        transfer.merge(other, file)
        path.write_text(text.replace("prompt: p", "prompt: Something else", 1), encoding="utf-8")
        add_bank(home, path, consent=lambda addition: True)
        backups.back_up(store, file)
        transfer.merge(other, file)
        for machine in store, other:
            assert set(records.of_course(machine, "c")) == {"b"}
            assert [name for name, _step in records.steps_before(machine, "c", 10**6)] == ["b"]
            attempts.add(machine, attempt("a", course="c"))
            assert records.of_course(machine, "c")["a"].memory.reviews == 1
            assert attempts.count(machine) == len(list(attempts.everything(machine))) == 4
