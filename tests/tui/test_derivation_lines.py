"""A derivation with words, an abbreviation and the result given too early."""

from examfit.engine.store import attempts
from support.screens import studying


async def test_words_and_abbreviations_are_taken_and_the_result_alone_asks_for_steps(open_desk):
    desk = open_desk(load=False)
    async with studying(desk, "intercept") as student:
        await student.enter("Summe zerlegen")
        await student.enter("a = ybar - b*xbar")
        await student.sees("Show the steps")
        for line in ("m = sum(y_i)", "n*a = m - b*sum(x_i) | :n", "also a = m/n - b*xbar"):
            await student.enter(line)
        await student.sees("Correct")
    [attempt] = attempts.everything(desk.store)
    assert (len(attempt.answer), attempt.result.verdict) == (5, "correct")
