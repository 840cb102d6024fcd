"""A text file exactly as it is stored, so that a change to some characters leaves every other byte alone."""

import re
from dataclasses import dataclass, replace

from punchboard.kit.tables.encodings import codec_of, decode_quietly
from punchboard.problems import Fault, Problems, Source, excerpt

NEEDS_UTF8 = "needs-utf8"
LINE_END = re.compile(r"\r\r\n|\r\n|[\r\n]")


@dataclass(frozen=True)
class StoredText:
    name: str
    text: str  # with its byte-order mark and its own line ends
    codec: str
    named_encoding: str = ""  # if game.yaml gives one

    @classmethod
    def of(cls, data: bytes, name: str, encoding: str = "") -> "StoredText":
        codec = codec_of(data, name, encoding)
        return cls(name, data.decode(codec), codec, encoding)

    @property
    def start(self) -> int:
        """Past any byte-order mark."""
        return len(self.text) - len(self.text.lstrip("\ufeff"))

    @property
    def end(self) -> int:
        """Before the Ctrl-Z with which DOS programs end a file."""
        return len(self.text.rstrip("\x1a\0"))

    @property
    def newline(self) -> str:
        found = LINE_END.search(self.text)
        return found[0] if found else "\n"

    def line_start(self, position: int) -> int:
        return max(self.text.rfind("\n", 0, position) + 1, self.text.rfind("\r", 0, position) + 1, self.start)

    def line_end(self, position: int) -> int:
        found = LINE_END.search(self.text, position)
        return found.start() if found else self.end

    def spliced(self, start: int, end: int, new: str) -> "StoredText":
        return replace(self, text=self.text[:start] + new + self.text[end:])

    def without_lines(self, start: int, end: int) -> "StoredText":
        """Less the lines that hold these two positions, and those between."""
        start, end = self.line_start(start), self.line_end(end)
        if following := LINE_END.match(self.text, end):
            return self.spliced(start, following.end(), "")
        before = re.search(rf"(?:{LINE_END.pattern})\Z", self.text[max(0, start - 3) : start])
        return self.spliced(start - len(before[0]) if before else start, end, "")

    def can_hold(self, text: str) -> bool:
        try:
            text.encode(self.codec)
        except UnicodeEncodeError:
            return False
        return True

    def data(self) -> bytes:
        """Raises a Fault unless these bytes would be read back as this text."""
        hint = "Save the file as UTF-8, which holds every letter."
        try:
            data = self.text.encode(self.codec)
        except UnicodeEncodeError as error:
            message = f"{self.name} is stored as {self.codec}, which has no {excerpt(self.text[error.start])}."
            raise Fault(NEEDS_UTF8, message, hint, Source(self.name)) from error
        if not self.codec.startswith("utf"):
            # A code page is guessed from the words in the file, so new words can change the guess.
            problems = Problems()
            read = decode_quietly(data, self.name, problems, self.named_encoding)[0]
            if problems.errors or read != decode_quietly(self.text.encode(), self.name, Problems(), "utf-8")[0]:
                message = f"{self.name} is stored as {self.codec}, and would be misread after this change."
                raise Fault(NEEDS_UTF8, message, hint, Source(self.name))
        return data

    def as_utf8(self) -> "StoredText":
        """With the mark by which spreadsheet programs know it."""
        return StoredText(self.name, "\ufeff" + self.text[self.start :], "utf-8")


def cannot_change(name: str) -> Fault:
    message = f"This change cannot be made in {name} without disturbing something else, so nothing was saved."
    return Fault("cannot-edit", message, "Make it in a text editor.", Source(name))
