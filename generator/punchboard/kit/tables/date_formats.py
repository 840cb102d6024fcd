"""Excel's dates and times, which it stores as a number of days, written as a format code says."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

DATE_PART = re.compile(r"y+|m+|d+|h+|s+|am/pm|a/p|\[(?:h+|m+|s+)\]", re.IGNORECASE)

_DAY_ZERO = datetime(1899, 12, 30)
# The calendar module would answer in this computer's language, and the same kit must give the same bytes anywhere.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def day_number(moment: datetime) -> float:
    return (moment.replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)


def show_date(days: float, tokens: Sequence[str], first_day: int) -> str:
    """`tokens` are a format's parts; a literal one starts with a quotation mark."""
    codes = [token.lower() for token in tokens]
    places = min(codes.count("0"), 3)
    seconds, fraction = divmod(round(days * 86_400 * 10**places), 10**places)
    # Excel counts a 29 February 1900, which never was.
    moment = _DAY_ZERO + timedelta(days=first_day + (days + first_day < 60), seconds=seconds)
    hour = (moment.hour % 12 or 12) if "am/pm" in codes or "a/p" in codes else moment.hour
    parts = [code.strip("[]")[0] for code in codes if DATE_PART.fullmatch(code)]
    decimals, seen, shown = iter(f"{fraction:0{places}}"), 0, []
    for token, code in zip(tokens, codes, strict=True):
        if not DATE_PART.fullmatch(code):
            shown.append(next(decimals, "0") if code == "0" else token.removeprefix('"'))
            continue
        letter, size = parts[seen], len(code.strip("[]"))
        minutes = (seen > 0 and parts[seen - 1] == "h") or parts[seen + 1 : seen + 2] == ["s"]
        seen += 1
        if letter == "a":
            half = ("AM", "PM")[moment.hour >= 12]
            shown.append(half if size > 3 else token.split("/")[moment.hour >= 12])
        elif code[0] == "[":
            shown.append(f"{seconds // {'h': 3600, 'm': 60, 's': 1}[letter]:0{size}}")
        elif letter == "y":
            shown.append(str(moment.year) if size > 2 else f"{moment.year % 100:02}")
        elif letter in "md" and size > 2:
            word = _MONTHS[moment.month - 1] if letter == "m" else _DAYS[moment.weekday()]
            shown.append(word[:3] if size == 3 else word[0] if code == "mmmmm" else word)
        else:
            values = {"m": moment.minute if minutes else moment.month, "d": moment.day, "h": hour, "s": moment.second}
            shown.append(f"{values[letter]:0{min(size, 2)}}")
    return "".join(shown)
