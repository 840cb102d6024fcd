"""Links as people copy them -> the address of the table itself, and which addresses a stranger's kit may name."""

import re
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, quote, urlencode, urlsplit

from punchboard.problems import Fault, excerpt

_SHEETS_HOST = "docs.google.com"
# One label only: under some longer names, such as *.bc.googleusercontent.com, are machines that anyone can rent.
_GOOGLE_HOSTS = re.compile(r"docs\.google\.com|[a-z0-9-]+\.googleusercontent\.com")
_SHEET_PATH = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/[0-9]+)?/d/(e/)?([\w-]+)(?:/.*)?")
_WITHOUT_SCHEME = re.compile(r"(www\.|docs\.google\.com/)", re.IGNORECASE)
_FORMATS = {".csv": "csv", ".tsv": "tsv", ".xlsx": "xlsx", ".ods": "ods"}
_ALREADY_QUOTED = "%/:=&?~+!$,;'@()*[]"


class GoogleSheet(NamedTuple):
    address: SplitResult
    key: str
    published: bool
    tab: str  # its gid; empty if the link names none

    def export(self, suffix: str) -> str:
        """A workbook holds every tab, and a text file only the link's."""
        if suffix not in _FORMATS:
            hint = f"Let the name under 'data' end in one of: {', '.join(_FORMATS)}."
            raise Fault("bad-value", f"A Google Sheet cannot be saved as a {suffix} file.", hint)
        query = {"output" if self.published else "format": _FORMATS[suffix]}
        if self.tab and suffix in (".csv", ".tsv"):
            query |= {"gid": self.tab, "single": "true"} if self.published else {"gid": self.tab}
        path = f"/spreadsheets/d/e/{self.key}/pub" if self.published else f"/spreadsheets/d/{self.key}/export"
        return self.address._replace(path=path, query=urlencode(query), fragment="").geturl()


def is_address(text: str) -> bool:
    typed = _unwrapped(text)
    return bool(re.match(r"[a-z][a-z0-9+.-]+://", typed, re.IGNORECASE) or _WITHOUT_SCHEME.match(typed))


def parse_address(text: str) -> SplitResult:
    """Raises a Fault unless it is plain http or https."""
    typed = _unwrapped(text)
    try:
        address = urlsplit(f"https://{typed}" if _WITHOUT_SCHEME.match(typed) else typed)
        is_whole = bool(address.hostname and address.hostname.encode("idna")) and address.port != 0
    except ValueError:
        is_whole = False
    if not is_whole or address.scheme not in ("http", "https") or re.search(r"[\s\\]", address.netloc):
        message = f"{excerpt(typed.partition('?')[0], 60)} is not a web address that Punchboard can fetch."
        raise Fault("bad-link", message, "Copy the whole link, which starts with https://.")
    if "@" in address.netloc:
        message = "The link holds a name or a password, and Punchboard signs in nowhere."
        raise Fault("bad-link", message, "Use a link that anyone can open, or download the table yourself.")
    path, query = (quote(part, _ALREADY_QUOTED, errors="replace") for part in (address.path, address.query))
    return address._replace(path=path, query=query)


def google_sheet(address: SplitResult) -> GoogleSheet | None:
    if match := _SHEET_PATH.fullmatch(address.path):
        tab = re.search(r"(?:^|&)gid=([0-9]+)", f"{address.fragment}&{address.query}")
        return GoogleSheet(address, match[2], bool(match[1]), tab[1] if tab else "")
    if address.hostname == _SHEETS_HOST:
        hint = "Open the sheet, and copy the address, which holds /spreadsheets/d/."
        raise Fault("bad-link", "The link is to Google, but not to a spreadsheet.", hint)
    return None


def table_address(link: str, suffix: str) -> str:
    """Where the file itself is. `suffix` chooses the format of a Google Sheet."""
    address = parse_address(link)
    sheet = google_sheet(address)
    return sheet.export(suffix) if sheet else _file_address(address)


def _file_address(address: SplitResult) -> str:
    """The links that GitHub and Dropbox give out lead to a page about the file."""
    host, query = (address.hostname or "").removeprefix("www."), dict(parse_qsl(address.query))
    if host == "github.com" and "/blob/" in address.path:
        address = address._replace(path=address.path.replace("/blob/", "/raw/", 1))
    elif host == "dropbox.com":
        address = address._replace(query=urlencode(query | {"dl": "1"}))
    return address._replace(fragment="").geturl()


def is_google(address: SplitResult) -> bool:
    return (
        address.scheme == "https"
        and address.port in (None, 443)
        and bool(_GOOGLE_HOSTS.fullmatch(address.hostname or ""))
    )


def _unwrapped(text: str) -> str:
    return text.strip().strip("<>\"'")
