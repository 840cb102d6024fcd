"""The addresses that the page uses. None of them takes a path, so no file of the kit can be fetched."""

import asyncio
import json
import shutil
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import asdict
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from punchboard import bundled
from punchboard.preview import jobs
from punchboard.preview.guarding import OwnPageOnly
from punchboard.preview.kit_source import problems_of
from punchboard.preview.session import Outdated, Session
from punchboard.preview.subprocesses import run_in_subprocess
from punchboard.problems import Fault
from punchboard.sheets.options import SheetOptions

# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_PICTURE = {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "default-src 'none'; img-src data:; sandbox",
}
_REPORT = {"Content-Security-Policy": "script-src 'none'; frame-ancestors 'self'"}  # It carries a stricter one.

Call = Callable[[dict[str, Any]], Awaitable[object]]


def make_app(session: Session, scratch: Path) -> Starlette:
    site = _Site(session, scratch)
    calls: list[Call] = [
        site.state,
        site.pieces,
        site.faces,
        site.sheets,
        site.pages,
        site.book,
        site.variant,
        site.pdf,
    ]
    routes = [
        *(Route(f"/api/{call.__name__}", _endpoint(call), methods=["POST"]) for call in calls),
        Route("/pictures/{name}.svg", site.picture),
        Route("/downloads/{name}", site.download),
        Route("/report", site.report),
        Route("/", site.asset),
        Route("/{name}", site.asset),
    ]
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)
    return Starlette(routes=routes, middleware=[hosts, Middleware(OwnPageOnly)])


def _endpoint(call: Call) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            asked = await request.json()
            if not isinstance(asked, dict):
                raise TypeError("a request is a JSON object")
            return _json(await call(asked))
        except (Outdated, ClientDisconnect):
            return _json({"problems": []}, 409)
        except Exception as error:
            status = 400 if isinstance(error, Fault | LookupError | TypeError | ValueError) else 500
            return _json({"problems": [asdict(problem) for problem in problems_of(error)]}, status)

    return endpoint


def _json(content: object, status: int = 200) -> Response:
    # As ASCII, because a file's name may hold what UTF-8 cannot.
    return Response(json.dumps(content), status, media_type="application/json")


class _Site:
    def __init__(self, session: Session, scratch: Path) -> None:
        self._session, self._scratch = session, scratch
        self._printed: dict[str, Path] = {}
        self._printing = asyncio.Lock()
        files = [*(bundled.TEMPLATES / "preview").iterdir(), *(bundled.FONTS / "fira-sans").iterdir()]
        self._assets = {file.name: file for file in files if file.suffix in _TYPES}

    async def state(self, asked: dict[str, Any]) -> object:
        return await self._session.state(asked.get("seen", ""))

    async def pieces(self, asked: dict[str, Any]) -> object:
        return await self._session.listing(asked["edition"])

    async def faces(self, asked: dict[str, Any]) -> object:
        return await self._session.faces(asked["edition"], [(int(index), side) for index, side in asked["wanted"]])

    async def sheets(self, asked: dict[str, Any]) -> object:
        return await self._session.sheets(asked["edition"], self._session.options(asked))

    async def pages(self, asked: dict[str, Any]) -> object:
        return await self._session.sheet_pictures(
            asked["edition"], self._session.options(asked), [*map(int, asked["wanted"])]
        )

    async def book(self, asked: dict[str, Any]) -> object:
        task = self._session.until_next_save(
            asyncio.create_task(self._session.rulebook(self._session.options(asked).paper))
        )
        await asyncio.wait([task])
        if task.cancelled():
            raise Outdated
        return task.result()

    async def variant(self, asked: dict[str, Any]) -> object:
        self._session.choose_variant(asked["variant"])
        return {}

    async def pdf(self, asked: dict[str, Any]) -> object:
        """Builds the kit as it is on disk. Like `build`, it refuses one with errors unless a draft is asked for."""
        printing = asyncio.create_task(self._print(self._session.options(asked), bool(asked.get("draft"))))
        stopping = asyncio.create_task(self._session.stopping.wait())
        await asyncio.wait([printing, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if printing.cancel():
            await asyncio.wait([printing])
            raise Outdated
        return printing.result()

    async def _print(self, options: SheetOptions, draft: bool) -> object:
        async with self._printing:
            for earlier in self._scratch.iterdir():
                shutil.rmtree(earlier, ignore_errors=True)
            self._printed, problems = {}, []
            out = Path(tempfile.mkdtemp(dir=self._scratch))
            async with aclosing(
                run_in_subprocess(jobs.printing, self._session.kit_source, out, options, draft)
            ) as messages:
                async for kind, content in messages:
                    if kind == "files":
                        self._printed = {file.name: file for file in content}
                    else:
                        problems += [asdict(problem) for problem in content if problem.severity == "error"]
            return {"files": list(self._printed), "problems": problems}

    async def download(self, request: Request) -> Response:
        file = self._printed.get(request.path_params["name"])
        if file:
            name = f"{file.parent.name}-{file.name}".encode(errors="replace").decode()
            return FileResponse(file, media_type="application/pdf", filename=name)
        return Response(status_code=404)

    async def picture(self, request: Request) -> Response:
        svg = self._session.pictures.get(request.path_params["name"])
        if svg:
            return Response(svg, media_type=_TYPES[".svg"], headers=_PICTURE)
        return Response(status_code=404)

    async def report(self, request: Request) -> Response:
        verdict = self._session.verdict
        if verdict:
            return Response(verdict.report, media_type=_TYPES[".html"], headers=_REPORT)
        return Response(status_code=404)

    async def asset(self, request: Request) -> Response:
        file = self._assets.get(request.path_params.get("name", "index.html"))
        if file:
            return FileResponse(file, media_type=_TYPES[file.suffix])
        return Response(status_code=404)
