"""The playability report as one page, which needs no network and runs no script."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from itertools import zip_longest
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from punchboard import bundled
from punchboard.draw.assets import Assets
from punchboard.kit.model import Kit
from punchboard.pieces.context import PieceContext
from punchboard.play.report import PlayReport, percent, players_in_words
from punchboard.problems import Fault, Problems, counted, worst_first
from punchboard.report import charts, theme, words
from punchboard.report.heat import heat_maps

# Controls, the overrides that reverse the text after them, and the halves that UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff]")


def report_html(
    kit: Kit | None, report: PlayReport, *, where: str = "", witness_files: Sequence[Path] | None = None
) -> str:
    """`kit` is None if it could not be read. Save the page as UTF-8.

    The replay commands name the kit as `where`, and the witnesses as `witness_files`: by default, the kit's name
    and the files that `check` saves under `output`. If the list is empty, there are no commands.
    """
    context = _context(kit)
    assets = context.assets if context else Assets.bare()
    colours, templates = theme.colours(assets.palette), _templates()
    title = (kit.title or kit.name) if kit else "Unreadable kit"
    commands = words.replay_commands(kit, report.witnesses, where, witness_files) if kit else []
    icon = kit.settings.get("theme", {}).get("icon", "") if kit else ""
    emblem, emblem_credit = theme.emblem(assets, icon, colours["accent"])
    maps = list(heat_maps(context, report.results)) if context else []
    credits = {emblem_credit, *(heat_map.credit for heat_map in maps)}
    body = templates.get_template("body.html").render(
        kit=kit,
        title=title,
        report=report,
        meaning=words.meaning(kit, report),
        emblem=emblem,
        problems=worst_first(report.problems),
        games=list(zip(report.results, charts.histograms(report.results), strict=True)),
        events=sorted({name for result in report.results for name in result.events}),
        maps=maps,
        witnesses=list(zip_longest(report.witnesses, commands)),
        credit="".join(sorted(credits)),
    )
    style = templates.get_template("style.css").render(colours=colours, faces=theme.faces(assets, body))
    digest = b64encode(sha256(style.encode("utf-8")).digest()).decode("ascii")
    page = templates.get_template("page.html").render(title=title, report=report, body=body, style=style, digest=digest)
    return _UNPRINTABLE.sub("\ufffd", page)


def _context(kit: Kit | None) -> PieceContext | None:
    """Its problems are dropped: the report already has them."""
    try:
        return PieceContext(kit, Problems()) if kit else None
    except Fault:
        return None


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(bundled.TEMPLATES / "report", encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"percent": percent, "players": players_in_words, "rate": words.rate}
    templates.filters |= {"counted": counted, "headline": words.headline, "n": "{:.2f}".format}
    templates.filters |= {"wins": charts.wins, "endings": charts.endings, "decks": charts.decks}
    return templates
