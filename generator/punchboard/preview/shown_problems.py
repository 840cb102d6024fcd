"""The problems of the latest save, each with the piece on show that it is about."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from punchboard.pieces.model import Piece
from punchboard.problems import Problem, Problems, Source, worst_first

MOST_LISTED = 500


class ShownProblems:
    def __init__(self, shown: Sequence[Piece] = (), saved: Sequence[Piece] = ()) -> None:
        """If an older view is on show, its rows may since have moved to the lines of the `saved` pieces."""
        self._all = Problems()
        self._pieces: dict[Source, list[int]] = {}
        self._beside: dict[int, dict[Problem, None]] = {}
        moved = {(piece.component, piece.id): piece.source for piece in saved}
        for index, piece in enumerate(shown):
            source = moved.get((piece.component, piece.id), piece.source)
            self._pieces.setdefault(source, []).append(index)
        self._names = [piece.name[:60] for piece in shown]
        self.counts = Counter[str]()

    def add(self, problems: Iterable[Problem]) -> bool:
        """Whether any was new."""
        known = set(self._all)
        new = [problem for problem in dict.fromkeys(problems) if problem not in known]
        self._all.extend(new)
        for problem in new:
            self.counts[problem.severity] += 1
            for index in self._about(problem):
                self._beside.setdefault(index, {})[problem] = None
        return bool(new)

    def _about(self, problem: Problem) -> list[int]:
        if not problem.file or problem.line is None or problem.severity == "note":
            return []
        there = self._pieces.get(Source(problem.file, problem.line), [])
        # Rows written in game.yaml can share a line.
        return [index for index in there if problem.message.startswith(f"{self._names[index]}: ")] or there

    def beside(self, index: int) -> list[dict[str, Any]]:
        return [asdict(problem) for problem in self._beside.get(index, ())]

    def listed(self) -> list[dict[str, Any]]:
        """The worst first."""
        worst = worst_first(self._all)[:MOST_LISTED]
        return [asdict(problem) | {"pieces": self._about(problem)} for problem in worst]
