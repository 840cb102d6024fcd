"""The limits on the work of drawing, counted in layers: for one face, and for a whole kit."""

import math
from collections.abc import Callable

from punchboard.kit import limits
from punchboard.problems import Source

# What takes about as long as drawing one layer.
LETTERS_A_LAYER = 4
PATH_CHARACTERS_A_LAYER = 50
STEPS_A_LAYER = 20

_FEWEST_SAMPLES = 4  # faces, before a kit is let through
_WORK_TO_REFUSE = 100_000  # sampled, before it is refused: by then the layers that faces share have been drawn
_KIT_WORK = "layers to draw in the whole kit, counting repeats, and long texts, paths and fields as several"


class WorkBudget:
    """For the face being drawn."""

    def __init__(self) -> None:
        self.spent = 0.0
        self.spared = 0.0  # the part of that which was not done again, as an earlier face had the same layer

    def start_face(self) -> None:
        self.spent = self.spared = 0

    @property
    def done(self) -> float:
        return self.spent - self.spared

    @property
    def exhausted(self) -> bool:
        return self.spent > limits.LAYERS_DRAWN

    def spend(self, layers: float, source: Source | None) -> None:
        """Raises a Fault past the limit."""
        self.spent += layers
        if self.spent > limits.LAYERS_DRAWN:
            what = "layers on one face, counting repeats, and long texts, paths and fields as several"
            limits.enforce(self.spent, limits.LAYERS_DRAWN, what, source)


class KitBudget:
    """For all the faces of a kit. A sample of them foretells the whole, so that a refusal does not take as long."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.is_sampling = False  # while it is, faces report nothing
        self._faces: list[Callable[[], object]] = []
        self._spent = 0.0
        self._drawn = 0
        self._foretold = 0.0

    def expect(self, draw_face: Callable[[], object]) -> None:
        self._faces.append(draw_face)

    def charge(self, layers: float) -> None:
        self._spent += layers
        self._drawn += 1

    def enforce(self) -> None:
        """Raises a Fault past the limit."""
        work = self._spent
        if self._drawn > len(self._faces) > 0:  # faces are drawn again, as for a reprint, but count once
            work *= len(self._faces) / self._drawn
        limits.enforce(max(work, self._foretold), limits.KIT_LAYERS, _KIT_WORK, self._source)

    def foretell(self) -> None:
        """Draws faces from all over the kit, until it is plain which side of the limit the whole is on."""
        count = len(self._faces)
        if count * limits.LAYERS_DRAWN <= limits.KIT_LAYERS:
            return
        # A stride near the golden section visits every face once, and is evenly spread wherever it stops.
        stride = next(step for step in range(round(0.618 * count), 2 * count + 1) if math.gcd(step, count) == 1)
        before, heaviest = self._spent, 0.0
        self.is_sampling = True
        try:
            for sampled in range(1, count + 1):
                spent = self._spent
                self._faces[sampled * stride % count]()
                heaviest = max(heaviest, self._spent - spent)
                # The heaviest is taken to be one of a kind.
                total = self._spent - before
                estimate = heaviest + (total - heaviest) / max(1, sampled - 1) * (count - 1)
                if estimate <= limits.KIT_LAYERS and sampled >= _FEWEST_SAMPLES:
                    return
                if estimate > limits.KIT_LAYERS and total >= _WORK_TO_REFUSE:
                    self._foretold = estimate
                    return
        finally:
            self.is_sampling = False
