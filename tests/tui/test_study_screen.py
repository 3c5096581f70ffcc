import pytest
from textual import events

from examfit import graders
from examfit.engine.base import preferences
from examfit.engine.store import attempts, settings, writings
from support.screens import studying


@pytest.fixture
def desk(open_desk):
    return open_desk(load=False)


def key_of(student):
    return student.screen.view.variant.parts[0].key


def digit(options, text):
    return str([getattr(option, "text", option) for option in options].index(text) + 1)


def verdicts(desk):
    return [
        (a.variant.id, a.result.verdict, a.rating.name) for a in attempts.everything(desk.store)
    ]


async def test_a_whole_sitting_with_every_type(desk):
    async with studying(desk) as student:
        first = student.screen.view.variant
        await student.enter(
            str(next(m.answer for m in key_of(student).mistakes if m.id == "no-root"))
        )
        await student.sees("✗ Wrong")
        await student.sees("The MSE is")
        assert verdicts(desk) == [("rmse", "wrong", "AGAIN")]
        await student.press("enter")

        await student.press(digit(key_of(student).options, "Lasso"), "enter")
        await student.sees("✓ Correct")
        await student.press("enter")

        await student.sees("What is y[i] in [/] and [bold]this[/bold]?")
        assert "An element" not in student.text
        await student.press("enter")
        await student.sees("An element")
        await student.press("4")

        await student.enter("mean(abs(y[j] - yhat[j]))")
        await student.sees("y[j] - yhat[j]")
        await student.press("enter")

        for part in ("0.5", "0,75", "0.6"):
            await student.enter(part)
        await student.press("end")
        await student.sees("Correct, given your earlier answers")
        await student.press("enter")

        assert student.screen.view.variant.prompt != first.prompt
        await student.enter(graders.model_answer(key_of(student)))
        await student.press("enter")

        await student.enter("n*a = sum(y_i) - b*sum(x_i)")
        await student.sees("✓ 1 n*a")
        await student.enter("a = ybar - b xbar")
        await student.press("enter")

        await student.enter("Homoscedasticty")
        await student.press("enter")

        await student.press(
            *(str(option + 1) for option in key_of(student).solution), "enter", "enter"
        )

        await student.sees("This repeat asks only what you missed")
        await student.enter("0.6")
        await student.press("enter")

        options = key_of(student).options
        await student.press(digit(options, "MAE"), digit(options, "RMSE"), "enter", "enter")
        await student.sees("7 of 9 right at the first try")
        await student.press("enter", "escape")
        await student.sees("9/9")
    assert [rating for _id, _verdict, rating in verdicts(desk)] == [
        *("AGAIN", "GOOD", "EASY", "GOOD", "AGAIN"),
        *("GOOD", "GOOD", "GOOD", "GOOD", "HARD", "GOOD"),
    ]


async def test_an_unreadable_answer_points_at_the_place_and_costs_nothing(desk):
    async with studying(desk, "mae") as student:
        await student.enter("sum(abs(y_i - yhta_i))/n")
        await student.sees("Cannot be read")
        rows = student.text.split("\n")
        typed = next(y for y, row in enumerate(rows) if "sum(abs(" in row)
        assert rows[typed + 1].index("▲") == rows[typed].index("yhta")
        assert student.text.count("Did you mean") == 1
        assert student.screen.focused.cursor_position == len("sum(abs(y_i - yhta_i))/n")
        assert verdicts(desk) == []
        await student.press("end", "ctrl+u")
        await student.enter("sum(abs(y_i - yhat_i))/n")
    assert verdicts(desk) == [("mae", "correct", "GOOD")]


async def test_markup_and_control_characters_in_an_answer_stay_text(desk):
    async with studying(desk, "spread") as student:
        await student.enter("[/][@click=app.quit]x\x1b[2J")
        await student.sees("[/][@click=app.quit]x\ufffd[2J")


async def test_hint_undo_and_new_numbers(desk):
    async with studying(desk, "rmse") as student:
        first = student.screen.view.variant
        await student.press("ctrl+t")
        await student.sees("Square, average, root.")
        await student.enter("0")
        await student.press("ctrl+z")
        assert (verdicts(desk), student.screen.view.variant) == ([], first)
        await student.press("backspace")
        await student.enter(graders.model_answer(key_of(student)))
        assert verdicts(desk) == [("rmse", "correct", "HARD")]
        await student.press("ctrl+n")
        assert student.screen.view.variant.prompt != first.prompt


async def test_giving_up_counts_what_was_entered(desk):
    async with studying(desk, "scores") as student:
        await student.enter("0.6")
        await student.press("enter", "enter")
        await student.sees("Nothing is entered yet")
        await student.press("ctrl+g")
    assert [a.result.score for a in attempts.everything(desk.store)] == [pytest.approx(1 / 3)]


