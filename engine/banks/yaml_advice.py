"""What an author most likely did, where the YAML parser gives up."""

import re

import yaml

from examfit.i18n import _


def diagnose(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line to look at, and what to do there."""
    problem = error.problem or ""
    unclosed = (
        "end of stream" in problem or "expected ',' or" in problem or "expected ':'" in problem
    )
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    lines = text.split("\n")
    line = min(mark.line if mark else 0, len(lines) - 1)
    if re.match(r" *\t", lines[line]):
        suggestion = _("Indent with spaces, not tabs.")
    elif any(re.search(r"(^ *|[:-])\xa0", each) for each in lines[max(line - 1, 0) : line + 1]):
        suggestion = _("Use plain spaces, not no-break spaces.")
    elif re.search(r"[:-] +[“„‘‚«]", lines[line]):
        suggestion = _("Only straight quotes, ' and \", enclose a text. Replace the curly ones.")
    elif "mapping values" in problem and lines[line].rstrip().endswith(":") and ": " in lines[line]:
        suggestion = _("Put a text that ends with `:` in single quotes.")
    elif "mapping values" in problem and lines[line].count(": ") > 1:
        suggestion = _("Put a text that contains `: ` in single quotes.")
    elif "mapping values" in problem:
        suggestion = _(
            "Indent this field as far as the one above it, and check that a space follows each "
            "field's colon. If the line goes on with a text, put that text in single quotes."
        )
    elif re.search(r": +'[^']*'\w", lines[line]):
        suggestion = _("Inside single quotes, write an apostrophe twice: `'it''s'`.")
    elif "expected ':'" in problem:
        suggestion = _("Write a field as `name: value`, and indent the further lines of a text.")
    elif unclosed:
        suggestion = _("Close the quote or bracket, and quote texts that contain [ ] or { }.")
    elif re.search(r"[:-] +[*&%@`]", lines[line]):
        suggestion = _("Put a text that starts with `*`, `%`, `@` or a backtick in single quotes.")
    else:
        suggestion = _(
            "Line this up with the fields or items that it belongs to, and put a text that "
            "starts with a sign in single quotes."
        )
    return line + 1, suggestion
