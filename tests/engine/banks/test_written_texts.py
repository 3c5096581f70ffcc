import pytest

from examfit.engine.banks.drawing import draw
from examfit.engine.banks.loading import load_file
from examfit.engine.pictures.names import name_of
from examfit.engine.text.blocks import files_in
from examfit.engine.text.markdown import escape
from examfit.engine.text.plain import plain
from support.banking import question
from support.pictures import bank_with, card, png


def prompt_of(text, lang="en"):
    lines = "\n".join(f"  {line}" for line in text.split("\n"))
    written = question(f"type: card\nanswer: x\ngiven: {{a: 1.5}}\nprompt: |\n{lines}")
    return draw(written, 0, lang).prompt.strip()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"With \(\bar{x} = 2\) and \( n \), \(SSE\)", r"With $\bar{x} = 2$ and $n$, $SSE$"),
        (r"2\(x\)3", "2 $x$ 3"),
        (r"so \[\frac{a}{b}\] holds", r"so $$\frac{a}{b}$$ holds"),
        ("\\[\ny = a\n+ b\n\\]", "$$y = a + b$$"),
        (r"\[y = 2x\]", "$$y = 2x$$"),
        (
            "\\begin{eqnarray*}\ny &=& 1\n\\end{eqnarray*}",
            r"$$\begin{eqnarray*} y &=& 1 \end{eqnarray*}$$",
        ),
        (
            r"\[\begin{matrix} a \\[2pt] b \end{matrix}\]",
            r"$$\begin{matrix} a \\[2pt] b \end{matrix}$$",
        ),
    ],
)
def test_latex_delimiters_open_maths(written, meant):
    assert prompt_of(written) == meant


def test_a_value_between_them_is_written_as_maths():
    assert prompt_of(r"\(x = {{ a }}\)", "de") == "$x = 1{,}5$"


@pytest.mark.parametrize(
    "text",
    [
        r"See \[1\], \[a\_b\] and \[0, 1\]",
        r"Area \[m^2\] where \[n = 5\]",
        r"\[…\]",
        r"a) this \(see above\)",
        r"`\(x\)` and $\begin{matrix} a \end{matrix}$",
        r"\\(x\\)",
    ],
)
def test_escaped_brackets_and_code_stay(text):
    assert prompt_of(text) == text


@pytest.mark.parametrize(
    "text", ["[x = 5]", "[ a^2 ]", r"\(x\)", r"\[\beta\]", r"\begin{a}\end{a}"]
)
def test_escaped_text_stays_text(text):
    assert plain(prompt_of(escape(text))) == text


def test_python_is_left_alone():
    code = r'found = "\(a_1\) ![x](y)"'
    assert question(f"type: code\nprompt: p\ncompare: found\nanswer: '{code}'").key == code


@pytest.mark.parametrize(
    "target", ["img/my figure.png", "<img/my figure.png>", './img/my%20figure.png "Title"']
)
def test_a_picture_is_known_by_its_hash(tmp_path, target):
    bank = bank_with(tmp_path, card(f"![A *b*]({target})"), {"img/my figure.png": png()})
    (picture,) = files_in(draw(load_file(bank).questions[0], 0, "en"))
    assert (picture.name, picture.description) == (name_of(png()), "A b")


def test_the_items_of_pairs_and_a_lesson_of_any_name_are_texts_too(tmp_path):
    pairs = "\n    '![a](figure.png)': one\n    '\\(b\\)': two"
    questions = f"- id: q\n  type: match\n  prompt: p\n  shuffle: false\n  pairs:{pairs}"
    loaded = load_file(bank_with(tmp_path, questions, head="lessons: {data: '![a](figure.png)'}"))
    picture = f"![a]({name_of(png())})"
    assert draw(loaded.questions[0], 0, "en").parts[0].key.form.items == (picture, "$b$")
    assert loaded.lessons[0].source.text["en"] == picture


def test_a_draw_picks_one_of_several_pictures(tmp_path):
    given = "\n  given:\n    figures: ['![a](a.png)', '![b](b.jpg)']\n    one: pick(figures)"
    files = {"a.png": png(), "b.jpg": png(format="JPEG")}
    (written,) = load_file(bank_with(tmp_path, card("{{ one }}") + given, files)).questions
    drawn = {file.name for seed in range(9) for file in files_in(draw(written, seed, "en"))}
    assert drawn == set(map(name_of, files.values()))


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("missing.png", "no such file"),
        ("large.png", "larger than 5 MB"),
        ("../outside.png", "only files in its own folder"),
        ("%2e%2e/outside.png", "only files in its own folder"),
        ("link.png", "only files in its own folder"),
        ("/figure.png", "only files in its own folder"),
        ("https://example.org/a.png", "fetches nothing"),
        ("bank.yaml", "must end in"),
        ("{{ 1 }}.png", "cannot be told"),
    ],
)
def test_an_unusable_picture_costs_its_question(tmp_path, target, cause):
    sound = "\n- {id: other, type: card, prompt: '`![a](b.png)`', answer: x}"
    files = {"large.png": png() + bytes(5_000_000 * (target == "large.png"))}
    bank = bank_with(tmp_path / "bank", card(f"![x]({target})") + sound, files)
    (tmp_path / "outside.png").write_bytes(png())
    if target == "link.png":
        (bank.parent / "link.png").symlink_to(tmp_path / "outside.png")
    loaded = load_file(bank)
    (fault,) = loaded.faults
    assert cause in fault.message and fault.line == 6
    assert [each.id for each in loaded.questions] == ["other"]
