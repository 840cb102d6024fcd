"""`punchboard preview` and `punchboard edit`."""

from typing import TYPE_CHECKING, Annotated

import typer

from punchboard.cli import common
from punchboard.cli.kit_flags import KitFlags, TableFlags
from punchboard.cli.mends import set_bare_file
from punchboard.cli.messages import failing_politely, say
from punchboard.cli.print_flags import sheet_options
from punchboard.problems import KitError

if TYPE_CHECKING:
    from punchboard.preview.kit_source import KitSource

Port = Annotated[
    int | None, typer.Option(metavar="N", min=0, max=65535, help="The port. [default: 8642, or any that is free]")
]
NoOpen = Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")]


def preview(
    kit: common.KitName, port: Port = None, no_open: NoOpen = False, *, kit_options: KitFlags, table: TableFlags
) -> None:
    """Show a kit in the browser, and follow every save."""
    from punchboard.preview.server import serve
    from punchboard.workflow.printer import saved_printer

    def ready(address: str) -> None:
        say(f"Previewing {kit} at {address}", "green")
        say("Save any of its files to update the page. Press Ctrl+C to stop.")
        if not no_open:
            _open_browser(address)

    with failing_politely():
        serve(_kit_source(kit, kit_options, table), saved_printer({}), port, ready)


def edit(
    kit: common.KitName, port: Port = None, no_open: NoOpen = False, *, kit_options: KitFlags, table: TableFlags
) -> None:
    """Design a kit's cards in the browser.

    For a bundled kit or a bare table, it first offers to make a kit.
    """
    import secrets

    from punchboard.editor.routes import Editor
    from punchboard.preview.server import serve
    from punchboard.workflow.printer import saved_printer

    token = secrets.token_urlsafe(24)

    def ready(address: str) -> None:
        say(f"Editing {kit} at {address}?token={token}", "green")
        say("Each change is saved to the kit's files at once. Press Ctrl+C to stop.")
        if not no_open:
            _open_browser(f"{address}?token={token}")

    if kit_options.settings:
        raise typer.BadParameter("it would hide the changes that you make in the page.", param_hint="--set")
    with failing_politely():
        serve(
            _kit_source(kit, kit_options, table), saved_printer({}), port, ready, lambda session: Editor(session, token)
        )


def _open_browser(address: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def _kit_source(kit: str, kit_options: KitFlags, table: TableFlags) -> "KitSource":
    from punchboard.preview.kit_source import KitSource
    from punchboard.sources.opening import find_origin

    sheet_options({})  # says which printer is used, or stops if its settings cannot be read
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
    return kit_source
