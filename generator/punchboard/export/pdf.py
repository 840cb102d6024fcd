"""Drawings as PDF: text stays text, art stays vector, and whatever repeats is stored once."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from punchboard.draw import geometry
from punchboard.draw.fonts import Font, Shaped
from punchboard.draw.model import PT, Box, Colour, Glyphs, Gradient, Group, Item, Matrix, Outline, Page, Path, Picture
from punchboard.export.decimals import decimals
from punchboard.export.pdf_fonts import EmbeddedFont
from punchboard.export.pdf_objects import PdfDocument
from punchboard.export.pdf_paint import pen, rgb, shading, traced, without_empty_sides
from punchboard.export.pdf_pictures import EmbeddedPicture, finish_pictures

_WORTH_A_FORM = 400  # characters of drawing commands
_ROUNDED_BOX = 10  # segments
_EVERYWHERE = [-16000, -16000, 16000, 16000]
# For a page that may hold transparency. Without it a printer blends in its own inks, and the page's colours shift.
_BLENDED_IN_RGB = {"S": "/Transparency", "CS": "/DeviceRGB"}


def pdf_bytes(pages: Iterable[Page], *, title: str = "", language: str = "") -> bytes:
    writer = _PdfWriter(title, language)
    for page in pages:
        writer.add(page)
    return writer.finish()


class _Content(NamedTuple):
    commands: list[str]
    resources: set[tuple[str, str]]  # the kind and name of each thing that the commands use


class _EncodedWords(dict[Shaped, str]):
    """Each word is encoded the first time that it is asked for."""

    def __init__(self, encode: Callable[[Shaped], str]) -> None:
        super().__init__()
        self._encode = encode

    def __missing__(self, word: Shaped) -> str:
        return self.setdefault(word, self._encode(word))


@lru_cache(maxsize=1024)
def _transforming(matrix: Matrix) -> str:
    return f"q {decimals(matrix, 6)} cm"


@lru_cache(maxsize=64)
def _clipping(outline: Outline) -> str:
    return f"{traced(outline)} W n"


@lru_cache(maxsize=1024)
def _text_start(fill: Colour, size: float) -> str:
    return f"{rgb(fill)} rg BT {size:.4f} 0 0 {-size:.4f}"


class _PdfWriter:
    def __init__(self, title: str, language: str) -> None:
        self.document = PdfDocument(title, language)
        self.references: dict[str, Any] = {}
        self.fonts: dict[Font, EmbeddedFont] = {}
        self.words = _EncodedWords(lambda word: self.font(word.font).encode(word))
        self.pictures: dict[str, EmbeddedPicture] = {}
        self.states: dict[object, str] = {}
        self.seen: set[str] = set()
        self.repeated: dict[str, _Content] = {}
        self.bookmarks: list[tuple[int, str, Any]] = []

    def add(self, page: Page) -> None:
        width, height = (page.width + 2 * page.bleed) / PT, (page.height + 2 * page.bleed) / PT
        inset = page.bleed / PT
        content = _Content([f"{decimals((1 / PT, 0, 0, -1 / PT, inset, height - inset), 8)} cm"], set())
        self.items((page.drawing,), content)
        whole = [0, 0, width, height]
        entries: dict[str, Any] = {
            "MediaBox": whole,
            "TrimBox": [inset, inset, width - inset, height - inset],
            "BleedBox": whole,
        }
        contents = self.document.stream({}, "\n".join(content.commands).encode("ascii"))
        if any(kind in ("ExtGState", "XObject") for kind, _ in content.resources):
            entries["Group"] = _BLENDED_IN_RGB
        reference = self.document.page({**entries, "Contents": contents, "Resources": self.resources(content)})
        for level, title, y in page.bookmarks:
            self.bookmarks.append((level, title, [reference, "/XYZ", 0, height - y / PT, 0]))

    def finish(self) -> bytes:
        for font in self.fonts.values():
            font.finish(self.document)
        finish_pictures(list(self.pictures.values()), self.document)
        if self.bookmarks:
            self.document.bookmarks(self.bookmarks)
        return self.document.to_bytes()

    def resources(self, content: _Content) -> dict[str, dict[str, Any]]:
        found: dict[str, dict[str, Any]] = {}
        for kind, name in sorted(content.resources):
            found.setdefault(kind, {})[name] = self.references[name]
        return found

    def named(self, prefix: str, reference: Any) -> str:
        self.references[name := f"{prefix}{len(self.references)}"] = reference
        return name

    def items(self, items: Iterable[Item], content: _Content) -> None:
        for item in items:
            if type(item) is Group:
                children, matrix, clip, opacity, _, key, _, _ = item
                if matrix or clip or opacity < 1:
                    self.framed(item, content)
                elif key:
                    self.shared(item, content)
                else:
                    self.items(children, content)
            elif type(item) is Glyphs:
                self.glyphs(item, content)
            elif type(item) is Path:
                self.path(item, content)
            elif type(item) is Picture:
                self.picture(item, content)

    def framed(self, group: Group, content: _Content) -> None:
        commands = content.commands
        commands.append(_transforming(group.matrix) if group.matrix else "q")
        if group.clip:
            commands.append(_clipping(group.clip))
        if group.opacity < 1:
            # As one layer, so that its parts do not show through each other.
            opaque = group._replace(matrix=None, clip=None, opacity=1)
            self.opacity(group.opacity, group.opacity, content)
            self.insert(self.as_form(opaque, f"{group.key} layer" if group.key else "", layer=True), content)
        elif group.key:
            self.shared(group, content)
        else:
            self.items(group.items, content)
        commands.append("Q")

    def shared(self, group: Group, content: _Content) -> None:
        key = group.key
        if key in self.seen:
            self.insert(self.repeated.get(key) or self.as_form(group, key, layer=False), content)
        else:
            self.seen.add(key)
            self.items(group.items, content)

    def as_form(self, group: Group, key: str, layer: bool) -> _Content:
        if key in self.repeated:
            return self.repeated[key]
        inner = _Content([], set())
        self.items(group.items, inner)
        inner.commands[:] = ["\n".join(inner.commands)]
        if layer or len(inner.commands[0]) > _WORTH_A_FORM:
            name = self.named(
                "X", self.form(inner, geometry.bounds(Group(group.items)), {"S": "/Transparency"} if layer else None)
            )
            inner = _Content([f"/{name} Do"], {("XObject", name)})
        if key:
            self.repeated[key] = inner
        return inner

    def form(self, content: _Content, box: Box | None, layer: dict[str, str] | None) -> Any:
        room = box.grown(0.3 * max(box.width, box.height)) if box else None
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "Resources": self.resources(content),
            "BBox": [room.x, room.y, room.right, room.bottom] if room else _EVERYWHERE,
            **({"Group": layer} if layer else {}),
        }
        return self.document.stream(entries, "\n".join(content.commands).encode("ascii"))

    @staticmethod
    def insert(inner: _Content, content: _Content) -> None:
        content.commands.extend(inner.commands)
        content.resources.update(inner.resources)

    def opacity(self, fill: float, stroke: float, content: _Content) -> None:
        if (fill, stroke) not in self.states:
            self.states[fill, stroke] = self.named("G", self.document.add({"ca": fill, "CA": stroke}))
        self.use("ExtGState", self.states[fill, stroke], "gs", content)

    @staticmethod
    def use(kind: str, name: str, command: str, content: _Content) -> None:
        content.resources.add((kind, name))
        content.commands.append(f"/{name} {command}")

    def path(self, path: Path, content: _Content) -> None:
        fill, stroke, star = path.fill, path.stroke, "*" * path.even_odd
        if not path.outline:
            return
        commands, outline = content.commands, traced(path.outline)
        if isinstance(fill, Gradient):
            commands.append(f"q {outline} W{star} n")
            self.gradient(fill, geometry.outline_bounds(path.outline), content)
            commands.append("Q")
        elif fill and fill.alpha:
            self.painted(f"{rgb(fill)} rg {outline} f{star}", fill, content)
        if stroke and stroke.width and stroke.colour.alpha:
            if len(path.outline) == _ROUNDED_BOX:
                outline = traced(without_empty_sides(path.outline))
            self.painted(f"{pen(stroke)} {outline} S", stroke.colour, content)

    def painted(self, commands: str, colour: Colour, content: _Content) -> None:
        if colour.alpha < 1:
            content.commands.append("q")
            self.opacity(colour.alpha, colour.alpha, content)
            commands += " Q"
        content.commands.append(commands)

    def gradient(self, gradient: Gradient, box: Box, content: _Content) -> None:
        if any(colour.alpha < 1 for _, colour in gradient.stops):
            # PDF's gradients have no opacity, so a grey one serves as a mask.
            if (gradient, box) not in self.states:
                mask = _Content([], set())
                grey = self.document.add(shading(gradient, "/DeviceGray", lambda colour: (colour.alpha,)))
                self.use("Shading", self.named("S", grey), "sh", mask)
                form = self.form(mask, box, {"S": "/Transparency", "CS": "/DeviceGray"})
                self.states[gradient, box] = self.named(
                    "G", self.document.add({"SMask": {"S": "/Luminosity", "G": form}})
                )
            self.use("ExtGState", self.states[gradient, box], "gs", content)
        if gradient not in self.states:
            colours = self.document.add(shading(gradient, "/DeviceRGB", lambda colour: colour[:3]))
            self.states[gradient] = self.named("S", colours)
        self.use("Shading", self.states[gradient], "sh", content)

    def glyphs(self, run: Glyphs, content: _Content) -> None:
        words, x, y, size, fill, stroke = run
        if stroke:
            # As a path: stroking the text itself would put every word in the file twice.
            self.path(Path(geometry.outline_of(run), None, stroke), content)
        font, shown, encoded = None, [], self.words
        for word in words:
            if word.font is not font:
                name = self.font(word.font).name
                content.resources.add(("Font", name))
                start = "]TJ" if font else f"{_text_start(fill, size)} {x:.3f} {y:.3f} Tm"
                shown.append(f"{start}/{name} 1 Tf[")
                font = word.font
            shown.append(encoded[word])
        if shown:
            self.painted(f"{''.join(shown)}]TJ ET", fill, content)

    def font(self, font: Font) -> EmbeddedFont:
        if font not in self.fonts:
            self.fonts[font] = embedded = EmbeddedFont(font, f"F{len(self.references)}", self.document)
            self.references[embedded.name] = embedded.reference
        return self.fonts[font]

    def picture(self, picture: Picture, content: _Content) -> None:
        bitmap, box = picture.bitmap, picture.box
        if bitmap.key not in self.pictures:
            self.pictures[bitmap.key] = embedded = EmbeddedPicture(bitmap, f"I{len(self.references)}", self.document)
            self.references[embedded.name] = embedded.reference
        embedded = self.pictures[bitmap.key]
        embedded.pixels_wanted = max(embedded.pixels_wanted, picture.pixels_wanted)
        content.resources.add(("XObject", embedded.name))
        content.commands.append(
            f"q {box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f} cm/{embedded.name} Do Q"
        )
