"""Figures as a spreadsheet rounds them. Python would make 16.2 of 16.25."""

from decimal import ROUND_HALF_UP, Decimal


def rounded(number: float | Decimal, decimals: int) -> Decimal:
    return Decimal(str(number)).quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP)


def percent(share: float, decimals: int = 0) -> str:
    return f"{rounded(Decimal(str(share)) * 100, decimals)}%"
