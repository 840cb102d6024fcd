"""The front cover: the kit's own template, or ours with the real components laid out on it."""

from punchboard import bundled
from punchboard.draw import geometry
from punchboard.draw.model import Box, Group, Item
from punchboard.draw.templates.library import BUILT_IN
from punchboard.draw.templates.surface import Surface
from punchboard.kit.nodes import Node
from punchboard.kit.yaml_reader import parse_yaml
from punchboard.pieces.context import PieceContext
from punchboard.rulebook.artwork import Artwork, back_of, fanned, side_by_side
from punchboard.rulebook.document import Drawn


def cover(context: PieceContext, artwork: Artwork, own: Node | None, box: Box) -> Group:
    kit, node = context.kit, own
    if node is None:
        text = (bundled.TEMPLATES / "rulebook" / "cover.yaml").read_text(encoding="utf-8")
        node = parse_yaml(text, BUILT_IN + "cover", context.problems)
    surface = Surface(box.width, box.height)
    cells: dict[str, object] = {"name": kit.title, "extras": (), "tint": "primary"}
    cells["has_bold"] = not context.assets.fonts.family("title").style(True, False).thicken
    if own is None:
        cells["facts"] = _facts(context)
    items: list[Item] = [context.bind(context.template(node), surface).draw(cells, kit.source, "The cover")]
    if own is None:
        items += _display(
            context, artwork, Box(0.06 * box.width, 0.33 * box.height, 0.88 * box.width, 0.55 * box.height)
        )
    return Group(tuple(items), geometry.translation(box.x, box.y), geometry.rectangle(surface.box, 0 if own else 3))


def _facts(context: PieceContext) -> str:
    own_words, players = context.assets.own_words, context.scope["game"]["players"]
    for_whom = own_words("{count} player" if players == 1 else "{count} players", count=players) if players else ""
    return "  ·  ".join(filter(None, (own_words("Rulebook"), for_whom, context.kit.version)))


def _display(context: PieceContext, artwork: Artwork, box: Box) -> list[Item]:
    """The board behind, a hand of cards before it, and the small pieces in front."""

    def of(role: str) -> list[str]:
        return [name for name in artwork.pieces if context.kit.components[name].traits.on_cover == role]

    def part(x: float, y: float, width: float, height: float) -> Box:
        return Box(box.x + x * box.width, box.y + y * box.height, width * box.width, height * box.height)

    decks, small = of("hand")[:3], of("token")[:8] or of("spare")[:8]
    boards = [face for name in of("backdrop")[:1] for face in artwork.samples(name, 1)]
    cards = [back for name in decks[:1] if (back := back_of(next(iter(artwork.pieces[name].values()))))]
    cards += [face for name in decks for face in artwork.samples(name, 4 // len(decks))]
    tokens = [face for name in small for face in artwork.samples(name, max(1, 8 // len(small)))]
    depth = 0.84 if tokens else 1
    items: list[Item] = []
    for face in boards:
        items.append(_placed(artwork.cut_out(face), part(0.03, 0.02, 0.94, (0.78 if cards else 0.95) * depth), -3))
    if cards:
        hand = fanned([artwork.cut_out(face) for face in cards], 12, 1.9)
        items.append(_placed(hand, part(0.08, 0.48 * depth, 0.84, 0.52 * depth) if boards else part(0, 0, 1, depth)))
    if tokens:
        room = part(0.04, 0.87, 0.92, 0.13) if boards or cards else part(0.1, 0.1, 0.8, 0.8)
        items.append(
            _placed(side_by_side([artwork.cut_out(face) for face in tokens], room.width, room.height, True), room)
        )
    return items


def _placed(art: Drawn, box: Box, degrees: float = 0) -> Group:
    art = art.within(box.width, box.height, 1.4)
    return Group((art.group,), geometry.placement(art.width, art.height, box, degrees))
