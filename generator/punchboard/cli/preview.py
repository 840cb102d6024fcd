"""`punchboard preview`."""

from typing import Annotated

import typer

from punchboard.cli import common
from punchboard.cli.kit_flags import KitFlags, TableFlags
from punchboard.cli.mends import set_bare_file
from punchboard.cli.messages import failing_politely, say
from punchboard.cli.print_flags import sheet_options
from punchboard.problems import KitError


def preview(
    kit: common.KitName,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="The port. [default: 8642, or any that is free]")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    *,
    kit_options: KitFlags,
    table: TableFlags,
) -> None:
    """Show a kit in the browser, and follow every save."""
    import threading
    import webbrowser

    from punchboard.preview.kit_source import KitSource
    from punchboard.preview.server import serve
    from punchboard.sources.opening import find_origin
    from punchboard.workflow.printer import saved_printer

    def ready(address: str) -> None:
        say(f"Previewing {kit} at {address}", "green")
        say("Save any of its files to update the page. Press Ctrl+C to stop.")
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    sheet_options({})  # says which printer is used, or stops if its settings cannot be read
    with failing_politely():
        kit_source = KitSource(
            find_origin(kit, table.deck_keys()),
            kit,
            kit_options.variant,
            kit_options.settings,
            kit_options.trust,
            table.deck_keys(),
        )
        try:
            set_bare_file(kit)
            kit_source.read()
        except KitError as error:
            # The page shows what is wrong in the files, but no edit mends a mistyped command.
            if any(problem.code in ("no-kit", "unknown-variant") for problem in error.problems):
                raise
        serve(kit_source, saved_printer({}), port, ready)
