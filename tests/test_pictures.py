"""A picture and a table on their way from a bank to each output."""

import base64
import shutil
import zipfile
from contextlib import closing
from xml.etree import ElementTree

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest

from examfit.engine.base.cache import Cache
from examfit.engine.base.locations import Home
from examfit.engine.catalog.adding import add_bank
from examfit.engine.catalog.check.run import check
from examfit.engine.catalog.unpacking import unpack
from examfit.engine.exchange.exporting import export_file
from examfit.engine.exchange.losses import Losses
from examfit.engine.pictures.names import name_of
from examfit.engine.printing.versions import Version, version_files
from examfit.engine.session import files
from examfit.engine.session.mock_exam import MockExam
from examfit.engine.session.study import Sitting
from examfit.engine.store.backups import back_up
from examfit.engine.store.transfer import merge
from examfit.engine.text.blocks import files_in
from examfit.tui.commands import plain_files
from examfit.tui.commands.plain import PlainStudy
from support.exchange import catalog_of
from support.pictures import BIRDS, bank_with, card, png, svg
from support.screens import studying

QUESTIONS = """
- id: q
  prompt: "![A red box](figure.png) {{ attach(birds, 'birds') }}"
  parts:
    - {id: a, type: formula, prompt: Slope, symbols: {x: real}, answer: 2x}
    - {id: b, type: choice, prompt: Which, choices: [{text: '![Dot](dot.svg)', correct: true}, no]}
"""
FILES = {
    "figure.png": png(),
    "dot.svg": svg(attributes='onload="go()"'),
    "birds.csv": BIRDS.encode(),
}
DATA = "data: {birds: birds.csv}"


@pytest.fixture
def bank(tmp_path):
    return bank_with(tmp_path / "bank", QUESTIONS, FILES | {"unused.png": png("blue")}, DATA)


@pytest.fixture
def opened(monkeypatch):
    paths = []
    monkeypatch.setattr(files, "_start_viewer", paths.append)
    return paths


def paper_of(catalog, folder):
    (folder / "exam.yaml").write_text("exam: e\nminutes: 5\nsections: [{pick: 1}]")
    return catalog.paper(catalog.blueprint(str(folder / "exam.yaml")), 1)


def export(bank, name):
    catalog = catalog_of(bank)
    export_file(catalog, catalog.entries, bank.with_name(name), Losses(), now=1_800_000_000)
    return bank.with_name(name)


@pytest.mark.parametrize("form", ["file", "folder", "zip"])
def test_unpacking_takes_along_what_the_bank_names(bank, tmp_path, form):
    packed = shutil.make_archive(tmp_path / "packed", "zip", tmp_path, "bank")
    source = {"file": bank, "folder": bank.parent, "zip": tmp_path / packed}[form]
    (copy,) = unpack(source, tmp_path / "out", catalog_of(bank).named_by)
    assert {path.name for path in copy.parent.iterdir()} == {"bank.yaml", *FILES}


def test_a_zip_from_macos_may_have_an_umlaut_in_a_name(tmp_path):
    bank = bank_with(tmp_path / "bank", card("![x](höhe.png)"), {"ho\u0308he.png": png()})
    packed = shutil.make_archive(tmp_path / "packed", "zip", bank.parent)
    (copy,) = unpack(tmp_path / packed, tmp_path / "out", lambda path: ["höhe.png"])
    assert catalog_of(copy).pictures.read(name_of(png())) == png()


def test_an_added_bank_needs_its_source_no_longer(tmp_path):
    bank = bank_with(tmp_path / "source", card("![Box](figure.png)"))
    add_bank(home := Home.find(), bank)
    shutil.rmtree(bank.parent)
    assert catalog_of(home.banks / "bank" / "bank.yaml").pictures.read(name_of(png())) == png()


def test_a_changed_file_changes_the_digest(bank):
    digests = {catalog_of(bank).entries[0].digest}
    for name, content in (("figure.png", png("green")), ("birds.csv", b"mass\n1\n")):
        bank.with_name(name).write_bytes(content)
        digests.add(catalog_of(bank).entries[0].digest)
    assert len(digests) == 3


