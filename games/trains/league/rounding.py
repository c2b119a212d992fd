"""Figures as a spreadsheet rounds them. Python would make 16.2 of 16.25."""

from decimal import ROUND_HALF_UP, Decimal

from games.common.phrases import number, phrase


def rounded(figure: float | Decimal, decimals: int) -> Decimal:
    return Decimal(str(figure)).quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP)


def percent(share: float, decimals: int = 0) -> str:
    figure = number(float(rounded(Decimal(str(share)) * 100, decimals)), f".{decimals}f")
    return phrase("%(number)s%%", number=figure)
