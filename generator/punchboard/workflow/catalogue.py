"""What comes with Punchboard, as names with a line about each."""

from punchboard import bundled


def catalogue(what: str, words: str = "") -> list[tuple[str, str]]:
    """The kits, families, templates, icons, sizes, fonts or words that hold every one of the words."""
    lists = {"kits": _kits, "templates": _templates, "icons": _icons, "sizes": _sizes, "fonts": _fonts, "words": _words}
    return holding({**lists, "families": _families}[what](), words)


def holding(entries: list[tuple[str, str]], words: str) -> list[tuple[str, str]]:
    wanted = words.casefold().replace("-", " ").split()
    return [entry for entry in entries if all(word in " ".join(entry).casefold() for word in wanted)]


def _kits() -> list[tuple[str, str]]:
    from punchboard.kit.fields import kit_scope
    from punchboard.kit.load import load_kit

    entries = []
    for name in bundled.kit_names():
        kit = load_kit(bundled.KITS / name)
        variants = "".join(f"; variant {variant}" for variant in kit.settings.get("variants", ()))
        entries.append(
            (name, f"{kit.title}, for {kit_scope(kit)['game']['players']} players{variants}".replace("–", "-"))
        )
    return entries


def _families() -> list[tuple[str, str]]:
    from punchboard.play.families import FOLDER, family_names

    texts = {name: (FOLDER / f"{name}.yaml").read_text(encoding="utf-8") for name in family_names()}
    return [(name, text.partition("\n")[0].lstrip("# ")) for name, text in texts.items()]


def _templates() -> list[tuple[str, str]]:
    from punchboard.draw.templates.library import built_in_names, built_in_text

    return [(name, built_in_text(name).partition("\n")[0].lstrip("# ")) for name in built_in_names()]


def _icons() -> list[tuple[str, str]]:
    return [(name, "") for name in sorted(bundled.icon_names())]


def _fonts() -> list[tuple[str, str]]:
    return [(name, "") for name in bundled.FONT_NAMES]


def _words() -> list[tuple[str, str]]:
    """As lines to paste under `words` in game.yaml."""
    from punchboard.kit.own_words import phrases

    return [(f'"{phrase}": "{phrase}"', "") for phrase in phrases()]


def _sizes() -> list[tuple[str, str]]:
    from punchboard.kit.values import PAPER_SIZES, SIZES
    from punchboard.sheets.options import PAPERS

    groups = (("card", SIZES), ("sheet", PAPER_SIZES), ("paper", PAPERS))
    return [(name, f"{what}, {w:g} x {h:g} mm") for what, sizes in groups for name, (w, h) in sizes.items()]
