"""Small kits for the engine's tests, so that none depends on the names or the order of the bundled cards."""

import textwrap

import yaml

from punchboard.kit.load import load_kit
from punchboard.play.game import Game
from punchboard.play.load import load_rules
from punchboard.play.log import GameLog, labels
from punchboard.play.positions import freeze, thaw
from punchboard.play.script import Script
from punchboard.play.table import GameOver

JUNGLE = """
A . . E . . . E . . .
. . # . . . . . # . .
. . . . . . . . . . .
. . . . # . # . . . .
. # . . . P . . . # .
. . . . # . # . . . .
. . . . . . . . . . .
. . # . . . . . # . .
. . . E . . . E . . B
"""
LEGEND = {
    ".": {"type": "jungle"},
    "#": {"blocked": "yes"},
    "A": {"side": "bad_boys", "role": "start hq"},
    "B": {"side": "cartel", "role": "start hq"},
    "S": {"side": "bad_boys", "role": "start"},
    "H": {"side": "bad_boys", "role": "hq"},
    "P": {"role": "centre"},
    "E": {"role": "exit"},
}
SITUATIONS = """
Handgun,weapon,8,1,,,
Rifle,weapon,6,2,,,
Grenade,weapon,3,3,,,
Nuke,weapon,1,4,,,yes
Motorcycle,vehicle,5,1,,,
Humvee,vehicle,4,2,,,
Helicopter,vehicle,3,3,,,
Lookout,bad guy,4,,3,1,
Guard,bad guy,4,,4,1,
Thug,bad guy,4,,4,2,
Sniper,bad guy,4,,5,2,
Giant,bad guy,2,,6,3,
Frown,reprimand,4,,3,,
Memo,reprimand,5,,4,,
Tribunal,reprimand,3,,5,,
"""
MISSIONS = """
Gift,auto,,
Four,reach,1,4
Five,reach,1,5
Six,reach,1,6
Six again,reach,1,6
Seven,reach,1,7
Nine,reach,2,9
Ten,reach,2,10
Even,even,1,
Pair,pair,2,
"""
MARKS = {0: "start", 27: "gate", 36: "lose weapons", 41: "lose weapons", 62: "bullet", 69: "boss"}
MARKS |= dict.fromkeys([6, 13, 20, 39, 49, 56], "fight")
TRACK = {"shape": "snake", "spaces": 69, "branches": {"torture": {"from": 27, "to": 45, "spaces": "34-44"}}}
UP = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
DOWN = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


def write(folder, game, files=(), trust=False):
    folder.mkdir(exist_ok=True)
    (folder / "game.yaml").write_text(yaml.safe_dump(game, sort_keys=False), encoding="utf-8")
    for name, text in dict(files).items():
        (folder / name).write_text(text, encoding="utf-8")
    return load_kit(folder, trust=trust)


def standups(prefix, count):
    rows = [{"name": f"{prefix}{n + 1}", "count": 1} for n in range(count)]
    return {"kind": "standups", "rows": rows or [{"name": prefix, "type": "none", "count": 0}]}


def bananama(folder, map=JUNGLE, pieces=(3, 3), real=1, fakes=5, legend=(), grid=(), board=None, rules=(), **vars):
    """The pieces are A1, A2, ... and B1, B2, ..."""
    counters = [{"name": "Real", "real": "yes", "count": real}, {"name": "Fake", "real": "no", "count": fakes}]
    legend = {mark: cells for mark, cells in (LEGEND | dict(legend)).items() if mark in map}
    grid = {"shape": "square", "map": "map.txt", "cell": 30, "legend": legend, **dict(grid)}
    components = {
        "map": {"kind": "board", **(board or {"grid": grid})},
        "bad_boys": standups("A", pieces[0]),
        "cartel": standups("B", pieces[1]),
        "presidentes": {"kind": "counters", "size": 16, "rows": counters},
    }
    game = {"players": 2, "vars": vars, "rules": {"use": "bananama", **dict(rules)}, "components": components}
    return write(folder, game, {"map.txt": textwrap.dedent(map).strip("\n") + "\n"})


