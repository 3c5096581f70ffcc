"""The report as one HTML page that loads nothing and runs nothing."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import groupby, islice

from examfit.engine.base.markup import Markup, joined, tag
from examfit.engine.report import plots, wording
from examfit.engine.report.model import ExamReport, OptionStats, Report
from examfit.engine.report.wording import Maths, percent, plain
from examfit.i18n import _, active
from examfit.i18n.numbers import short

# Options with random numbers run into hundreds. The CSV files have them all.
_MOST_OPTIONS = 8
_MOST_MISTAKES = 10
_META = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)


def page(report: Report, maths: Maths) -> str:
    style = Markup(files("examfit.engine.report").joinpath("page.css").read_text(encoding="utf-8"))
    body = [tag("h1", _("Class report"))]
    if len(report.exams) > 1:
        links = (
            tag("li", tag("a", f"{exam.title} · {exam.exam}", href=f"#exam-{number}"))
            for number, exam in enumerate(report.exams)
        )
        body.append(tag("nav", tag("ul", *links)))
    if report.skipped:
        skipped = _notes(skip.message for skip in report.skipped)
        body.append(_section(_("Skipped files"), skipped))
    body += [
        tag("article", *_exam(exam, maths), id=f"exam-{number}")
        for number, exam in enumerate(report.exams)
    ]
    head = tag("head", _META, tag("title", _("Class report")), tag("style", style))
    return f"<!doctype html>\n{tag('html', head, tag('body', *body), lang=active())}\n"


def _exam(exam: ExamReport, maths: Maths) -> Iterator[Markup]:
    yield tag("h2", exam.title, " ", tag("small", exam.exam))
    tiles = (tag("div", tag("dt", name), tag("dd", value)) for name, value in wording.figures(exam))
    yield tag("dl", *tiles)
    yield _notes(wording.notes(exam))
    yield tag("div", plots.histogram(exam), plots.question_map(exam), class_="columns")
    if grades := exam.distribution.grades:
        counts = (tag("div", tag("dt", g), tag("dd", str(n))) for g, n in grades.items())
        yield _section(_("Students per grade"), tag("dl", *counts, class_="grades"))
    if exam.mistakes:
        yield _section(_("Most frequent mistakes"), _mistakes(exam, maths))
    legend = _(
        "Hardest first. Difficulty is the share of the points that students earned, so high means "
        "easy. Discrimination is the correlation with the rest of the paper, with its 95 % "
        "interval: from about 0.3, a question tells strong students from weak ones well."
    )
    yield _section(_("Questions"), tag("p", legend, class_="aside"), _questions(exam, maths))
    if exam.parts:
        yield _section(_("Parts"), tag("div", *_parts(exam, maths), class_="columns"))
    if exam.options:
        yield _section(_("Options chosen"), tag("div", *_choices(exam, maths), class_="columns"))
    if any(student.at_stake for student in exam.students):
        yield _section(_("Undecided answers, for you to judge"), _undecided(exam))
    yield _section(_("Students"), _students(exam))
    if any(r.self_marked is not None for student in exam.students for r in student.responses):
        yield _section(_("Self-marked answers, for you to check"), _self_marked(exam))


def _mistakes(exam: ExamReport, maths: Maths) -> Markup:
    rows = (
        [
            _described(mistake.id, plain(mistake.feedback, maths, 240)),
            ", ".join(mistake.questions[:4]) + (", …" if mistake.questions[4:] else ""),
            _bar(mistake.students / len(exam.students), str(mistake.students)),
            short(mistake.points, 1),
        ]
        for mistake in exam.mistakes[:_MOST_MISTAKES]
    )
    table = _table([_("Mistake"), _("Questions")], [_("Students"), _("Points lost")], rows)
    more = _("The rarer mistakes are in mistakes.csv.") if exam.mistakes[_MOST_MISTAKES:] else ""
    return joined(table, tag("p", more, class_="aside"))


def _questions(exam: ExamReport, maths: Maths) -> Markup:
    rows = (
        [
            _described(q.id, plain(q.prompt, maths, 140)),
            _bar(q.difficulty or 0, percent(q.difficulty)),
            tag("span", wording.discrimination(q), class_="suspect" * wording.is_suspect(q)),
            str(q.students),
            str(q.blank),
            "{}:{:02}".format(*divmod(round(q.median_seconds), 60)),
        ]
        for q in wording.hardest_first(exam)
    )
    numbers = [_("Difficulty"), _("Discrimination"), _("Students"), _("Blank"), _("Median time")]
    return _table([_("Question")], numbers, rows)


def _parts(exam: ExamReport, maths: Maths) -> Iterator[Markup]:
    for question in wording.hardest_first(exam):
        rows = [
            [
                _described(p.part, plain(p.prompt, maths, 100)),
                _bar(p.difficulty or 0, percent(p.difficulty)),
            ]
            for p in exam.parts
            if p.question == question.id
        ]
        if rows:
            caption = tag("figcaption", tag("b", question.id))
            yield tag("figure", caption, _table([_("Part")], [_("Difficulty")], rows))


def _choices(exam: ExamReport, maths: Maths) -> Iterator[Markup]:
    prompts = {question.id: question.prompt for question in exam.questions}
    for (question, part), options in groupby(exam.options, lambda o: (o.question, o.part)):
        rows = [_option(option, maths) for option in islice(options, _MOST_OPTIONS)]
        name = f"{question} · {part}" if part else question
        caption = tag("figcaption", _described(name, plain(prompts[question], maths, 140)))
        more = _("The rarer options are in options.csv.") if next(options, None) else ""
        table = _table([_("Option")], [_("Times chosen")], rows)
        yield tag("figure", caption, table, tag("p", more, class_="aside"))


def _option(option: OptionStats, maths: Maths) -> list[str]:
    text = plain(option.text, maths, 200)
    always = option.right == option.shown
    if always:
        text = tag("span", f"✓ {text}", class_="right")
    elif option.right:
        text = _described(text, _("Right on {count} of the papers.").format(count=option.right))
    label = f"{option.chosen}/{option.shown}"
    return [text, _bar(option.chosen / option.shown, label, "right" if always else "")]


def _undecided(exam: ExamReport) -> Markup:
    rows = (
        [
            _described(student.name, student.file),
            _described(r.question, _("Seed {seed}").format(seed=r.seed)),
            tag("code", wording.typed(r.answer)),
            short(r.at_stake, 2),
        ]
        for student in exam.students
        for r in student.responses
        if r.at_stake
    )
    return _table([_("Name"), _("Question"), _("Answer")], [_("Undecided points")], rows)


def _self_marked(exam: ExamReport) -> Markup:
    """Question by question, as a marker reads them."""
    pairs = ((r, student) for student in exam.students for r in student.responses)
    rows = (
        [
            _described(r.question, _("Seed {seed}").format(seed=r.seed)),
            _described(student.name, student.file),
            tag("code", wording.typed(r.answer)),
            short(r.self_marked, 2),
            short(r.max_points, 2),
        ]
        for r, student in sorted(pairs, key=lambda pair: pair[0].question)
        if r.self_marked is not None
    )
    numbers = [_("Self-marked points"), _("Possible points")]
    return _table([_("Question"), _("Name"), _("Answer")], numbers, rows)


def _students(exam: ExamReport) -> Markup:
    apart = any(student.self_marked for student in exam.students)
    rows = (
        [
            s.name,
            s.file,
            short(s.points, 2),
            _bar(s.share, percent(s.share, 1)),
            wording.grade_range(s),
            *[short(s.self_marked, 2), s.grade_without] * apart,
        ]
        for s in exam.students
    )
    own = [_("Self-marked points"), _("Grade without them")] * apart
    return _table([_("Name"), _("File")], [_("Points"), _("Percent"), _("Grade"), *own], rows)


def _table(texts: Sequence[str], numbers: Sequence[str], rows: Iterable[Sequence[str]]) -> Markup:
    """Columns of text, then columns of numbers."""
    kinds = [""] * len(texts) + ["number"] * len(numbers)

    def row(cell: str, cells: Sequence[str]) -> Markup:
        return tag("tr", *(tag(cell, c, class_=k) for c, k in zip(cells, kinds, strict=True)))

    head = tag("thead", row("th", [*texts, *numbers]))
    table = tag("table", head, tag("tbody", *(row("td", cells) for cells in rows)))
    return tag("div", table, class_="scroll")


def _bar(share: float, label: str, kind: str = "") -> Markup:
    fill = tag("i", style=f"width:{100 * share:.0f}%", class_=kind)
    return joined(label, tag("span", fill, class_="bar"))


def _described(name: str, description: str) -> Markup:
    return joined(tag("b", name), tag("div", description, class_="aside"))


def _notes(notes: Iterable[str]) -> Markup:
    items = [tag("li", note) for note in notes]
    return tag("ul", *items, class_="notes") if items else Markup()


def _section(title: str, *content: Markup) -> Markup:
    return tag("section", tag("h3", title), *content)
