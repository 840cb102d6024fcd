"""Numbers as PDF and SVG take them."""

from collections.abc import Iterable


def decimals(values: Iterable[float], places: int = 4) -> str:
    """With spaces between, and without their spare zeros."""
    return " ".join([f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values])