def toughest(folder, deck=SITUATIONS, missions=MISSIONS, marks=MARKS, track=TRACK, links=(), heroes=4, **vars):
    """The heroes are H1, H2, ..."""
    links = dict(links)
    spaces = "".join(f"{n},{marks.get(n, '')},{links.get(n, '')}\n" for n in sorted({*marks, *links}))
    components = {
        "track": {"kind": "board", "track": track, "data": "spaces.csv"},
        "situations": {"kind": "deck", "data": "situations.csv"},
        "missions": {"kind": "deck", "data": "missions.csv"},
        "health": {"kind": "deck", "rows": [{"name": "Health", "count": 4}]},
        "heroes": standups("H", heroes),
    }
    files = {
        "spaces.csv": "space,type,next\n" + spaces,
        "situations.csv": "name,type,count,value,target,damage,unbeatable\n" + deck.strip() + "\n",
        "missions.csv": "name,test,dice,target,count\n"
        + "".join(f"{line},1\n" for line in missions.strip().splitlines()),
    }
    return write(
        folder, {"players": "2-4", "vars": vars, "rules": {"use": "toughest"}, "components": components}, files
    )


def race(folder, length, spaces=(), cards=None, players=2, branches=None, **rules):
    """`spaces` maps a number to its cells; `cards` are the rows of a deck called luck."""
    track = {"shape": "snake", "spaces": length} | ({"branches": branches} if branches else {})
    rows = [{"space": number, **cells} for number, cells in dict(spaces).items()]
    components = {"path": {"kind": "board", "track": track} | ({"rows": rows} if rows else {})}
    if cards:
        components["luck"] = {"kind": "deck", "rows": cards}
    return write(folder, {"players": players, "rules": {"use": "race", **rules}, "components": components})


def ladders(folder, finish="exact", **more):
    return race(folder, 100, {start: {"goto": end} for start, end in (UP | DOWN).items()}, finish=finish, **more)


def with_rules(folder, code, trust=True, players=2, **rules):
    """A kit whose rules.py is `code`, from line 1."""
    deck = {"kind": "deck", "rows": [{"name": "Plum", "count": 2}, {"name": "Pear", "count": 1}]}
    game = {"players": players, "rules": {"use": "rules.py", **rules}, "components": {"fruit": deck}}
    return write(folder, game, {"rules.py": textwrap.dedent(code).lstrip("\n")}, trust)


def codes(report, severity):
    return {problem.code for problem in report.problems if problem.severity == severity}


class Scene:
    """A game that a test arranges by hand, and then plays with scripted dice and choices.

    `play` fails if a move is not on offer, if one is missing, or if one is left over.
    """

    def __init__(self, kit, players, *setup):
        self.loaded = load_rules(kit, players)
        self.rules = self.loaded.rules
        self.state = None
        self.state = self._game(Script(setup), 1).state
        self.ending = self.winners = None

    def _game(self, script, steps, state=None):
        game = Game(self.rules, script, [script] * self.rules.players, log=GameLog())
        game.state = state or self.state
        for _ in range(steps):
            if not game.outcome:
                game.step()
        return game

    def play(self, *moves, steps=1):
        script = Script(moves)
        self.game = self._game(script, steps)
        if self.game.outcome:
            self.ending, self.winners, _ = self.game.outcome
        assert script.played == len(moves), f"unused moves: {moves[script.played :]}"
        return self

    def offered(self, *moves):
        """The options of the chance or choice that follows these moves in the next step, and whose it is."""
        asked = []

        class Peek(Script):
            def next_move(self, options, who):
                if self.played == len(self.moves):
                    asked.extend([labels(options), who])
                    raise GameOver("", ())
                return super().next_move(options, who)

        self._game(Peek(moves), 1, thaw(freeze(self.state)))
        self.asked = asked[1] if asked else None
        return set(asked[0]) if asked else None
