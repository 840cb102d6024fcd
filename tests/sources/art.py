"""Finished art, made on the spot. Each card is one colour with a white panel, and its bleed is red."""

from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tests.printed import Printed, run

RED, NAVY = (255, 0, 0), (0, 0, 102)
A4 = (210, 297)


def colour(number):
    return 51 * (number % 4), 102 + 51 * (number // 4 % 3), 51 + 102 * (number % 3)


def picture(path, fill=NAVY, size=(750, 1050), bleed=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    image = Image.new("RGB", size, RED)
    image.paste(fill, (bleed, bleed, size[0] - bleed, size[1] - bleed))
    image.save(path, compress_level=1)
    return path


def folder_of(path, *names, size=(500, 700)):
    """The first picture has colour(1), and so on."""
    for number, name in enumerate(names, 1):
        picture(path / name, colour(number), size)
    return path


class Pdf(Canvas):
    """Drawn in mm from the bottom left."""

    def __init__(self, path, page=A4):
        super().__init__(str(path), pagesize=(page[0] * mm, page[1] * mm))
        self.page = page

    def box(self, fill, x, y, width, height):
        self.setFillColorRGB(*(part / 255 for part in fill))
        self.rect(x * mm, y * mm, width * mm, height * mm, stroke=0, fill=1)

    def card(self, number, x, y, size=(63, 88), bleed=0):
        """Number 0 is a back."""
        if bleed:
            self.box(RED if number else NAVY, x - bleed, y - bleed, size[0] + 2 * bleed, size[1] + 2 * bleed)
        self.box(colour(number) if number else NAVY, x, y, *size)
        if number:
            self.box((255, 255, 255), x + 6, y + 6, size[0] - 12, 20)
            self.setFillGray(0)
            self.drawString((x + 10) * mm, (y + 14) * mm, f"Card {number}")
        else:
            self.circle((x + size[0] / 2) * mm, (y + size[1] / 2) * mm, 12 * mm)

    def sheet(self, numbers, grid=(3, 3), size=(63, 88), gap=0, bleed=0, marks=False, mirrored=False):
        width, height = (count * (length + gap) - gap for count, length in zip(grid, size, strict=True))
        left, foot = (self.page[0] - width) / 2, (self.page[1] - height) / 2
        xs = [left + column * (size[0] + gap) for column in range(grid[0])][:: -1 if mirrored else 1]
        ys = [foot + row * (size[1] + gap) for row in range(grid[1])][::-1]
        for at, number in enumerate(numbers):
            self.card(number, xs[at % grid[0]], ys[at // grid[0]], size, bleed)
        self.setLineWidth(0.25)
        for out in (bleed + 1, bleed + 3) if marks else ():
            for x in (edge + side for edge in xs for side in (0, size[0])):
                for y in (foot - out - 2, foot + height + out):
                    self.line(x * mm, y * mm, x * mm, (y + 2) * mm)
            for y in (edge + side for edge in ys for side in (0, size[1])):
                for x in (left - out - 2, left + width + out):
                    self.line(x * mm, y * mm, (x + 2) * mm, y * mm)
        self.showPage()


def build(tmp_path, *words):
    """What was printed, and what was said."""
    out = tmp_path / f"out-{len(list(tmp_path.glob('out-*')))}"
    result = run("build", *words, "--out", out, "--marks", "none")
    assert result.exit_code == 0, result.stderr
    (folder,) = out.iterdir()
    return Printed(folder), result.stderr


def refusal(tmp_path, *words):
    result = run("build", *words, "--out", tmp_path / "refused")
    assert result.exit_code == 1 and not (tmp_path / "refused").exists(), result.stderr
    return result.stderr


def fronts(printed):
    return [entry for entry in printed.pieces if entry["face"] == "front"]


def names(printed):
    return [entry["name"] for entry in fronts(printed)]


def rim(printed, id=None, face="front"):
    """The colours found 0.7 mm inside the corners of the cut."""
    image = printed.image(id, face, per_mm=3)
    return {image.getpixel((x, y)) for x in (2, image.width - 3) for y in (2, image.height - 3)}


def sizes(printed):
    return {tuple(sorted(round(length, 1) for length in entry["box"][2:])) for entry in fronts(printed)}
