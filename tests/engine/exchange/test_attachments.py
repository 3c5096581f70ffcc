"""Pictures and tables of data that come with an import."""

import base64
import io

from PIL import Image

from examfit.engine.text.blocks import files_in
from support.exchange import imported


def picture(colour):
    Image.new("RGB", (4, 4), colour).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def with_file(tag, source, name, content, attributes=""):
    encoded = base64.b64encode(content).decode()
    file = f'<file name="{name}" path="/" encoding="base64">{encoded}</file>'
    return f"<{tag} {attributes}><text><![CDATA[{source}]]></text>{file}</{tag}>"


def quiz(tmp_path, *bodies, kind="numerical"):
    key = '<answer fraction="100"><text>2</text></answer>' * (kind == "numerical")
    questions = "".join(f'<question type="{kind}">{body}{key}</question>' for body in bodies)
    (tmp_path / "quiz.xml").write_text(f"<quiz>{questions}</quiz>", encoding="utf-8")
    return imported(tmp_path / "quiz.xml", tmp_path / "x.yaml")


def test_each_option_keeps_its_own_picture(tmp_path):
    red, blue, green = map(picture, ("red", "blue", "green"))
    inline = base64.encodebytes(green).decode()
    shown = '<img src="@@PLUGINFILE@@/my%20image.png?time=1">'
    body = (
        with_file(
            "questiontext", f'<img alt="A [plot]" src="data:image/png;base64,{inline}">', "", b""
        )
        + with_file("answer", shown, "my image.png", red, 'fraction="0"')
        + with_file("answer", shown, "my image.png", blue, 'fraction="100"')
    )
    for _again in range(2):
        bank = quiz(tmp_path, body, kind="multichoice")
    (variant,) = bank.variants.values()
    assert [bank.catalog.pictures.read(file.name) for file in files_in(variant)] == [
        green,
        red,
        blue,
    ]
    assert len(list((tmp_path / "x-files").iterdir())) == 3


def test_a_linked_table_is_handed_to_the_student(tmp_path):
    link = 'Fit <a href="@@PLUGINFILE@@/{}">these</a>.'
    bank = quiz(
        tmp_path,
        with_file("questiontext", link.format("points.csv"), "points.csv", b"x;y\n1;2,5\n2;4\n"),
        with_file("questiontext", link.format("a.xlsx"), "a.xlsx", b"PK"),
    )
    (variant,) = bank.variants.values()
    (table,) = files_in(variant)
    assert (table.stem, table.header, table.rows) == ("points", ("x", "y"), ((1, 2.5), (2, 4)))
    assert "a.xlsx" in bank.left_out[0].message


def test_no_file_is_overwritten_or_left_behind(tmp_path):
    (tmp_path / "x-files").mkdir()
    (tmp_path / "x-files/a.png").write_bytes(b"mine")
    shown = '<img src="@@PLUGINFILE@@/a.png">'
    bank = quiz(
        tmp_path,
        with_file("questiontext", shown, "a.png", picture("red")),
        with_file("questiontext", f'{shown}<img src="b.png">', "a.png", picture("blue")),
        with_file("questiontext", shown, "a.png", b"\x89PNG broken"),
    )
    assert (bank.count, len(bank.left_out)) == (1, 2)
    assert (tmp_path / "x-files/a.png").read_bytes() == b"mine"
    assert len(list((tmp_path / "x-files").iterdir())) == 2


def test_a_table_takes_pictures_only_from_its_own_folder(tmp_path):
    (tmp_path / "deck").mkdir()
    for path in ("deck/in.png", "out.png"):
        (tmp_path / path).write_bytes(picture("red"))
    source = tmp_path / "deck/cards.csv"
    source.write_text("front,image,back\nIn?,in.png,a\nOut?,../out.png,b\n", encoding="utf-8")
    bank = imported(source)
    assert bank.count == 1 and "out.png" in bank.said_of("Out")


def test_a_second_import_removes_only_its_own_unused_pictures(tmp_path):
    def with_picture(colour):
        before = set(tmp_path.glob("x-files/*"))
        shown = 'How many? <img src="@@PLUGINFILE@@/a.png">'
        body = with_file("questiontext", shown, "a.png", picture(colour))
        quiz(tmp_path, f"<idnumber>q</idnumber>{body}")
        (new,) = set(tmp_path.glob("x-files/*")) - before
        return new

    in_a_copy = with_picture("red")
    (tmp_path / "copy.yaml").write_bytes((tmp_path / "x.yaml").read_bytes())
    (edited := with_picture("blue")).write_bytes(picture("black"))
    with_picture("green")
    current = with_picture("white")
    assert set(tmp_path.glob("x-files/*")) == {in_a_copy, edited, current}
