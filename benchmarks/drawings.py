"""A deck with a drawing on each card. The drawings are SVGs of 50 to 300 kB, written as Inkscape writes them."""

import csv
import math
import random
from pathlib import Path

import workload

EFFECTS = ("", "filter", "", "mask", "", "pattern")  # in turn, so that half of the drawings have one
WIDTH, HEIGHT = 210, 148
GRADIENTS = 12

# A template of its own, so that every version prints the art at the same size.
KIT = """components:
  cards:
    data: drawings.csv
    front:
      layers:
        name: {text: "{{ name }}", box: [4, 4, 46, 7], size: 11, bold: true}
        cost: {text: "{{ cost }}", box: [51, 4, 8, 7], size: 11, align: right}
        art: {picture: "{{ art }}", box: [4, 12, 55, 39]}
        text: {text: "{{ text }}", box: [4, 53, 55, 31]}
"""
HEAD = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->

<svg
   width="210mm"
   height="148mm"
   viewBox="0 0 210 148"
   version="1.1"
   id="svg1"
   inkscape:version="1.3.2"
   sodipodi:docname="drawing.svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
   xmlns:xlink="http://www.w3.org/1999/xlink"
   xmlns="http://www.w3.org/2000/svg"
   xmlns:svg="http://www.w3.org/2000/svg">
  <sodipodi:namedview
     id="namedview1"
     pagecolor="#ffffff"
     inkscape:document-units="mm"
     inkscape:current-layer="layer1" />
"""
EFFECT_DEFINITIONS = {
    "": "",
    "filter": """<filter inkscape:collect="always" style="color-interpolation-filters:sRGB" id="effect"
       x="-0.1" y="-0.1" width="1.2" height="1.2"><feGaussianBlur stdDeviation="1.2" id="blur1" /></filter>""",
    "mask": """<mask maskUnits="userSpaceOnUse" id="effect">
       <ellipse style="fill:#cccccc" cx="105" cy="74" rx="90" ry="60" id="ellipse1" /></mask>""",
    "pattern": """<pattern inkscape:collect="always" patternUnits="userSpaceOnUse" width="2" height="1" id="effect"
       patternTransform="rotate(30) scale(2)"><rect style="fill:#000000" width="1" height="2" /></pattern>""",
}


def tag(name: str, attributes: dict[str, object]) -> str:
    lines = "".join(f'\n         {key}="{value}"' for key, value in attributes.items())
    return f"      <{name}{lines} />\n"


def colour(rng: random.Random) -> str:
    return f"#{rng.randrange(2**24):06x}"


def gradient(rng: random.Random, number: int) -> str:
    """Inkscape keeps a gradient's stops apart from its place."""
    first = tag("stop", {"style": f"stop-color:{colour(rng)};stop-opacity:1", "offset": 0})
    last = tag("stop", {"style": f"stop-color:{colour(rng)};stop-opacity:{rng.choice((1, 1, 0))}", "offset": 1})
    place = {key: f"{rng.uniform(0, HEIGHT):.6f}" for key in ("x1", "y1", "x2", "y2")}
    link = {"xlink:href": f"#stops{number}", "id": f"gradient{number}", "gradientUnits": "userSpaceOnUse"}
    return f'<linearGradient id="stops{number}">\n{first}{last}</linearGradient>\n{tag("linearGradient", link | place)}'


def blob(rng: random.Random, nodes: int) -> str:
    """A closed path of curves and a few lines, in relative coordinates."""
    radius = 1.5 + rng.expovariate(1 / 6)
    angles = [2 * math.pi * step / (3 * nodes) for step in range(3 * nodes + 1)]
    points = [radius * rng.uniform(0.85, 1.15) * complex(math.cos(angle), math.sin(angle)) for angle in angles]
    words, last_command = [f"m {rng.uniform(0, WIDTH):.6f},{rng.uniform(0, HEIGHT):.6f}"], "m"
    for at in range(0, 3 * nodes, 3):
        command = "l" if rng.random() < 0.15 else "c"
        if command != last_command:
            words.append(command)
        steps = [point - points[at] for point in points[at + 1 : at + 4]]
        words += [f"{step.real:.5f},{step.imag:.5f}" for step in (steps if command == "c" else steps[-1:])]
        last_command = command
    return " ".join([*words, "z"])


