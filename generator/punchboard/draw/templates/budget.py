"""The limit on the work of drawing, counted in layers."""

from punchboard.kit import limits
from punchboard.problems import Source

# What takes about as long as drawing one layer.
LETTERS_A_LAYER = 4
PATH_CHARACTERS_A_LAYER = 50
STEPS_A_LAYER = 20


class WorkBudget:
    def __init__(self) -> None:
        self.spent = 0.0  # on the face being drawn

    def start_face(self) -> None:
        self.spent = 0

    @property
    def exhausted(self) -> bool:
        return self.spent > limits.LAYERS_DRAWN

    def spend(self, layers: float, source: Source | None) -> None:
        """Raises a Fault past the limit."""
        self.spent += layers
        if self.spent > limits.LAYERS_DRAWN:
            what = "layers on one face, counting repeats, and long texts, paths and fields as several"
            limits.enforce(self.spent, limits.LAYERS_DRAWN, what, source)
