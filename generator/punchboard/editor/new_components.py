"""A further deck or set of pieces, with a table of its own to fill in."""

from punchboard.editor.game_file import GameFile
from punchboard.editor.uploads import file_stem, store
from punchboard.kit.tables.names import slug
from punchboard.problems import Fault, excerpt

# The kinds that the page offers, each with its first table. The mark tells spreadsheet programs that it is UTF-8.
FIRST_TABLES = {
    "deck": "\ufeffname,count,type,cost,art,text\nNew card,1,,,,\n",
    "counters": "\ufeffname,count,art,value,color\nCoin,10,two-coins,1,\n",
    "standups": "\ufeffname,count,art,color\nHero,1,meeple,\n",
    "die": "",
    "box": "",
}


def add_component(game: GameFile, kind: str, title: str) -> str:
    """Gives its name."""
    name, table = slug(title), FIRST_TABLES[kind]
    if not name or game.get(("components", name)) is not None:
        raise Fault("bad-value", f"{excerpt(title)} cannot be the name of another component.", "Choose a new one.")
    keys = {"kind": kind, "title": title}
    if table:
        keys["data"] = store(game.draft, file_stem(title), ".csv", table.encode())
    game.set(("components", name), keys)
    return name
