"""Redraws docs/images from real output. Run it with `make pictures`."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

import punchboard
from punchboard.kit.path_data import rings, signed_area
from punchboard.pieces.context import PieceContext
from punchboard.pieces.make import make_pieces
from punchboard.pieces.model import Piece
from punchboard.problems import Problems

DOCS = Path(__file__).parent
STARTER = DOCS.parent / "templates" / "starters" / "deckbuilder"
TABLE = (236, 230, 219)
PT = 25.4 / 72


class Printed:
    """A kit printed on paper that takes its board whole."""

    def __init__(self, kit: str | Path, out: str) -> None:
        self.files = {
            path.name: path.read_bytes() for path in punchboard.build(punchboard.load(kit), out, paper="600x450")
        }
        self.entries = json.loads(self.files["manifest.json"])["pieces"]
        self.sheets = pypdfium2.PdfDocument(self.files["kit.pdf"])

    def designs(self, face: str, component: str = "") -> list[dict]:
        wanted = [entry for entry in self.entries if entry["face"] == face and component in ("", entry["component"])]
        return sorted({entry["digest"]: entry for entry in wanted}.values(), key=lambda entry: entry["page"])

    def piece(self, entry: dict, per_mm: float) -> Image.Image:
        page = self.sheets[entry["page"] - 1]
        x, y, width, height = (length / PT for length in entry["box"])
        inset = 0.4 / PT  # inside the cut marks' lines
        crop = (x, page.get_height() - y - height, page.get_width() - x - width, y)
        image = page.render(scale=2 * per_mm * PT, crop=[edge + inset for edge in crop]).to_pil()
        return image.rotate(entry["rotation"], expand=True).reduce(2)


def lay(table: Image.Image, piece: Image.Image, x: float, y: float, turn: float = 0) -> None:
    """Put a piece's centre here, with a soft shadow."""
    padded = Image.new("RGBA", (piece.width + 40, piece.height + 40))
    padded.paste(piece, (20, 20))
    padded = padded.rotate(turn, Image.Resampling.BICUBIC, expand=True)
    left, top = round(x - padded.width / 2), round(y - padded.height / 2)
    shadow = padded.getchannel("A").filter(ImageFilter.GaussianBlur(5)).point(lambda alpha: alpha // 3)
    table.paste((40, 30, 20), (left + 2, top + 4), shadow)
    table.paste(padded, (left, top), padded)


def kits(out: str) -> Image.Image:
    table = Image.new("RGB", (1600, 740), TABLE)
    bananama, toughest, goose = (Printed(name, out) for name in ("bananama", "toughest", "goose"))
    for number, (kit, board) in enumerate([(bananama, "map"), (toughest, "track"), (goose, "track")]):
        lay(table, kit.piece(kit.designs("front", board)[0], 1.02), 272 + 530 * number, 215)
    cards = {entry["name"]: entry for entry in toughest.designs("front", "situations")}
    hand = [
        *toughest.designs("back", "situations"),
        *(cards[name] for name in ("Grenade", "Helicopter", "Hired Gun", "Paperwork")),
        toughest.designs("front", "missions")[3],
    ]
    for number, entry in enumerate(hand):
        lay(table, toughest.piece(entry, 2.9), 118 + 168 * number, 560 + 4 * (number - 2.5) ** 2, 5 - 2 * number)
    for number, (name, page) in enumerate([("goose", 0), ("bananama", 0), ("toughest", 3)]):
        book = next(path for path in punchboard.build(punchboard.load(name), out) if path.name == "rulebook.pdf")
        image = pypdfium2.PdfDocument(book.read_bytes())[page].render(scale=1.36).to_pil().reduce(4)
        lay(table, image, 1195 + 142 * number, 572, 3 - 3 * number)
    return table


def cut_out(piece: Piece, pixels: tuple[int, int]) -> Image.Image:
    """White where the piece is."""
    cut = Image.new("L", (4 * pixels[0], 4 * pixels[1]))
    across, down = cut.width / piece.front.width, cut.height / piece.front.height
    for ring in reversed(rings(piece.outline, steps=24)):
        ImageDraw.Draw(cut).polygon([(x * across, y * down) for x, y in ring], fill=255 * (signed_area(ring) > 0))
    return cut.reduce(4)


def templates(out: str) -> Image.Image:
    gallery, table = Printed(DOCS / "gallery", out), Image.new("RGB", (1600, 3000), TABLE)
    entries = [
        entry for entry in gallery.designs("front") + gallery.designs("back") if entry["name"] not in ("2", "3", "4")
    ]
    kit = punchboard.load(DOCS / "gallery")
    pieces = make_pieces(PieceContext(kit, Problems()), kit.components.values())
    shapes = {(piece.component, piece.id): piece for piece in pieces if piece.front.shape != "square"}
    x, y, tallest = 20, 20, 0
    for entry in sorted(entries, key=lambda entry: sorted(entry["box"][2:]) != [63.5, 88.9]):
        piece = gallery.piece(entry, 3.1 if max(entry["box"][2:]) < 100 else 2.4)
        if entry["face"] == "front" and (shaped := shapes.get((entry["component"], entry["id"]))):
            piece.putalpha(cut_out(shaped, piece.size))
        if x + piece.width > table.width - 20:
            x, y, tallest = 20, y + tallest + 24, 0
        lay(table, piece, x + piece.width / 2, y + piece.height / 2)
        x, tallest = x + piece.width + 24, max(tallest, piece.height)
    return table.crop((0, 0, table.width, y + tallest + 24))


def editor(out: str) -> Image.Image:
    command, kit = [sys.executable, "-m", "punchboard"], str(Path(out) / "cloudport")
    subprocess.run([*command, "new", kit, "--from", str(STARTER)], check=True, capture_output=True)
    serving = [*command, "edit", kit, "--no-open", "--port", "0"]
    with subprocess.Popen(serving, stderr=subprocess.PIPE, encoding="utf-8") as server, sync_playwright() as playwright:
        try:
            program = os.environ.get("PUNCHBOARD_BROWSER") or shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=program)
            page = browser.new_page(viewport={"width": 1280, "height": 780}, device_scale_factor=1.25)
            page.set_default_timeout(300_000)
            page.goto(next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))))
            page.get_by_role("option", name="Sky Pirate").click()
            page.get_by_role("option", name="Text", exact=True).click()
            page.wait_for_selector("#verdict-word.playable")
            page.wait_for_selector("#status:not(.busy)")
            page.mouse.move(0, 0)
            return Image.open(io.BytesIO(page.screenshot()))
        finally:
            server.terminate()


def main() -> None:
    (DOCS / "images").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as out:
        for draw in (kits, templates, editor):
            draw(out).save(DOCS / "images" / f"{draw.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
