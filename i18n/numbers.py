"""Numbers as a reader of each language expects them."""

from decimal import ROUND_HALF_UP, Context, Decimal

from examfit.i18n import Lang, active

_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


def rounded(value: float, decimals: int) -> Decimal:
    """Round as students do: half away from zero, so 0.125 is 0.13 and 2.675 is 2.68."""
    # Fifteen digits are all that a float holds; the rest would decide ties by noise.
    exact = Decimal(value) if isinstance(value, int) else Decimal(f"{value:.15g}")
    result = exact.quantize(Decimal(1).scaleb(-decimals), context=_WIDE)
    return result if result else abs(result)


def fixed(value: float, decimals: int, lang: Lang | None = None) -> str:
    """With exactly `decimals` places: 2.50, or 2,50 in German."""
    text = f"{rounded(value, decimals):f}"
    return text.replace(".", ",") if (lang or active()) == "de" else text


def short(value: float, decimals: int = 4, lang: Lang | None = None) -> str:
    """With at most `decimals` places and no trailing zeros: 2.5, 3."""
    text = fixed(value, decimals, lang)
    return text.rstrip("0").rstrip(".,") if decimals > 0 else text
