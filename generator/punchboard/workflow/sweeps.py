"""One kit, checked with several settings, to compare them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import Any, NamedTuple

from punchboard.play.report import PlayReport, worst
from punchboard.problems import Problem

MOST_SETTINGS = 100
_VALUE = re.compile(r"(?:\[[^\]]*\]|[^,])+")  # A comma inside square brackets belongs to a list.


class SweepRun(NamedTuple):
    settings: tuple[str, ...]  # each as KEY=VALUE
    report: PlayReport


@dataclass(frozen=True)
class Sweep:
    runs: tuple[SweepRun, ...]

    @property
    def failed(self) -> bool:
        return any(run.report.failed for run in self.runs)

    def problems(self) -> list[Problem]:
        """Each once. One that only some settings have is marked with them."""
        found = []
        for settings, report in self.runs:
            for problem in report.problems:
                if all(problem in other.report.problems for other in self.runs):
                    found.append(problem)
                else:
                    found.append(replace(problem, message=f"[{' '.join(settings)}] {problem.message}"))
        return list(dict.fromkeys(found))

    def as_json(self) -> dict[str, Any]:
        records = [{"set": list(settings), **report.as_json()} for settings, report in self.runs]
        return {"verdict": worst(run.report.verdict for run in self.runs), "sweep": records}


def combinations(sweeps: Sequence[str]) -> list[tuple[str, ...]]:
    """Every way to take one value from each KEY=A,B,C. Raises ValueError, saying what is wrong."""
    choices = []
    for typed in sweeps:
        key, _, listed = typed.partition("=")
        values = [value.strip() for value in _VALUE.findall(listed) if value.strip()]
        if not key.strip() or not values:
            raise ValueError("write it as KEY=A,B,C, such as vars.health=6,8,10.")
        choices.append([f"{key.strip()}={value}" for value in values])
    if prod(map(len, choices)) > MOST_SETTINGS:
        raise ValueError(f"that makes more than {MOST_SETTINGS} combinations.")
    return list(product(*choices))


def run_sweep(all_settings: Sequence[tuple[str, ...]], check_with: Callable[[Sequence[str]], PlayReport]) -> Sweep:
    return Sweep(tuple(SweepRun(settings, check_with(settings)) for settings in all_settings))
