from examfit.engine.store import attempts
from support.screens import studying


async def test_a_sentence_typed_on_a_card_rates_nothing_and_shows_beside_the_back(open_desk):
    desk = open_desk(load=False)
    async with studying(desk, "alpha", "rmse") as student:
        await student.pilot.press(*"it is 1 [b]", "up")
        assert "An element" not in student.text
        await student.press("enter", "space")
        await student.sees("You wrote: it is 1 [b] An element")
        await student.sees("▸ 3 Good")
        assert attempts.count(desk.store) == 0
        await student.click_on("2 Hard")
        await student.sees("Compute the RMSE")
    assert [attempt.rating.name for attempt in attempts.everything(desk.store)] == ["HARD"]
