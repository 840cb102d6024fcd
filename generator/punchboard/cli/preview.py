"""`punchboard preview`."""

from typing import Annotated

import typer

from punchboard.cli import common, sheet_options
from punchboard.cli.messages import failing_politely, say
from punchboard.problems import KitError


def preview(
    kit: common.KitName,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="The port. [default: 8642, or any that is free]")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    variant: common.Variant = "",
    sets: common.Sets = None,
    trust: common.Trust = False,
    columns: common.Columns = None,
    sheet: common.Sheet = "",
    encoding: common.Encoding = "",
    size: common.Size = "",
    template: common.Template = "",
) -> None:
    """Show a kit in the browser, and follow every save."""
    import threading
    import webbrowser

    from punchboard.kit.load import locate
    from punchboard.preview.server import serve
    from punchboard.preview.subject import Subject

    def ready(address: str) -> None:
        say(f"Previewing {kit} at {address}", "green")
        say("Save any of its files to update the page. Press Ctrl+C to stop.")
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    table = common.table_keys(columns, sheet, encoding, size, template)
    options = sheet_options.chosen(False, None, None, None, "6.35", "3")
    with failing_politely():
        subject = Subject(locate(kit), kit, variant, tuple(sets or ()), trust, table)
        try:
            common.open_kit(kit, variant, sets, trust, table)
        except KitError as error:
            # The page shows what is wrong in the files, but no edit mends a mistyped command.
            if any(problem.code in ("no-kit", "unknown-variant") for problem in error.problems):
                raise
        serve(subject, options, port, ready)
