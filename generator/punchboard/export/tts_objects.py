"""Tabletop Simulator's objects, as its saved files hold them."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from punchboard.pieces.model import Face

UNIT = 29.0  # mm to a unit of the table, which leaves a poker card at the game's own size
# About how large each object is at a scale of 1, in mm.
_CARD_HEIGHT, _TILE_SIDE, _FIGURE_WIDTH, _DIE_SIDE, _BAG_SIDE = 88.9, 2 * UNIT, UNIT, 0.8 * UNIT, 3 * UNIT
_TOKEN_SIDE = 3.7 * UNIT
_GAP, _ROW = 15.0, 700.0
_TILE_TYPES = {"square": 0, "hex": 1, "round": 2}
_CARDBOARD, _DICE = 3, 2  # a model's material, and its type
_NO_MARKUP = str.maketrans("[]", "()")  # the game reads [b] and [ff0000] in a name as formatting


class TtsObject(NamedTuple):
    """An object that has no place or GUID yet."""

    kind: str
    name: str
    room: tuple[float, float]  # that it takes on the table, in mm
    scale: tuple[float, float]  # along the table, and upwards
    keys: dict[str, Any]
    contents: "Sequence[TtsObject]" = ()
    face_down: bool = False
    turn: int = 0  # degrees clockwise, as seen from above
    other_state: "TtsObject | None" = None  # what it becomes when a player switches it


def sheet(faces: str, back: str, grid: tuple[int, int], unique_backs: bool) -> dict[str, Any]:
    """A hidden card shows its back, so the last slot is free for a card."""
    keys = {"FaceURL": faces, "BackURL": back, "NumWidth": grid[0], "NumHeight": grid[1]}
    return {**keys, "BackIsHidden": True, "UniqueBack": unique_backs, "Type": 0}


def card(name: str, size: tuple[float, float], number: int, slot: int, sheet: dict[str, Any]) -> TtsObject:
    keys = {"CardID": 100 * number + slot, "CustomDeck": {str(number): sheet}, "Hands": True, "HideWhenFaceDown": True}
    return TtsObject("Card", name, size, (size[1] / _CARD_HEIGHT, 1), keys)


def deck(name: str, cards: Sequence[TtsObject]) -> TtsObject:
    """The game has no deck of one card."""
    if len(cards) == 1:
        return cards[0]
    sheets = {number: sheet for card in cards for number, sheet in card.keys["CustomDeck"].items()}
    keys = {"DeckIDs": [card.keys["CardID"] for card in cards], "CustomDeck": sheets, "HideWhenFaceDown": True}
    return TtsObject("DeckCustom", name, cards[0].room, cards[0].scale, keys, contents=cards, face_down=True)


def is_pointed(size: tuple[float, float]) -> bool:
    """Whether a hex of this size has a corner at its top. The game's tile is flat there, so our image is turned."""
    return size[0] <= size[1]


def tile(name: str, face: Face, front: str, back: str) -> TtsObject:
    size, turn = (face.width, face.height), 0
    if face.shape == "hex":
        turn = -90 if is_pointed(size) else 0  # which brings its turned image upright again
        size = (max(size), max(size))
    keys = {**_tile_image(front, back, face.shape), "HideWhenFaceDown": True}
    return TtsObject("Custom_Tile", name, size, (min(size) / _TILE_SIDE, 1), keys, turn=turn)


def board(name: str, size: tuple[float, float], front: str) -> TtsObject:
    """A tile, because the game's own board adds a wooden frame."""
    keys = {**_tile_image(front, "", "square"), "Locked": True, "Tooltip": False}
    return TtsObject("Custom_Tile", name, size, (min(size) / _TILE_SIDE, 1), keys)


def figure(name: str, face: Face, front: str, back: str) -> TtsObject:
    scale = face.width / _FIGURE_WIDTH
    return TtsObject("Figurine_Custom", name, (face.width, face.width), (scale, scale), _image(front, back, {}))


