import pytest

from examfit.engine.model.variant import Part, Variant
from examfit.engine.text.blocks import Paragraph, read_blocks
from examfit.graders.card import CardKey
from examfit.graders.result import Result
from examfit.tui import wording

BLOCKS = ["1. fit\n2. test", "* fit\n* test", "- fit\n- test", "```python\nfit()\n```", "$$x^2$$"]


def _after_label(text):
    part = Part(CardKey("back"), "a", text)
    return wording.part_prompt(Variant("c", "t", "q", 0, "en", "", (part,)), part)


def _after_verdict(text):
    return wording.judged(Result("wrong", feedback=text))


@pytest.mark.parametrize("shown", [_after_label, _after_verdict])
@pytest.mark.parametrize("text", BLOCKS)
def test_a_block_stays_whole_after_leading_words(shown, text):
    assert list(read_blocks(shown(text)))[1:] == list(read_blocks(text))


@pytest.mark.parametrize("shown", [_after_label, _after_verdict])
@pytest.mark.parametrize("text", ["1.5 is too low.", "*Not* so.", ">5 is needed."])
def test_running_text_shares_their_line(shown, text):
    assert [type(block) for block in read_blocks(shown(text))] == [Paragraph]
