"""The addresses that the page uses. None of them takes a path, so no file of the kit can be fetched."""

import asyncio
import json
import shutil
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import aclosing, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Protocol

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from punchboard.kit import limits
from punchboard.kit.tables.names import slug
from punchboard.preview import jobs
from punchboard.preview.guarding import OwnPageOnly
from punchboard.preview.kit_source import problems_of
from punchboard.preview.page_files import TYPES, PageFiles
from punchboard.preview.prints import EarlierPrints
from punchboard.preview.session import Outdated, Session
from punchboard.preview.subprocesses import run_in_subprocess
from punchboard.problems import Fault, KitError, Problems
from punchboard.sheets.manifest import MANIFEST

_PICTURE = {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "default-src 'none'; img-src data:; sandbox",
}
_REPORT = {"Content-Security-Policy": "script-src 'none'; frame-ancestors 'self'"}  # It carries a stricter one.

_MOST_BYTES = 1_000_000  # of a request

Endpoint = Callable[[Request], Awaitable[Response]]
Call = Callable[[dict[str, Any]], Awaitable[object]]


class Editing(Protocol):
    """What `punchboard edit` adds."""

    def routes(self) -> list[Route]: ...

    def kit_folder(self, request: Request) -> Path | None:
        """If whoever asks may write to it."""


def make_app(session: Session, scratch: Path, editing: Editing | None = None) -> Starlette:
    site, files = _Site(session, scratch, editing), PageFiles("editor" if editing else "preview")
    calls: list[Call] = [
        *(site.state, site.pieces, site.words, site.faces),
        *(site.sheets, site.pages, site.book, site.variant),
    ]
    routes = [
        *(Route(f"/api/{call.__name__}", endpoint(call), methods=["POST"]) for call in calls),
        *(Route(f"/api/{call.__name__}", site.with_prints(call), methods=["POST"]) for call in (site.prints, site.pdf)),
        *(editing.routes() if editing else ()),
        Route("/pictures/{name}.svg", site.picture),
        Route("/downloads/{name}", site.download),
        Route("/report", site.report),
        *(Route(path, files.serve) for path in ("/", "/{name}", "/{folder}/{name}")),
    ]
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)
    return Starlette(routes=routes, middleware=[hosts, Middleware(OwnPageOnly)])


def endpoint(call: Call, most_bytes: int = _MOST_BYTES) -> Endpoint:
    async def answer(request: Request) -> Response:
        try:
            body = bytearray()
            async for chunk in request.stream():
                body += chunk
                limits.enforce(len(body), most_bytes, "bytes in the request")
            asked = json.loads(body)
            if not isinstance(asked, dict):
                raise TypeError("a request is a JSON object")
            return _json(await call(asked))
        except (Outdated, ClientDisconnect):
            return _json({"problems": []}, 409)
        except asyncio.CancelledError:  # by Ctrl+C, with the request still waiting to be drawn
            return _json({"problems": []}, 503)
        except Exception as error:
            status = 400 if isinstance(error, Fault | KitError | LookupError | TypeError | ValueError) else 500
            return _json({"problems": [asdict(problem) for problem in problems_of(error)]}, status)

    return answer


def _json(content: object, status: int = 200) -> Response:
    # As ASCII, because a file's name may hold what UTF-8 cannot.
    return Response(json.dumps(content), status, media_type="application/json")


class _Site:
    def __init__(self, session: Session, scratch: Path, editing: Editing | None) -> None:
        self._session, self._scratch, self._editing = session, scratch, editing
        self._printed: dict[str, Path] = {}
        self._marks: list[str] = []  # what tells the last download from the final print
        self._printing = asyncio.Lock()

    def with_prints(self, call: Callable[[dict[str, Any], EarlierPrints], Awaitable[object]]) -> Endpoint:
        async def answer(request: Request) -> Response:
            shown, folder = self._session.shown, self._editing.kit_folder(request) if self._editing else None
            prints = EarlierPrints(self._scratch, folder, shown.kit.name if shown else "")
            return await endpoint(lambda asked: call(asked, prints))(request)

        return answer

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
        return await self._before_next_save(self._session.rulebook(self._session.options(asked).paper))

    async def words(self, asked: dict[str, Any]) -> object:
        """What is printed on each piece, for the search."""
        return await self._before_next_save(self._session.printed_words(asked["edition"]))

    async def _before_next_save(self, work: Coroutine[Any, Any, object]) -> object:
        task = self._session.until_next_save(asyncio.create_task(work))
        await asyncio.wait([task])
        if task.cancelled():
            raise Outdated
        return task.result()

    async def variant(self, asked: dict[str, Any]) -> object:
        self._session.choose_variant(asked["variant"])
        return {}

    async def prints(self, asked: dict[str, Any], earlier: EarlierPrints) -> object:
        return earlier.listed()

    async def pdf(self, asked: dict[str, Any], earlier: EarlierPrints) -> object:
        """Builds the kit as it is on disk. Like `build`, it refuses one with errors unless a draft is asked for."""
        order = jobs.Order(
            self._session.options(asked),
            draft=bool(asked.get("draft")),
            only=(str(asked["only"]),) if asked.get("only") else (),
            since=earlier.manifest(asked["since"]) if asked.get("since") else None,
        )
        printing = asyncio.create_task(self._print(order, earlier))
        stopping = asyncio.create_task(self._session.stopping.wait())
        await asyncio.wait([printing, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if printing.cancel():
            await asyncio.wait([printing])
            raise Outdated
        return printing.result()

    async def _print(self, order: jobs.Order, earlier: EarlierPrints) -> object:
        async with self._printing:
            out, kit_source = self._scratch / "built", self._session.kit_source
            shutil.rmtree(out, ignore_errors=True)
            self._printed, problems = {}, Problems()
            self._marks = [kit_source.variant, *order.only, "changes" if order.since else "", "draft" * order.draft]
            answer: dict[str, Any] = {"canDraft": False}
            async with aclosing(run_in_subprocess(jobs.printing, kit_source, out, order)) as messages:
                async for kind, content in messages:
                    if kind == "problems":
                        problems.extend(content)
                    elif kind == "files":
                        self._printed = {file.name: file for file in content if file.suffix == ".pdf"}
                        manifest = next(file for file in content if file.name == MANIFEST)
                        if not order.draft and (order.since or not order.only):  # so it tells of the whole box
                            with suppress(Fault):  # The print is no worse for that.
                                earlier.keep(manifest)
                    else:
                        answer[kind] = content
            return answer | {"files": list(self._printed), "problems": [asdict(error) for error in problems.errors]}

    async def download(self, request: Request) -> Response:
        file = self._printed.get(request.path_params["name"])
        if file:
            words = [file.parent.name, *filter(None, map(slug, self._marks)), file.name]
            name = "-".join(words).encode(errors="replace").decode()
            return FileResponse(file, media_type="application/pdf", filename=name)
        return Response(status_code=404)

    async def picture(self, request: Request) -> Response:
        svg = self._session.pictures.get(request.path_params["name"])
        if svg:
            return Response(svg, media_type=TYPES[".svg"], headers=_PICTURE)
        return Response(status_code=404)

    async def report(self, request: Request) -> Response:
        verdict = self._session.verdict
        if verdict:
            return Response(verdict.report, media_type="text/html", headers=_REPORT)
        return Response(status_code=404)
