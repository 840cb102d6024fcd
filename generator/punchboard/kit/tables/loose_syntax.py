"""Mends the slips of YAML, JSON and XML that was typed by hand. Every line keeps its number."""

import html
import json
import re
from html.entities import html5

from punchboard.lazy_patterns import lazy_pattern

_ENTRY = lazy_pattern(r"(?P<indent> *(?:- +)*)(?P<key>[\w][\w '-]{0,60}: +)?(?P<value>\S(?:.*\S)?)\s*")
_QUOTED = lazy_pattern(r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?P<after>.*)""")
_APOSTROPHES = lazy_pattern(r"^'((?:[^']|(?<=\w)'(?=\w))*)'$")
_COLOUR = lazy_pattern(r"#(?:[0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_BLOCK = lazy_pattern(r"[|>][-+\d]{0,2}(?: +#.*)?")
_SYMBOL_THEN_WORDS = lazy_pattern(r"[{\[][^:,{}\[\]]*[}\]]+ *[^\s#,}\]]")
_JSON_TOKEN = lazy_pattern(r'"(?:[^"\\\n]++|\\.)*+"|[\w.+-]++|\S')
_CURLY_KEY = lazy_pattern(r"[{,]\s*[“„]\w+[”“]:")
_CURLY_DELIMITER = lazy_pattern(r"(?:[{\[,]\s*|(?<=[”“]): *)[“„]|[”“](?=\s*[:,}\]]| *\r?\n)")
_SCRIPT = lazy_pattern(r"\A\s*(?:export +default|(?:export +)?(?:const|let|var) +\w+ *=|module\.exports *=) *|;\s*\Z")
_XML_SLIP = lazy_pattern(
    r"(?s)<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--(?P<comment>.*?)(?:-->|\Z)|&(?:(?P<entity>\w{1,32};)|(?!#))|<(?=[\s\d=])"
)


def with_signs_escaped(xml: str) -> str:
    """A bare & or <, an entity of HTML's, and a comment with -- in it."""

    def mended(found: re.Match[str]) -> str:
        if found["comment"] is not None and found[0].endswith("-->"):
            has_dashes = "--" in found["comment"] or found["comment"].endswith("-")
            return "\n" * found[0].count("\n") if has_dashes else found[0]
        if found[0].startswith("<!") or found["entity"] in ("amp;", "lt;", "gt;", "quot;", "apos;"):
            return found[0]
        return html.escape(html5.get(found["entity"] or "", found[0])).replace("\n", " ")

    return _XML_SLIP.sub(mended, xml)


def with_text_quoted(yaml: str) -> str:
    """Quotes the values that YAML would choke on, such as `Choose one: draw` and `"Run!" - Ada`."""
    lines = yaml.split("\n")
    block_indent: int | None = None
    for number, line in enumerate(lines):
        line = lines[number] = line if block_indent is not None else _with_spaces(line)
        entry = _ENTRY.fullmatch(line) if len(line) < 5000 else None
        if not entry or (block_indent is not None and len(line) - len(line.lstrip()) > block_indent):
            continue
        if entry["value"].startswith("//") and not (entry["key"] or "-" in entry["indent"]):
            lines[number] = line.replace("//", "#", 1)  # another language's comment
            continue
        block_indent = len(entry["indent"]) if _BLOCK.fullmatch(entry["value"]) else None
        if (entry["key"] or "-" in entry["indent"]) and _needs_quotes(entry["value"], keyed=bool(entry["key"])):
            words = _APOSTROPHES.sub(r"\1", entry["value"])
            lines[number] = line[: entry.start("value")] + json.dumps(words, ensure_ascii=False)
    return "\n".join(lines)


def _with_spaces(line: str) -> str:
    words = line.lstrip(" \t")
    return line[: len(line) - len(words)].replace("\t", "  ") + words


def _needs_quotes(value: str, keyed: bool) -> bool:
    if quoted := _QUOTED.fullmatch(value):
        return quoted["after"].strip()[:1] not in ("", "#", ":", ",", "}", "]")
    if value.startswith("#"):
        return keyed and _COLOUR.fullmatch(value) is not None
    if value.startswith(("{", "[")):
        return _SYMBOL_THEN_WORDS.match(value) is not None
    if value.startswith(("@", "`", "%", "**")) or (value.startswith("*") and " " in value.partition(" #")[0].strip()):
        return True
    words = value.partition(" #")[0]
    return keyed and not value.startswith(("&", '"', "'")) and (": " in words or words.endswith(":"))


def _with_quote_closed(line: str) -> str:
    """JSON's text cannot run on to another line, so it ends before the brackets and comma that end this one."""
    if re.sub(r"\\.", "", line).count('"') % 2 == 0:
        return line
    words = line.rstrip("]}, \r")
    return f'{words}"{line[len(words) :]}'


def with_commas(text: str) -> str:
    """JSON with the commas and closing quotes that were forgotten, and without the JavaScript round it."""
    text = _SCRIPT.sub(lambda found: "\n" * found[0].count("\n"), text)
    if _CURLY_KEY.search(text):  # a word processor's
        text = _CURLY_DELIMITER.sub(lambda found: f'{found[0][:-1]}"', text)
    text = "\n".join(map(_with_quote_closed, text.split("\n")))
    parts, done = [], 0
    tokens = list(_JSON_TOKEN.finditer(text))
    for position, token in enumerate(tokens[1:-1], 1):
        before, after = tokens[position - 1], tokens[position + 1]
        stands_apart = "\n" in text[before.end() : token.start()] or after[0] == ":" or token[0] == "{"
        if stands_apart and token[0][0] in '"{[' and (before[0][-1] in '"}]' or before[0][-1].isalnum()):
            parts.append(text[done : before.end()])
            done = before.end()
    return ",".join([*parts, text[done:]])
