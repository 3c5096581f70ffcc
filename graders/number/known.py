"""The words that may follow a number. Any other might change its sign or size."""

import re
from fractions import Fraction

from examfit.graders.number import units, words
from examfit.graders.number.words import any_of, pattern

# These only say what the number is.
_NEUTRAL = any_of(
    # Grammar
    r"de[mnrs]|die|das|ein(?:e[mnrs]?)?|es|sie|ist|sind|hat|wird|werden|sich|im|in|an|am|um|als",
    r"vo[mn]|mit|ohne|aus|und|nur|noch|alle[nrs]?|jede[mnrs]?|sehr|beim|nach|wie|kein\w*|nimmt",
    "the|is|are|it|of|on|by|as|from|with|without|and|than|only|all|each|very|none",
    # How it is meant
    r"genau|exakt|gerundet|insgesamt|total|zusammen|gesamt|inkl|inklusive|mitgezählt|gleich\w*",
    r"exactly|rounded|overall|altogether|incl|including|included|stark\w*|schwach\w*|strong|weak",
    r"(?:nicht |not )?(?:(?:hoch)?signifikant|significant|erklärt\w*|(?:un)?explained|erfüllt)",
    r"findet|richtig\w*|korrekt\w*|correct(?:ly)?|übersehen\w*|missed|vorhergesagt\w*|predicted",
    r"(?:falsch|richtig|false|true)[ -](?:posi|nega)tiv\w*",
    "unter der annahme|darunter d(?:er|ie|as)",
    r"(?:kleinere|gr(?:ö|oe)ssere|smaller|larger)n? folds|änderung|change[sd]?",
    # What is counted
    r"(?:koeffizient|steigung|prädiktor|vorhersag|beobachtung|zahlung|fahrt|person|meldung)(?:e|en)?",
    r"(?:merkmal|stern|punkt|gen|teil|brot|fehlalarm|gewicht|(?:durch)?l[aä]uf|f[aä]ll|wert)(?:en?)?",
    r"(?:konstante|variable|zeile|spalte|klasse|zelle|einheit|frucht|früchte|ausleihe|naht|nähte)e?n?",
    r"feld(?:ern?)?|modell(?:en?)?|fehler|treffer|parameter|stück|stk|pkte?|mal|fach|(?:test)?daten",
    "(?:coefficient|slope|predictor|prediction|observation|payment|feature|star|point|gene|part)s?",
    "(?:weight|run|fit|case|value|constant|intercept|variable|row|column|cell|unit|model|error)s?",
    "(?:fold|training|mail|item|sample|alarm|time|score|test)s?|class(?:es)?|people|false|data",
    # What is measured
    r"r?mse|mae|ss[ert]|[tfr][pn]|precision|recall|accuracy|threshold|lasso|ridge|ols|lambda",
    r"mittel(?:wert)?|(?:durch)?schnitt|varianz|anteil|faktor|zusammenhang|korrelation|residuum",
    r"geraden?|grenze|preis|kosten|distanz|(?:quadrat)?grad|celsius|jahrzehnt|strafterm",
    "mean|average|variance|share|factor|correlation|residual|line|limit|price|costs?|degrees?|decade",
)
# These agree with one sign only.
_UP = any_of(
    r"mehr|höher|gr(?:ö|oe)(?:ss|ß)er|teurer|besser|(?:da?r)?über|oberhalb|steigt|wächst|zu",
    r"zunahme|anstieg|erhöh\w+|gewinn|positiv\w*",
    "more|higher|larger|greater|better|above|over|up|rises?|grows|increase[sd]?|gain|profit",
)
_DOWN = any_of(r"negativ\w*|(?:da?r)?unter|unterhalb|ab|kleiner|geringer|below|under|smaller")

_TABLES = (words.OFF, words.CONCLUSION, words.ALTERNATIVE, words.QUALIFIER, words.PRECISION)
_ALWAYS = [pattern(_NEUTRAL), *words.NUMERALS]
_POSITIVE = [pattern(_UP)]
_NEGATIVE = [words.FALLS, words.LOSS, pattern(_DOWN)]

# One letter is a symbol, and a name before a bracket or an equals sign is a function or a label.
_WORD = re.compile(
    rf"(?<![\\_])(?<!{words.LETTER}){words.LETTER}{{2,}}+(?![(_]| *=)"
    r"|[↓↘▼‰]|(?<=[( ])[-−–] *\)"
    r"|(?P<scale>(?<=\d)[MBT]\b|(?<=\d )[MBT]\b)"  # 13 M may be millions
)


def unknown_word(text: str, value: Fraction, unit: str) -> int | None:
    """The place of the first word that no table knows, or that contradicts the value's sign."""
    tables = [*_TABLES, *_ALWAYS, *_POSITIVE * (value >= 0), *_NEGATIVE * (value <= 0)]
    known = {at for table in tables for m in table.finditer(text) for at in range(*m.span())}
    own = re.findall(f"{words.LETTER}+", unit.lower())
    for word in _WORD.finditer(text):
        # "Mio" counts where it is read as a size: with a number, and not after "per".
        is_read = re.search(r"\d[^\d(,;>→]*$", words.QUALIFIER.split(text[: word.start()])[-1])
        measure = units.measure(word[0])
        is_unit = (measure.units and not word["scale"]) or (measure.scale > 1 and is_read)
        is_function = re.fullmatch(words.FUNCTION, word[0].lower())
        if not (word.start() in known or word[0].lower() in own or is_unit or is_function):
            return word.start()
    return None
