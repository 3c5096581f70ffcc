"""The words that students put around a number, in German and English, and what each does to it.

Words that do nothing to it, such as the noun in "13 Koeffizienten", are listed in known.py.
"""

import re

LETTER = r"[^\W\d_²³¹⁰-ₜ¼-¾⅐-⅞]"
FUNCTION = r"(?:sqrt|wurzel|ln|log|exp|abs|betrag|sum|summe|mean|pi|π|np|e)"


def any_of(*groups: str) -> str:
    return rf"(?<![^\W\d_])(?<!\\)(?:{'|'.join(groups)})(?![^\W\d_])"


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


# Words that stand for a sign, or for nothing.
SIGNS = {
    pattern(any_of(r"ca\.?|circa|etwa|rund|ungefähr|about|approx\.?|approximately")): "",
    pattern(r"(?:np\.)?array(?=\()"): "",
    pattern(r"^ *e(?= [-−+]\d+[.,]\d)"): "",  # a residual, not Euler's number
    # Quotes, bold type, stars, a tick, and the square brackets around a unit.
    pattern(r"""["„“”«»`✓✔]|^\*+|(?<![ *;,])[ *;,]++$|\[(?=[^\d\]]{2,20}\] *$)"""): "",
    pattern(r"(?<=[^\W\d]{2})\](?= *$)"): "",
    pattern(any_of("percent(?:age points?)?|per cent|prozent(?:punkte?n?)?")): "%",
    pattern(any_of("minus") + r"|negative?(?= +\d)(?<!falsch negativ)(?<!false negative)"
             r"(?<!richtig negativ)(?<!true negative)"): "-",
    pattern(any_of("plus")): "+",
    pattern(rf"(?<=[\d)] ){any_of('mal|times')}(?= +[-\d(])"): "*",
    pattern(rf"(?<=[\d)] ){any_of('(?:geteilt )?durch|divided by')}(?= +[-\d(])"): "/",
    pattern(rf"(?<=[\d)] ){any_of('hoch')}(?= +[-\d(])"): "^",
}  # fmt: skip

# From 0 upwards. They count only in an answer that has no digit.
NUMERALS = [
    pattern(any_of(f"(?:{names})(?:mal|fach)?"))
    for names in (
        r"null|zero|(?:none|kein(?:e[nrs]?)?)(?=\W*$)|(?:kein(?:en?)?|no)(?= (?:stern|star))",
        r"eins|einmal|once|(?:ein(?:e[nrs]?)?|one)(?=(?: \w+)?\W*$)",
        "zwei|two|twice",
        "drei|three",
        "vier|four",
        "fünf|five",
        "sechs|six",
        "sieben|seven",
        "acht|eight",
        "neun|nine",
        "zehn|ten",
        "elf|eleven",
        "zwölf|twelve",
        "dreizehn|thirteen",
        "vierzehn|fourteen",
        "fünfzehn|fifteen",
        "sechzehn|sixteen",
        "siebzehn|seventeen",
        "achtzehn|eighteen",
        "neunzehn|nineteen",
        "zwanzig|twenty",
    )
]

# What stands between two answers that are both offered, two statements, or two sides.
ALTERNATIVE = pattern(
    any_of(r"oder|or|bzw\.?|beziehungsweise|resp\.?|evtl\.?")
    + rf"|(?<=[\d%] ){any_of('und|and')}(?=[^=]*=| +[-−]?\d)"
    + r"|(?<=\d) / (?=[\d.,]+ ?% *$)"
)
CONCLUSION = pattern(
    r"[→⇒⟹]|[-=]+>|\\(?:Rightarrow|to|implies)\b|,? *"
    + any_of(
        r"also|somit|daher|d\. ?h\.|so|thus|hence|therefore|i\.e\.|(?:auf|ab)?gerundet(?=.*\d)"
    )
)
NEXT_STATEMENT = pattern(r"[,;] +(?=[^\W\d][^ =]* *[=≈])")
EQUALS = pattern(r"(?<![!=])~?=+|[≈≙≃≅]|\\approx|(?<=[\d)] )~|" + any_of("entspricht|ergibt"))

