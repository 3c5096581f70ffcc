"""`examfit import` and `examfit export`, and the files that they must not destroy."""

import json

import pytest
from click.testing import CliRunner

from examfit.engine.base.errors import InputError
from examfit.engine.exchange import exporting as engine
from examfit.tui.commands import exporting, importing
from support.students import BANK, examfit


@pytest.fixture(autouse=True)
def _cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.csv").write_text("front,back\nHund,dog\nlonely\n", encoding="utf-8")


def run(module, *arguments):
    return CliRunner().invoke(module.command, list(map(str, arguments)), catch_exceptions=False)


def test_import_lists_what_is_left_out():
    done = examfit("import", "cards.csv", "--out", "bank.yaml")
    assert done.returncode == 0
    assert "line 3 “lonely”" in done.stdout and "Imported 1 question into" in done.stdout


def test_losses_are_grouped_by_cause(tmp_path):
    rows = "".join(f"q{n},<img src=p{n}.png>\n" for n in range(300))
    (tmp_path / "many.csv").write_text(f"front,back\na,b\n{rows}", encoding="utf-8")
    short = run(importing, "many.csv", "--out", "bank.yaml").stdout
    assert "p0.png" in short and "298 more" in short and len(short.splitlines()) < 15
    assert "p299.png" in run(importing, "many.csv", "--out", "bank.yaml", "--details").stdout


@pytest.mark.parametrize("name", ["out.xml", "out.apkg", "out.csv", "out.tsv"])
def test_an_export_can_be_repeated_and_imported(name):
    for _again in range(2):
        done = run(exporting, "--bank", BANK, "--out", name, "--variants", 2, "--json")
    *losses, total = map(json.loads, done.stdout.splitlines())
    assert "intercept" in {loss["question"] for loss in losses}
    back = run(importing, name, "--out", "back.yaml", "--json")
    assert json.loads(back.stdout.splitlines()[-1])["written"] == total["written"] > 9


def test_language_and_topic(tmp_path):
    run(exporting, "--bank", BANK, "--out", "out.csv", "--lang", "de", "--topic", "sample")
    assert '"front";"back"' in (text := (tmp_path / "out.csv").read_text(encoding="utf-8"))
    assert "Berechne" in text
    with pytest.raises(InputError, match="sample"):
        run(exporting, "--bank", BANK, "--out", "other.csv", "--topic", "smaple")


def test_an_edited_or_unrelated_bank_is_kept(tmp_path):
    bank = tmp_path / "bank.yaml"
    run(importing, "cards.csv", "--out", bank)
    (tmp_path / "other.csv").write_text("Maus,mouse\n", encoding="utf-8")
    with pytest.raises(InputError, match="--force"):
        run(importing, "other.csv", "--out", bank)
    edited = bank.read_bytes().replace(b"dog", b"hound")
    bank.write_bytes(edited)
    with pytest.raises(InputError, match="--force"):
        run(importing, "cards.csv", "--out", bank)
    assert bank.read_bytes() == edited
    run(importing, "cards.csv", "--out", bank, "--force", "--course", "german")
    assert b"answer: dog" in bank.read_bytes() and b"course: german" in bank.read_bytes()


@pytest.mark.parametrize("name", ["mine.xml", "mine.apkg", "mine.csv"])
def test_an_export_keeps_other_files(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(InputError, match="--force"):
        run(exporting, "--bank", BANK, "--out", name)
    assert (tmp_path / name).read_bytes() == b"mine"
    assert run(exporting, "--bank", BANK, "--out", name, "--force").exit_code == 0


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def half_written(path, *_rest):
        path.write_bytes(b"<qu")
        raise OSError(28, "No space left on device")

    (tmp_path / "out.xml").write_bytes(b"old")
    monkeypatch.setattr(engine, "write_moodle", half_written)
    with pytest.raises(InputError, match="No space"):
        run(exporting, "--bank", BANK, "--out", "out.xml", "--force")
    assert (tmp_path / "out.xml").read_bytes() == b"old"
    assert {path.name for path in tmp_path.iterdir()} == {"cards.csv", "out.xml"}


def test_nothing_to_import_writes_nothing(tmp_path):
    (tmp_path / "long.csv").write_text("a," + "b" * 30_000, encoding="utf-8")
    assert run(importing, "long.csv", "--out", "bank.yaml").exit_code == 1
    assert {path.name for path in tmp_path.iterdir()} == {"cards.csv", "long.csv"}


@pytest.mark.parametrize(
    ("source", "out", "said"),
    [
        ("missing.apkg", "bank.yaml", "Cannot read"),
        ("cards.xlsx", "bank.yaml", "must end in"),
        ("cards.csv", "cards.csv", "ends in .yaml"),
    ],
)
def test_wrong_names(source, out, said):
    with pytest.raises(InputError, match=said):
        run(importing, source, "--out", out)
