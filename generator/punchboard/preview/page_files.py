"""The files that make the page. They are Punchboard's own, and are looked up by name, never by path."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response

from punchboard import bundled

# Windows takes these from its registry, where they are often wrong.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


class PageFiles:
    def __init__(self, page: str) -> None:
        """`page` is the folder under templates/ whose index.html is served: preview, or one that extends it."""
        self._page = page
        fonts = _files(bundled.FONTS / "fira-sans")
        self._files = {"": _files(bundled.TEMPLATES / "preview") | fonts}
        self._files |= {folder: _files(bundled.TEMPLATES / folder) for folder in ("preview", page)}

    async def serve(self, request: Request) -> Response:
        folder, name = request.path_params.get("folder", ""), request.path_params.get("name", "index.html")
        if (folder, name) == ("", "index.html"):
            return HTMLResponse(_index(self._page))
        file = self._files.get(folder, {}).get(name)
        return FileResponse(file, media_type=TYPES[file.suffix]) if file else Response(status_code=404)


def _files(folder: Path) -> dict[str, Path]:
    return {file.name: file for file in folder.iterdir() if file.suffix in TYPES}


@cache
def _index(page: str) -> str:
    templates = Environment(loader=FileSystemLoader(bundled.TEMPLATES), autoescape=True, trim_blocks=True)
    return templates.get_template(f"{page}/index.html").render()
