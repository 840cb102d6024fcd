"""From a kit to its rules, read and inspected for one player count."""

import hashlib
import importlib
import sys
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any

from punchboard.kit.model import Kit
from punchboard.kit.nodes import source_of
from punchboard.play.families import family_names, is_data
from punchboard.play.guard import RulesFault, RulesFile, guarded
from punchboard.play.parts import MISSING_PART, Parts, card_reader
from punchboard.play.ruleset import Findings, Proof, Rules
from punchboard.play.text.reading import Coverage
from punchboard.problems import Fault, KitError, Problem, Problems, Source, excerpt, suggest

RULE_SETS = ("bananama", "race", "toughest")
MOST_PLAYERS = 100
MOST_ROUNDS = 20_000
RULES_BYTES = 5_000_000


@dataclass(frozen=True, eq=False)
class LoadedRules:
    kit: Kit
    rules: Rules[Any]
    parts: Parts
    round_limit: int
    long_game: int
    file: RulesFile | None  # of a rules.py
    problems: tuple[Problem, ...]  # an error among these proves the game unplayable
    proofs: tuple[Proof, ...]

    @property
    def unplayable(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def is_own_python(self) -> bool:
        """Such rules can hold any mistake, and what they say of themselves is only their author's word."""
        return _is_python(self.file)

    @property
    def coverage(self) -> Coverage:
        return card_reader(self.parts).coverage

    @property
    def source(self) -> Source:
        return self.parts.options.source


def load_rules(kit: Kit, players: int) -> LoadedRules:
    """Raises KitError if the rules cannot be found, or cannot read the kit."""
    problems, findings = Problems(), Findings()
    parts = Parts(kit, problems)
    try:
        rules, file = _rules_of(kit, parts, players, problems)
        with guarded(file):
            try:
                rules.read(parts)
            except Exception:
                # Rules may trip over the stand-in for something that has already been reported.
                if not problems.errors:
                    raise
            round_limit = parts.options.whole("round_limit", rules.round_limit, least=1, most=MOST_ROUNDS)
            long_game = parts.options.whole("long_game", rules.long_game, least=1)
            if not problems.errors:
                rules.inspect(findings)
    except Fault as fault:
        problems.fault(fault, parts.options.where("use"))
        raise KitError(problems) from None
    except KitError as error:
        raise KitError([*problems, *error.problems]) from None
    except RulesFault as fault:
        raise KitError([*problems, fault.problem]) from fault
    if any(error.code != MISSING_PART for error in problems.errors):
        raise KitError(problems)
    problems.extend(findings._problems)
    proofs = findings._proofs
    if file and _is_python(file):
        proofs = [replace(proof, proved=False, claimed_by=file.name) if proof.proved else proof for proof in proofs]
    return LoadedRules(kit, rules, parts, round_limit, long_game, file, tuple(problems), tuple(proofs))


def _rules_of(kit: Kit, parts: Parts, players: int, problems: Problems) -> tuple[Rules[Any], RulesFile | None]:
    use = parts.options.text("use", "")
    if kit.bare and not use:
        hint = f'Make a kit with `punchboard new mygame --from "{kit.source.file}"`, and add `rules` to its game.yaml.'
        raise Fault("unknown-rules", "These are only cards, with no rules to play by.", hint)
    if is_data(use):
        # Like the bundled rule sets, the language is built on this package, and so is found by name.
        return importlib.import_module("punchboard.language.data_rules").DataRules(kit, parts, players, problems), None
    kind, file = _rule_set(kit, use)
    with guarded(file):
        rules = kind(players)
        _check_class(rules)
        _check_options(kit, rules, problems)
    return rules, file


def _is_python(file: RulesFile | None) -> bool:
    return file is not None and file.name.casefold().endswith(".py")


def _rule_set(kit: Kit, use: str) -> tuple[type[Rules[Any]], RulesFile | None]:
    if use.casefold() in RULE_SETS:
        package = importlib.import_module(f"punchboard.rulesets.{use.casefold()}")
        return getattr(package, use.capitalize()), None
    if not use.casefold().endswith(".py"):
        known = [*family_names(), *RULE_SETS, "rules.yaml"]
        choices = f"Set `use` under `rules` to {', '.join(known)} or rules.py."
        message = f"There is no rule set called {excerpt(use)}." if use else "The kit names no rules."
        if use.casefold().endswith(".md"):
            raise Fault("unknown-rules", message, f"`rules` is for the bots. For the book, write `rulebook: {use}`.")
        raise Fault("unknown-rules", message, suggest(use, [*known, "rules.py"], choices))
    file = RulesFile(kit.folder.find(use), use)
    if not kit.folder.trusted:
        hint = "Python can do anything on your computer. If you wrote it, or trust who did, add --trust."
        raise Fault("untrusted", f"The rules are in {use}, which was not run.", hint)
    return _run(file, kit.folder.read(use, RULES_BYTES)), file


def _run(file: RulesFile, code: bytes) -> type[Rules[Any]]:
    module = ModuleType(f"punchboard_kit_{hashlib.sha256(bytes(file.path)).hexdigest()[:12]}")
    module.__file__ = str(file.path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    with guarded(file):
        exec(compile(code, str(file.path), "exec", dont_inherit=True), vars(module))
    classes = {value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Rules)}
    own = [kind for kind in classes if kind.__module__ == module.__name__]
    last = [kind for kind in own if not any(other is not kind and issubclass(other, kind) for other in own)]
    if len(last) != 1:
        message = f"{file.name} must define one class of rules, and it defines {len(last)}."
        raise Fault("rules-fault", message, "Write `class MyGame(Rules):` once.", Source(file.name))
    return last[0]


def _check_class(rules: Rules[Any]) -> None:
    for name in ("endings", "options"):
        words = getattr(rules, name)
        if isinstance(words, str) or not all(isinstance(word, str) for word in words):
            raise TypeError(f'`{name}` must be a list of words, such as ["{name[:-1]}"]')


def _check_options(kit: Kit, rules: Rules[Any], problems: Problems) -> None:
    known = ["use", "round_limit", "long_game", *rules.options]
    for key, value in (kit.rules or {}).items():
        if key not in known:
            place = source_of(key, source_of(value, kit.source))
            problems.error("unknown-key", f"These rules take no key {excerpt(key)}.", place, suggest(key, known))