# A remark that gives a reason may hold other numbers.
BECAUSE = pattern(any_of("weil|da|denn|wegen|because|since"))
REASON = pattern(BECAUSE.pattern + r"|[<>≤≥]|[^\W\d] *=")
PRECISION = pattern(any_of(r"\w*stellen?|decimals?|places|d\.?p\.?"))
# How the number is qualified: "12 pro Jahr", "0,8 bei 0,5".
QUALIFIER = pattern(any_of("pro|per|je|bei|für|for|at|auf|to"))
OUT_OF = pattern(r"(?<![\d.,])(\d+) +(?:von|out of|of) +(?:den |the )?(\d+)(?![.,]?\d)")

# Where the words that bear on a number begin: at it, or at the word before "um 12" or "by 12".
BEARING = pattern(r"(?<![\w-])\w+ +(?:um|by|von|of) +(?=[-−+]?[.,]?\d)|(?<![\w^])\d")

# The number is meant as a decrease.
FALLS = pattern(
    any_of(
        r"sinkt|fällt|weniger|tiefer|niedriger|abnahme|rückgang|nimmt(?=.* ab\b)|verringert",
        "reduziert|günstiger|billiger|falls|drops?|decreases?|less|fewer|lower|down|cheaper",
        "senkt|senkung|reduktion|verringerung|vermindert|schrumpft|gesunken|gefallen|nach unten",
        "reduction|reduce[sd]|decline[sd]?|decreased|dropped|shrinks",
        "negativem vorzeichen|negative sign",
        # Before other words, these may say what is counted: "3 smaller folds".
        "(?:(?:da?)?runter|unterhalb|kleiner|geringer|below|under|smaller)"
        r"(?=\W*$| (?:als|than) \D)",
        r"(?:unter(?:halb)?|below|under) (?:de[mrs]|the) \w*(?:gerade|linie|grenz|schwell|mittel"
        r"|vorhersage|prognose|schnitt|line|limit|threshold|cut|prediction|average|mean)\w*",
    )
    + r"|^\W*negative?(?:\W*$|:)"
)

# These give a direction that depends on whose it is: the price is too low, the prediction too high.
OFF = pattern(
    any_of(
        r"zu (?:tief|niedrig|wenig|klein|viel|gross)|(?:über|unter)schätz\w+|fehl(?:en|t)|abzug",
        r"verliert|schlechter|too (?:low|little|small|high|much|large)|(?:over|under)estimat\w+",
        "short|loses|worse",
    )
)

# Of money, this may be a negative gain or a positive cost.
LOSS = pattern(any_of("verlust|defizit|einbusse|loss|deficit"))

# With one of these, the answer is not plainly this number.
NEGATION = pattern(
    any_of(
        r"nicht|kein\w*|nie|ungleich|ausser|(?:ist|is) (?:falsch|wrong)",
        r"not|no(?!\.)|never|except|\w+n[’']t",
    )
    + r"|[<>]$"
)
HEDGE = pattern(
    any_of("vielleicht|eventuell|entweder|sonst|maybe|perhaps|possibly|either|otherwise")
    + r"|^(?:falsch|wrong)$"
)
BOUND = pattern(
    any_of(
        "mindestens|höchstens|maximal|minimal|wenigstens|bis|at least|at most|up to",
        r"(?:mehr|weniger|gr(?:ö|oe)(?:ss|ß)er|kleiner)(?: als| gleich)?(?= +$)",
        r"(?:über|unter|ab|zwischen|over|under|above|below|between|than)(?= +$)",
    )
)
# These compute, and so never just say what the number is.
ARITHMETIC = pattern(
    any_of(
        "sqrt|wurzel|root|ln|log|exp|abs|pi|π|squared|cubed|hoch|quadriert|im quadrat|zum quadrat",
        r"kehrwert|reciprocal|quadrat von|square of|geteilt|divided|(?:mal|times|durch) \w",
        "halbe?|half|halves|hälfte|(?:drit|vier|fünf|sechs|ach|zehn|hunderts|tausends)tel",
        "thirds?|quarters?|fifths?|tenths?|doppelte?|double|dutzend|dozen|promille|fakultät|factorial",
    )
)
BOTH_SIGNS = pattern(
    r"[±∓]|\\pm\b|(?:^|(?<=[^\W\d]|[=:≈]))(?<!e) *\(?(?:\+ */? *[-−–]|[-−–] */? *\+)"
)
