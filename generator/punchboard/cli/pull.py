"""`punchboard pull`."""

from typing import TYPE_CHECKING, Annotated

import typer

from punchboard.cli.kit_flags import KitFlags
from punchboard.cli.messages import failing_politely, say, show, show_problems
from punchboard.problems import KitError

if TYPE_CHECKING:
    from punchboard.workflow.pulling import PulledTable

_NAMES_SHOWN = 20


def pull(
    kit: Annotated[str, typer.Argument(metavar="KIT", help="A kit whose components have a `link`.")],
    *,
    kit_options: KitFlags,
) -> None:
    """Refresh a kit's linked tables, and say what changed."""
    from punchboard.workflow.pulling import pull_kit

    with failing_politely():
        tables, problems = pull_kit(kit, kit_options.variant, kit_options.settings, kit_options.trust)
        for table in tables:
            _tell(table)
        if problems.errors:
            raise KitError(problems)
        show_problems(problems)


def _tell(table: "PulledTable") -> None:
    for component, changes in table.changes.items():
        kinds = {"added": changes.added, "changed": changes.changed, "removed": changes.removed}
        summary = ", ".join(f"{len(names):,} {kind}" for kind, names in kinds.items() if names)
        show(f"{component} ({table.file}): {summary or 'no change'}.")
        for kind, names in kinds.items():
            for name in names[:_NAMES_SHOWN]:
                show(f"  {kind}: {name}")
            if names[_NAMES_SHOWN:]:
                show(f"  {kind}: and {len(names) - _NAMES_SHOWN:,} more")
    if table.backup:
        say(f"The copy that it replaces is kept as {table.backup}.")
