"""Tables with options in them."""

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.exchange.tables.cells import Dialect
from support.exchange import imported


@pytest.fixture
def read(tmp_path):
    def read(content, **dialect):
        (tmp_path / "quiz.csv").write_text(content, encoding="utf-8")
        return imported(tmp_path / "quiz.csv", dialect=Dialect(**dialect), force=True)

    return read


def right(bank):
    keys = (variant.parts[0].key for variant in bank.variants.values())
    return [[option.text for option in key.options if option.correct] for key in keys]


@pytest.mark.parametrize(
    "content",
    [
        "question,a,b,c,d,answer\nRobust?,mean,median,range,sum,B",
        "Correct Answer,No,Option A,Option B,Option C,Question Text\nb,1,mean,median,,Robust?",
        "Frage;Antwort 1;Antwort 2;Lösung\nRobust?;mean;median;2",
        "question,choice0,choice1,choice2,key\nRobust?,mean,median,sum,1",
        "question,optionA,optionB,answer\nRobust?,mean,median,Median",
        "question,a,b,answer\nRobust?,mean,median,Option B",
        "question,a,b,answer\nRobust?,mean,median,B) median",
        "question,options,answer\nRobust?,mean|median|sum,B",
        'question,choices,answer\nRobust?,"[""mean"", ""median""]",median',
        "question,correct,incorrect1,incorrect2\nRobust?,median,mean,sum",
    ],
)
def test_layouts(read, content):
    bank = read(content)
    assert right(bank) == [["median"]]
    assert [variant.prompt for variant in bank.variants.values()] == ["Robust?"]


def test_several_keys_feedback_and_a_key_that_fits_nothing(read):
    bank = read(
        "id,question,a,b,c,answer,explanation b\n"
        'x,Squares?,MSE,MAE,RMSE,"A, C",It takes sizes.\ny,Broken?,one,two,,C,'
    )
    assert right(bank) == [["MSE", "RMSE"]]
    assert bank.variants["x"].parts[0].key.options[1].feedback == "It takes sizes."
    assert "none of its options" in bank.said_of("Broken")


@pytest.mark.parametrize(
    ("row", "keys"),
    [
        ("1 + 1?,2,3,4,2", {"number": "3", "index": "4", "text": "2"}),
        ("Grade?,B,C,A,A", {"letter": "B", "text": "A"}),
    ],
)
def test_a_key_with_two_readings_is_asked_about(read, row, keys):
    content = f"question,a,b,c,answer\n{row}"
    with pytest.raises(InputError, match=r"quiz\.csv:2.*--key"):
        read(content)
    assert {key: right(read(content, key=key))[0][0] for key in keys} == keys


def test_the_other_rows_settle_how_keys_are_read(read):
    bank = read("question,a,b,c,answer\n1 + 1?,2,3,4,2\n3 + 4?,6,7,8,7")
    assert right(bank) == [["2"], ["7"]]


@pytest.mark.parametrize("header", ["", "question,one,two,three,answer\n"])
def test_options_without_known_headings_never_become_cards(read, header):
    content = f"{header}Robust?,mean,median,sum,B"
    with pytest.raises(InputError, match="--columns"):
        read(content)
    assert right(read(content, columns=("question", "a", "b", "c", "answer"))) == [["median"]]


def test_options_that_name_each_other_keep_their_letters(read):
    bank = read("question,a,b,c,d,answer\nSquares?,MSE,,RMSE,Both A and C,D")
    options = next(iter(bank.variants.values())).parts[0].key.options
    assert [option.text for option in options] == ["A. MSE", "C. RMSE", "D. Both A and C"]


def test_an_explanation_that_names_a_letter_keeps_the_letters(read):
    bank = read("question,a,b,answer,explanation\nRobust?,mean,median,B,The answer is B.")
    assert right(bank) == [["B. median"]]
