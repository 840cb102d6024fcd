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
    stationery = Stationery(kit)
    commands = words.replay_commands(kit, report.witnesses, where, witness_files) if kit else []
    maps = list(heat_maps(stationery.context, report.results)) if stationery.context else []
    return stationery.html(
        "body.html",
        report.verdict,
        {heat_map.credit for heat_map in maps},
        report=report,
        meaning=words.meaning(kit, report),
        problems=worst_first(report.problems),
        games=list(zip(report.results, charts.histograms(report.results), strict=True)),
        events=sorted({name for result in report.results for name in result.events}),
        maps=maps,
        witnesses=list(zip_longest(report.witnesses, commands)),
    )


class Stationery:
    """A page in a kit's colours and fonts."""

    def __init__(self, kit: Kit | None) -> None:
        self._kit, self.context = kit, _context(kit)

    def html(self, template: str, subject: str, credits: set[str], more_style: str = "", **values: object) -> str:
        """`values` go to the template of the body."""
        kit, templates = self._kit, _templates()
        assets = self.context.assets if self.context else Assets.bare()
        colours = theme.colours(assets.palette)
        title = (kit.title or kit.name) if kit else "Unreadable kit"
        icon = kit.settings.get("theme", {}).get("icon", "") if kit else ""
        emblem, emblem_credit = theme.emblem(assets, icon, colours["accent"])
        credit = "".join(sorted({emblem_credit, *credits}))
        body = templates.get_template(template).render(kit=kit, title=title, emblem=emblem, credit=credit, **values)
        style = templates.get_template("style.css").render(colours=colours, faces=theme.faces(assets, body))
        style += templates.get_template(more_style).render() if more_style else ""
        digest = b64encode(sha256(style.encode("utf-8")).digest()).decode("ascii")
        page = templates.get_template("page.html")
        return _UNPRINTABLE.sub(
            "\ufffd", page.render(title=title, subject=subject, body=body, style=style, digest=digest)
        )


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
