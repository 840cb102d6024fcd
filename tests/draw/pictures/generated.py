"""Random SVG drawings, each from a seed, that mix the features which the tracer draws with some that it does not.

They have no percentages in symbols, and no clip on the <use> of one: there resvg differs from browsers.
"""

import random

COLOURS = ("red", "#08f", "#20a040", "gold", "navy", "rgba(200,0,200,.5)", "hsl(30,90%,50%)", "currentColor", "none")
ARGUMENTS = {"L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2}


class Generated:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.definitions = []
        body = "".join(self.element(0) for _ in range(self.rng.randint(2, 4)))
        head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 80" color="teal">'
        self.text = f"{head}<defs>{''.join(self.definitions)}</defs>{body}</svg>"

    def number(self, low=5, high=75):
        return f"{self.rng.uniform(low, high):.1f}"

    def numbers(self, count, low=5, high=75):
        return self.rng.choice([" ", ",", " , "]).join(self.number(low, high) for _ in range(count))

    def pick(self, *choices):
        return self.rng.choice(choices)

    def sometimes(self, chance, text):
        return text if self.rng.random() < chance else ""

    def define(self, tag, attributes, content):
        name = f"d{len(self.definitions)}"
        self.definitions.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"#{name}"

    def path_data(self):
        data = f"M{self.numbers(2)}"
        for _ in range(self.rng.randint(2, 5)):
            letter = self.pick(*ARGUMENTS, "A", "M", "Z")
            reach = self.pick((5, 75), (-25, 25))
            arguments = self.numbers(ARGUMENTS.get(letter, 2), *reach)
            if letter == "A":
                arguments = f"{self.numbers(3, 10, 40)} {self.pick('0 0', '0 1', '1 0', '11')} {arguments}"
            data += (letter.lower() if reach[0] < 0 else letter) + ("" if letter == "Z" else arguments)
        return data

    def geometry(self):
        x, y, across, down = self.number(), self.number(), self.number(8, 40), self.number(8, 40)
        return self.pick(
            f'path d="{self.path_data()}"',
            f'path d="{self.path_data()}z"',
            f'rect x="{x}" y="{y}" width="{across}" height="{down}" ' + self.pick("", 'rx="4"', 'rx="30" ry="5"'),
            f'circle cx="{x}" cy="{y}" r="{across}{self.pick("", "px", "pt")}"',
            f'ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}"',
            f'{self.pick("polygon", "polyline")} points="{self.numbers(self.pick(6, 8, 10))}"',
            f'line x1="{x}" y1="{y}" x2="{across}" y2="{down}"',
        )

    def transform(self):
        return self.pick(
            f"translate({self.numbers(2, -15, 15)})",
            f"rotate({self.number(-180, 180)} 50 40)",
            f"scale({self.numbers(self.pick(1, 2), 0.7, 1.4)})",
            f"skew{self.pick('X', 'Y')}({self.number(-25, 25)})",
            "matrix(-1 0 0 1 100 0)",
        )

    def gradient(self):
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{self.pick(*COLOURS[:5])}" stop-opacity="{self.pick(1, 1, 0.4)}"/>'
            for offset in self.pick((0, 1), ("20%", 0.5, 0.9), (0, 0.4, 1))
        )
        tag, attributes = self.pick(
            ("linearGradient", self.pick("", 'x1=".2" y2="1"', 'gradientUnits="userSpaceOnUse" y1="20" x2="70"')),
            ("radialGradient", self.pick("", 'cx=".3" r="70%"', 'gradientUnits="userSpaceOnUse" r="40"')),
        )
        attributes += self.sometimes(0.3, ' gradientTransform="rotate(20) scale(1 .7)"')
        attributes += self.sometimes(0.05, ' spreadMethod="reflect"')
        return f"url({self.define(tag, attributes, stops)})"

    def clip(self):
        shapes = "".join(f"<{self.geometry()}/>" for _ in range(self.pick(1, 1, 2)))
        attributes = self.sometimes(0.3, f'transform="{self.transform()}"') + self.sometimes(
            0.1, ' clip-rule="evenodd"'
        )
        return f"url({self.define('clipPath', attributes, shapes)})"

    def style(self):
        chances = {
            "fill": (0.7, lambda: self.gradient() if self.rng.random() < 0.3 else self.pick(*COLOURS)),
            "stroke": (0.5, lambda: self.pick(*COLOURS)),
            "stroke-width": (0.7, lambda: self.number(1, 5)),
            "stroke-linecap": (0.3, lambda: self.pick("butt", "round", "square")),
            "stroke-linejoin": (0.4, lambda: self.pick("miter", "round", "bevel")),
            "stroke-miterlimit": (0.15, lambda: self.pick(1, 2, 10)),
            "stroke-dasharray": (0.1, lambda: self.pick("9 7", "12", "none")),
            "fill-rule": (0.3, lambda: self.pick("evenodd", "nonzero")),
            "paint-order": (0.1, lambda: "stroke"),
            "visibility": (0.05, lambda: self.pick("hidden", "visible")),
            "color": (0.1, lambda: self.pick(*COLOURS[:5])),
            "clip-path": (0.12, self.clip),
            **{key: (0.15, lambda: self.number(0.3, 1)) for key in ("opacity", "fill-opacity", "stroke-opacity")},
        }
        chosen = {key: value() for key, (chance, value) in chances.items() if self.rng.random() < chance}
        as_css = 'style="' + ";".join(f"{key}:{value}" for key, value in chosen.items()) + '"'
        as_attributes = " ".join(f'{key}="{value}"' for key, value in chosen.items())
        return self.pick(as_css, as_attributes) + self.sometimes(0.3, f' transform="{self.transform()}"')

    def element(self, depth):
        kind = self.pick("shape", "shape", "shape", "shape", "g", "use", "svg", "symbol") if depth < 2 else "shape"
        if kind == "shape":
            return f"<{self.geometry()} {self.style()}/>"
        content = "".join(self.element(depth + 1) for _ in range(self.rng.randint(1, 2)))
        if kind == "g":
            return f"<g {self.style()}>{content}</g>"
        port = f'x="{self.number(0, 20)}" y="{self.number(0, 20)}" width="70" height="{self.number(40, 70)}"'
        view = f'viewBox="0 0 80 80" preserveAspectRatio="{self.pick("none", "xMidYMid", "xMinYMax slice")}"'
        if kind == "svg":
            return f"<svg {port} {view}>{content}</svg>"
        if kind == "use":
            return f'<use href="{self.define("g", "", content)}" {port} {self.style()}/>'
        return f'<g {self.style()}><use href="{self.define("symbol", view, content)}" {port}/></g>'
