"""Everything that the editor's page can ask to be shown. None of it changes a file."""

from typing import Any

from punchboard.draw.model import Page
from punchboard.editor import pickers
from punchboard.editor.cards import page_of, with_longest_text
from punchboard.editor.game_settings import describe_game
from punchboard.editor.layer_view import describe_layers, layer_keys, lifted
from punchboard.editor.table_view import describe_table
from punchboard.editor.target import Target
from punchboard.kit.values import SIZES
from punchboard.preview.pictures import Pictures
from punchboard.problems import Fault

Answer = dict[str, Any]


def face(target: Target, pictures: Pictures) -> Answer:
    """The card on the stage."""
    answer: Answer = {"component": target.component.name, "side": target.side, "card": target.position}
    answer |= {"picture": None, "layers": [], "removed": [], "why": ""}
    if not target.cards:
        return answer | {"why": "There is nothing to print here yet."}
    card, side = target.card, target.side
    answer |= {"cut": card.cut(side, target.component), "piece": card.piece_index}
    if side not in card.faces:
        return answer
    try:
        answer["picture"] = pictures.add(page_of(card.faces[side]))
        answer |= {"file": target.home.file.stored.name, "extends": str(target.layers.own.get("extends", ""))}
        answer |= {"layers": describe_layers(card.origin(side), target.layers), "removed": target.layers.removed()}
    except Fault as fault:
        answer["why"] = f"{fault.message} {fault.hint}"
    return answer | {"byRow": card.origin(side).by_row}


def deck(target: Target, pictures: Pictures) -> Answer:
    kit, component = target.snapshot.kit, target.component
    cards = [
        {"id": card.row.id, "name": card.row.name, "copies": card.piece.copies, "back": "back" in card.faces}
        | {"piece": card.piece_index, "file": card.row.source.file, "line": card.row.source.line}
        for card in target.cards
    ]
    keys = component.traits.keys.keys
    return {
        "component": component.name,
        "components": [[part.name, part.title] for part in kit.components.values()],
        "noun": component.traits.noun if component.traits.cards else "piece",
        "rowsAreCards": component.traits.made_from == "rows",
        "hasBacks": "back" in keys,
        "size": str(target.game.get(("components", component.name, "size")) or "") if "size" in keys else None,
        "sizes": list(SIZES),
        "cards": cards,
        "table": describe_table(target.game, component, target.cards),
        "game": describe_game(target.game, kit, component, target.assets),
        "hasRules": kit.rules is not None,
        "keys": layer_keys(),
    }


def thumbnails(target: Target, pictures: Pictures) -> Answer:
    def draw(position: int) -> Page:
        faces = target.cards[position].faces
        return page_of(faces.get(target.side, faces["front"]))

    return {"pictures": pictures.add_some(draw, [*map(int, target.asked["wanted"])])}


def lift(target: Target, pictures: Pictures) -> Answer:
    drawn = target.card.faces[target.side]
    rest, alone = lifted(target.card.origin(target.side), target.layer)
    return {"rest": pictures.add(page_of(drawn, rest)), "alone": pictures.add(page_of(drawn, alone))}


def longest(target: Target, pictures: Pictures) -> Answer:
    return {"card": with_longest_text(target.cards, target.side, str(target.asked.get("name", "")))}


def choices(target: Target, pictures: Pictures) -> Answer:
    what, kit = target.asked["what"], target.snapshot.kit
    if what == "template":
        return {"choices": pickers.templates(kit, target.component, target.side)}
    return {"choices": pickers.choices(what, str(target.asked.get("words", "")), kit, target.assets)}


def samples(target: Target, pictures: Pictures) -> Answer:
    what, kit = target.asked["what"], target.snapshot.kit

    def draw(name: str) -> Page:
        if what == "template":
            return pickers.template_sample(kit, target.component, target.card, target.side, name)
        return pickers.sample(what, name, kit, target.assets)

    return {"pictures": pictures.add_some(draw, [*map(str, target.asked["wanted"])])}


VIEWS = {view.__name__: view for view in (face, deck, thumbnails, lift, longest, choices, samples)}
