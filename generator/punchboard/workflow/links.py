"""A stranger's kit may come with a link where its output would go."""

from pathlib import Path

from punchboard.files import is_link
from punchboard.kit.model import Kit
from punchboard.problems import Fault

_USUAL_OUT = "output"


def refuse_kits_links(kit: Kit, folder: Path, typed: Path) -> None:
    """Raises a Fault if one lies on the way to `folder`, of which `typed` is the part that the user chose."""
    if kit.folder.trusted:
        return
    root = kit.folder.root.resolve()
    for path in (folder, *folder.parents):
        # A bare table may lie anywhere, as in a home folder, among links that are the user's own.
        users_own = kit.bare and typed.is_relative_to(path) and path.name != _USUAL_OUT
        if is_link(path) and path.parent.resolve().is_relative_to(root) and not users_own:
            message = f"{path} is a link in the kit's folder, so files elsewhere could be overwritten through it."
            hint = "Remove the link, choose another folder with --out, or add --trust if you made it."
            raise Fault("linked-output", message, hint)