@pytest.mark.parametrize(
    ("corrected", "stored"), [(True, "correct HARD"), (False, "partial AGAIN")]
)
async def test_a_line_that_does_not_follow_can_be_corrected_or_handed_in(desk, corrected, stored):
    async with studying(desk, "intercept") as student:
        await student.press("ctrl+t")
        await student.sees("A next step is")
        await student.enter("sum(y_i) - n*a - b*sum(x_i) = 0")
        await student.enter("a = ybar + b*xbar")
        await student.sees("Change the line")
        if corrected:
            await student.press("ctrl+u")
            await student.type("a = ybar - b*xbar")
        await student.press("enter")
    assert verdicts(desk) == [("intercept", *stored.split())]


async def test_the_language_switches_with_the_same_draw_and_the_answer_kept(desk):
    async with studying(desk, "selects") as student:
        await student.press(digit(key_of(student).options, "Least squares"), "ctrl+l", "ctrl+b")
        await student.sees("(•) Kleinste Quadrate")
        await student.sees("Was wählt Merkmale aus?")
    assert preferences.load(desk.home) == preferences.Preferences(lang="de", dark=False)


async def test_the_mouse_answers_and_presses_keys(desk):
    async with studying(desk, "selects") as student:
        await student.click_on("Ridge")
        await student.click_on("Enter Check")
        await student.sees("Ridge keeps every feature.")
        await student.click_on("Ctrl+X Menu")
        await student.sees("Flag with a note")


async def test_flagging_and_suspending(desk):
    async with studying(desk, "rmse", "mae") as student:
        await student.press("ctrl+f")
        await student.enter("Ask about [this]")
        await student.press("ctrl+s")
        await student.sees("mean absolute error")
    assert writings.notes(desk.store, "sample") == {"rmse": "Ask about [this]"}
    assert settings.suspended(desk.store, "sample") == {"rmse"}


async def test_no_feedback_shows_for_an_answer_that_could_not_be_stored(desk):
    async with studying(desk, "rmse") as student:
        with desk.store.reading() as db:
            db.execute("PRAGMA query_only = ON")
            await student.enter("0")
            await student.sees("Cannot save")
            assert student.screen.view.result is None
            db.execute("PRAGMA query_only = OFF")
        await student.press("enter")
    assert verdicts(desk) == [("rmse", "wrong", "AGAIN")]


async def test_it_survives_any_window(desk):
    async with studying(desk, "scores", "norms", size=(20, 5)) as student:
        await student.enter("0.6")
        for size in ((2, 2), (200, 60), (10, 3)):
            await student.pilot.resize_terminal(*size)
            await student.press("f1", "escape")
        await student.press("ctrl+g", "enter")
        await student.pilot.resize_terminal(80, 24)
        await student.sees("Match each method")


async def test_the_foot_says_when_there_is_more_below(desk):
    async with studying(desk, "scores", size=(80, 12)) as student:
        await student.sees("▼ more")
        await student.click_on("▼ more")
        assert student.screen.view.scroll_y > 0
        await student.press("ctrl+r", "pagedown", "pagedown", "escape")
        assert "▼" not in student.text
        assert "Ctrl+X Menu" in student.text
        await student.press("f1", *["pagedown"] * 5)
        await student.sees("one before.")


async def test_a_correction_clears_the_objection_and_needs_one_enter(desk):
    async with studying(desk, "scores") as student:
        await student.sees("Ctrl+R Calculator")
        for part in ("0.6+", "0.75", "2/3"):
            await student.enter(part)
        await student.sees("Cannot be read")
        await student.press("backspace")
        assert "Cannot be read" not in student.text
        await student.press("enter", "end")
        await student.sees("All parts together: ✓ Correct")


async def test_undo_in_the_middle_of_typing_loses_nothing(desk):
    async with studying(desk, "selects", "mae") as student:
        await student.press("1", "enter", "enter")
        await student.type("sum(abs(")
        await student.press("ctrl+z")
        assert (len(verdicts(desk)), student.screen.view.answer) == (1, "sum(abs(")
        await student.press("ctrl+u", "ctrl+z")
        assert verdicts(desk) == []


async def test_going_on_after_a_stop_adds_no_questions(desk):
    async with studying(desk, "rmse", "mae") as student:
        await student.enter(str(key_of(student).mistakes[0].answer))
        await student.press("escape")
        await student.sees("• errors – ")
        await student.press("m")
        assert [entry.id for entry in student.screen.sitting.queue] == ["mae", "rmse"]


async def test_enter_after_each_digit_does_not_hand_in_a_matching(desk):
    async with studying(desk, "norms") as student:
        for option in key_of(student).solution:
            await student.press(str(option + 1), "enter")
    assert verdicts(desk) == [("norms", "correct", "GOOD")]


async def test_a_second_enter_hands_in_a_matching_with_gaps(desk):
    async with studying(desk, "norms") as student:
        key = key_of(student)
        await student.press(str(key.solution[0] + 1), "enter")
        await student.sees("Some lines are empty")
        await student.press("enter")
        await student.sees(f"✗ {key.items[1]} → – Answer:")


async def test_the_wheel_scrolls_from_beside_the_text(desk):
    async with studying(desk, "scores", size=(160, 10)) as student:
        student.app.post_message(events.MouseScrollDown(None, 2, 4, 0, 0, 0, False, False, False))
        await student.settle()
        assert student.screen.view.scroll_y > 0
