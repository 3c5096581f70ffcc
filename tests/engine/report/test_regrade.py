from examfit.engine.model.variant import Part, Variant
from examfit.engine.report.regrade import Regrader
from examfit.graders.text import TextKey


def test_one_answer_to_two_questions_with_the_same_key_is_graded_for_each():
    """A term may echo the words of its own question only."""
    parts = (Part(TextKey(("precision",))),)
    spam = Variant("c", "t", "spam", 0, "en", "Which metric suits the spam filter?", parts)
    ratio = Variant("c", "t", "ratio", 0, "en", "What is TP/(TP + FP) called?", parts)
    regrader, typed = Regrader(None, None), "precision (spam filter)"
    verdicts = [regrader._grade(variant, typed, {}).verdict for variant in (ratio, spam)]
    assert verdicts == ["unreadable", "correct"]