def test_check_forgets_a_pass_when_a_file_changes(tmp_path):
    question = "- {id: q, type: number, prompt: '![Box](figure.png)', answer: sum(birds.wing)}"
    bank = bank_with(tmp_path, question, head=DATA)
    with closing(Cache(tmp_path / "cache")) as cache:
        assert check([[bank]], cache).faults == []
        bank.with_name("birds.csv").write_text("mass\n1\n")
        assert "`wing`" in check([[bank]], cache).faults[0].message


def test_the_pdf_holds_the_picture_and_the_table_lies_beside_it(bank, tmp_path):
    catalog, version = catalog_of(bank), Version(None, 1, tmp_path / "e.pdf", tmp_path / "s.pdf")
    written = version_files(paper_of(catalog, tmp_path), version, catalog.pictures)
    assert b"/Width 40" in written[version.exam]
    (table,) = (content for path, content in written.items() if path.suffix == ".csv")
    assert table.decode() == BIRDS.replace("NA", "")


def test_moodle_gets_the_files_and_a_field_for_the_formula(bank):
    field = ElementTree.parse(export(bank, "q.xml")).find("*[@type='cloze']/questiontext")
    attached = {file.get("name"): base64.b64decode(file.text) for file in field.iter("file")}
    assert sorted(name[-3:] for name in attached) == ["csv", "png"]
    assert attached[name_of(png())] == png()
    text = field.findtext("text")
    assert all(f'"@@PLUGINFILE@@/{name}"' in text for name in attached)
    assert "{0:SHORTANSWER:=*" in text and 'src="data:image/svg+xml;base64,' in text


def test_anki_finds_the_pictures_and_shows_the_table(bank, tmp_path):
    package = export(bank, "q.apkg")
    with closing(Collection(str(tmp_path / "collection.anki2"))) as anki:
        anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(package)))
        media = anki.media.check()
        assert anki.media.have(name_of(png())) and not media.missing and not media.unused
        assert "gull,95,31.9" in anki.get_card(anki.find_cards("")[0]).question()
    with zipfile.ZipFile(package) as archive:
        assert not any(b"go()" in archive.read(name) for name in archive.namelist())


def test_an_exam_keeps_each_picture_once_and_a_backup_carries_it(bank, open_desk, tmp_path):
    desk = open_desk(bank)
    for _exam in range(2):
        MockExam.begin(desk, paper := paper_of(desk.catalog, tmp_path))
    with desk.store.reading() as db:
        assert db.execute("SELECT count(*) FROM pictures").fetchone() == (2,)
    back_up(desk.store, tmp_path / "all.examfit")
    elsewhere = open_desk(home=Home.at(tmp_path / "elsewhere"))
    merge(elsewhere.store, tmp_path / "all.examfit")
    assert files.content_of(elsewhere, files_in(paper)[0]) == png()


async def test_the_screen_describes_and_opens_only_what_is_in_sight(open_desk, tmp_path, opened):
    questions = card("![A red box](figure.png)", "![A dot](dot.svg)")
    async with studying(
        open_desk(bank_with(tmp_path, questions, FILES), load=False), "q"
    ) as student:
        await student.sees("[Picture: A red box] F8 opens it")
        await student.press("f8")
        await student.press("enter", "f8", "down", "enter")
    assert opened[0].read_bytes() == png()
    assert b"<circle" in opened[1].read_bytes() and b"go()" not in opened[1].read_bytes()


def test_plain_mode_describes_and_opens(bank, open_desk, opened, capsys, monkeypatch):
    monkeypatch.setattr(plain_files, "_shown", [])
    desk = open_desk(bank)
    PlainStudy(Sitting(desk, desk.catalog.entries, []), iter([":i1", ":i2", ":q"]).__next__).run()
    said = capsys.readouterr().out
    assert "[Picture: A red box]" in said and ".csv, 7 rows]" in said
    assert [path.suffix for path in opened] == [".png", ".csv"]
    assert all(str(path) in said for path in opened)