def die(name: str, side: float, faces: str) -> TtsObject:
    scale = side / _DIE_SIDE
    return TtsObject("Custom_Dice", name, (side, side), (scale, scale), _image(faces, "", {"CustomDice": {"Type": 1}}))


def token(name: str, side: float, front: str, back: str = "") -> TtsObject:
    """The game cuts it to the shape of its square image. It has only one, so its back is a second state."""
    form = {"Thickness": 0.1, "MergeDistancePixels": 5, "StandUp": False, "Stackable": False}
    keys, other = _image(front, "", {"CustomToken": form}), token(name, side, back) if back else None
    return TtsObject("Custom_Token", name, (side, side), (side / _TOKEN_SIDE, 1), keys, other_state=other)


def modelled_die(name: str, across: float, mesh: str, picture: str, results: list[dict[str, Any]]) -> TtsObject:
    """Its mesh is at its true size."""
    model = {"MeshURL": mesh, "DiffuseURL": picture, "NormalURL": "", "ColliderURL": mesh, "Convex": True}
    keys = {"CustomMesh": {**model, "MaterialIndex": _CARDBOARD, "TypeIndex": _DICE}, "RotationValues": results}
    return TtsObject("Custom_Model", name, (across, across), (1, 1), keys)


def bag(name: str, contents: Sequence[TtsObject]) -> TtsObject:
    return TtsObject("Bag", name, (_BAG_SIDE, _BAG_SIDE), scale=(1, 1), keys={}, contents=contents)


def _image(front: str, back: str, more: dict[str, Any]) -> dict[str, Any]:
    return {"CustomImage": {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1, "WidthScale": 0, **more}}


def _tile_image(front: str, back: str, shape: str) -> dict[str, Any]:
    form = {"Type": _TILE_TYPES[shape], "Thickness": 0.1, "Stackable": False, "Stretch": True}
    return _image(front, back, {"CustomTile": form})


def saved_object(title: str, components: Sequence[Sequence[TtsObject]], credit: str) -> dict[str, Any]:
    things = [thing for component in components for thing in component]
    guids = (f"{number:06x}" for number in count(0xA00000))
    states = [_state(thing, place, guids) for thing, place in zip(things, _places(things), strict=True)]
    for state in states:
        state["Description"] = credit.translate(_NO_MARKUP)
    return {"SaveName": title, "GameMode": title, "Note": credit, "ObjectStates": states}


def _places(things: Sequence[TtsObject]) -> list[tuple[float, float]]:
    """Their centres: in rows, none upon another, about the middle of the table."""
    centres = []
    x = y = depth = widest = 0.0
    for width, height in (thing.room for thing in things):
        if x and x + width > _ROW:
            x, y, depth = 0, y + depth + _GAP, 0
        centres.append((x + width / 2, y + height / 2))
        x, depth, widest = x + width + _GAP, max(depth, height), max(widest, x + width)
    return [((across - widest / 2) / UNIT, ((y + depth) / 2 - down) / UNIT) for across, down in centres]


def _state(thing: TtsObject, place: tuple[float, float], guids: Iterator[str]) -> dict[str, Any]:
    flat, tall = (round(factor, 4) for factor in thing.scale)
    position = {"posX": round(place[0], 3), "posY": 1 if thing.keys.get("Locked") else 2, "posZ": round(place[1], 3)}
    rotation = {"rotX": 0, "rotY": 180 + thing.turn, "rotZ": 180 if thing.face_down else 0}
    state = {
        "GUID": next(guids),
        "Name": thing.kind,
        "Transform": {**position, **rotation, "scaleX": flat, "scaleY": tall, "scaleZ": flat},
        "Nickname": thing.name.translate(_NO_MARKUP),
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        **thing.keys,
    }
    if thing.other_state:
        state["States"] = {"2": _state(thing.other_state, place, guids)}
    if thing.contents:
        state["ContainedObjects"] = [_state(inner, place, guids) for inner in thing.contents]
    return state
