"""The benchmark's decks: cards_N.csv, each of N different poker cards over 20 shared pictures."""

import csv
import random
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

WORDS = """draw discard two cards gain three gold each opponent loses one life until end of turn
move your pawn to an adjacent space reveal the top card from deck if it is a beast you may
attack again otherwise place token on any forest river or mountain and score points"""
FIRST = ("Amber", "Brave", "Cursed", "Dread", "Elder", "Frost", "Gilded", "Hollow", "Iron", "Jade")
SECOND = ("Archer", "Beacon", "Cavern", "Drake", "Envoy", "Forge", "Golem", "Herald", "Idol", "Knight")


def picture(rng: random.Random) -> Image.Image:
    def colour() -> tuple[int, ...]:
        return tuple(rng.randrange(256) for _ in range(3))

    fade = Image.linear_gradient("L").resize((600, 400))
    image = Image.composite(Image.new("RGB", fade.size, colour()), Image.new("RGB", fade.size, colour()), fade)
    pen = ImageDraw.Draw(image)
    for _ in range(60):
        x, y, r = rng.randrange(600), rng.randrange(400), rng.randrange(8, 70)
        pen.ellipse((x - r, y - r, x + r, y + r), fill=colour())
    return image.filter(ImageFilter.GaussianBlur(1.5))


def write(folder: Path, counts: Iterable[int] = (500, 5000)) -> None:
    (folder / "art").mkdir(parents=True, exist_ok=True)
    rng, words = random.Random(1), WORDS.split()
    for n in range(20):
        picture(rng).save(folder / f"art/pic{n:02}.png")
    for count in counts:
        rng = random.Random(2)
        with (folder / f"cards_{count}.csv").open("w", newline="", encoding="utf-8") as file:
            table = csv.writer(file)
            table.writerow(["name", "cost", "text", "art"])
            for n in range(count):
                text = " ".join(rng.choices(words, k=rng.randint(25, 40))).capitalize() + "."
                name = f"{rng.choice(FIRST)} {rng.choice(SECOND)} {n + 1}"
                table.writerow([name, rng.randint(1, 9), text, f"art/pic{n % 20:02}.png"])
