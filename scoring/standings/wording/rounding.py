"""Rounding as it is taught at school. Python's own rounds a half to the even digit, so 62.5 to 62."""

from decimal import ROUND_HALF_UP, Decimal


def rounded(number: float, decimals: int = 0) -> Decimal:
    return Decimal(repr(number)).quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