def path(rng: random.Random, number: int, fill: str = "") -> str:
    nodes = 3 + int(rng.expovariate(1 / 14))
    fill = fill or (f"url(#gradient{rng.randrange(GRADIENTS)})" if rng.random() < 0.1 else colour(rng))
    stroke = colour(rng) if rng.random() < 0.4 else "none"
    join = rng.choice(("round", "miter"))
    style = (
        f"opacity:{rng.choice((1, 1, 1, 1, 0.6))};fill:{fill};fill-opacity:1;fill-rule:nonzero;stroke:{stroke};"
        f"stroke-width:0.264583;stroke-linecap:butt;stroke-linejoin:{join};stroke-miterlimit:4;"
        "stroke-dasharray:none;stroke-opacity:1"
    )
    attributes = {"style": style, "d": blob(rng, nodes), "id": f"path{number}", "sodipodi:nodetypes": "c" * nodes}
    return tag("path", attributes)


def drawing(rng: random.Random, effect: str) -> str:
    size = rng.randrange(50_000, 290_000)
    definitions = "".join(gradient(rng, number) for number in range(GRADIENTS)) + EFFECT_DEFINITIONS[effect]
    text = f'{HEAD}  <defs id="defs1">\n{definitions}</defs>\n'
    text += '  <g inkscape:label="Layer 1" inkscape:groupmode="layer" id="layer1">\n'
    if rng.random() < 0.5:  # the others are figures on a clear ground
        text += tag("rect", {"style": f"fill:{colour(rng)}", "width": WIDTH, "height": HEIGHT, "id": "rect1"})
    group, effect_at = 0, rng.randrange(size - 20_000)
    while len(text) < size:
        group += 1
        has_effect = len(text) >= effect_at
        if has_effect:  # on one group only
            effect_at = size
        used = f' {effect}="url(#effect)"' if has_effect and effect in ("filter", "mask") else ""
        fill = "url(#effect)" if has_effect and effect == "pattern" else ""
        matrix = f"matrix(0.98,0.02,-0.02,0.98,{rng.uniform(-5, 5):.6f},{rng.uniform(-5, 5):.6f})"
        paths = "".join(path(rng, 10 * group + number, fill) for number in range(6))
        text += f'    <g id="g{group}" transform="{matrix}"{used}>\n{paths}    </g>\n'
    return text + "  </g>\n</svg>\n"


def write_art(folder: Path, count: int) -> None:
    (folder / "drawings").mkdir(parents=True, exist_ok=True)
    rng = random.Random(4)
    for number in range(count):
        text = drawing(rng, EFFECTS[number % len(EFFECTS)])
        (folder / f"drawings/{number}.svg").write_text(text, encoding="utf-8")


def write_kit(folder: Path, count: int) -> None:
    write_art(folder, count)
    write_table(folder, count)
    (folder / "game.yaml").write_text(KIT, encoding="utf-8")


def write_table(folder: Path, count: int, edition: int = 0) -> None:
    """Writes drawings.csv. Each edition has other words on every card."""
    rng, words = random.Random(edition), workload.WORDS.split()
    with (folder / "drawings.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["name", "cost", "text", "art"])
        for number in range(count):
            name = f"{rng.choice(workload.FIRST)} {rng.choice(workload.SECOND)}"
            text = " ".join(rng.choices(words, k=30)).capitalize() + "."
            table.writerow([name, rng.randint(1, 9), text, f"drawings/{number}.svg"])
