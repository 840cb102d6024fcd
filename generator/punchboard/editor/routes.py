"""The editor's addresses. Each needs the token from the launch address, as well as the preview's own guards."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from punchboard.editor import uploads
from punchboard.editor.changes import CHANGES
from punchboard.editor.draft import Draft
from punchboard.editor.game_file import GameFile
from punchboard.editor.kit_files import KitFiles
from punchboard.editor.offer import make_kit, offer_for
from punchboard.editor.target import Target
from punchboard.editor.views import VIEWS
from punchboard.preview.app import Call, endpoint
from punchboard.preview.session import Session
from punchboard.problems import Fault

TOKEN_HEADER = "X-Punchboard-Token"
_MOST_BYTES = uploads.MOST_BYTES * 4 // 3 + 100_000  # of a request, which holds a file as base64


class Editor:
    def __init__(self, session: Session, token: str) -> None:
        self._session, self._token = session, token
        self._one_at_a_time = asyncio.Lock()
        self._open()

    def _open(self) -> None:
        self._offer = offer_for(self._session.kit_source)
        self._files = KitFiles(self._session.kit_source.file.parent, self._session.wrote)

    def routes(self) -> list[Route]:
        calls: list[Call] = [self.status, self.view, self.change, self.undo, self.redo, self.make_kit]
        return [Route(f"/api/edit/{call.__name__}", self._guarded(call), methods=["POST"]) for call in calls]

    def kit_folder(self, request: Request) -> Path | None:
        """If whoever asks may write to it."""
        return self._files.root if self._has_token(request) and not self._offer else None

    def _has_token(self, request: Request) -> bool:
        return secrets.compare_digest(request.headers.get(TOKEN_HEADER, "").encode(), self._token.encode())

    def _guarded(self, call: Call) -> Callable[[Request], Awaitable[Response]]:
        answer = endpoint(call, _MOST_BYTES)

        async def guarded(request: Request) -> Response:
            if not self._has_token(request):
                return PlainTextResponse("Open the address that `punchboard edit` printed.", 403)
            return await answer(request)

        return guarded

    async def status(self, asked: dict[str, Any]) -> dict[str, Any]:
        files = self._files
        return {
            "offer": self._offer,
            "folder": str(files.root),
            "save": self._session.shown.number if self._session.shown else 0,
            "undo": files.done[-1].label if files.done else None,
            "redo": files.undone[-1].label if files.undone else None,
        }

    def _target(self, asked: dict[str, Any], draft: Draft) -> Target:
        kit_source, snapshot = self._session.kit_source, self._session.shown
        if snapshot is None:
            raise Fault("no-kit", "The kit cannot be read yet.", "Mend the errors listed under Problems.")
        return Target(asked, snapshot, GameFile(draft, kit_source.file.name, snapshot.kit.variant))

    async def view(self, asked: dict[str, Any]) -> object:
        self._require_own_kit()
        show = VIEWS[asked["view"]]
        answer = await self._session.in_thread(
            lambda: (
                show(self._target(asked, Draft(self._files)), self._session.pictures)
                | {"seen": self._files.last_change}
            )
        )
        await self._session.note_problems()
        return answer

    async def change(self, asked: dict[str, Any]) -> object:
        def work() -> dict[str, Any]:
            draft = Draft(self._files, str(asked["page"]), int(asked["seen"]))
            target = self._target(asked, draft)
            is_stale = asked.get("variant", "") != target.game.variant
            if is_stale or asked.get("component", target.component.name) != target.component.name:
                raise Fault("changed-elsewhere", "The page was out of date.", "Make your change again.")
            answer = CHANGES[asked["change"]](target)
            draft.save(str(asked.get("label", ""))[:100], str(asked.get("run", "")))
            return answer

        return await self._writing(work)

    async def undo(self, asked: dict[str, Any]) -> object:
        return await self._writing(lambda: self._files.undo(str(asked["page"])))

    async def redo(self, asked: dict[str, Any]) -> object:
        return await self._writing(lambda: self._files.redo(str(asked["page"])))

    async def _writing(self, work: Callable[[], dict[str, Any] | None]) -> object:
        """Answers once the kit has been read again, so that the next change starts from this one."""
        self._require_own_kit()
        async with self._one_at_a_time:
            before = self._files.last_change
            answer = await self._session.in_thread(work)
            if self._files.last_change != before:
                await self._session.catch_up()
            return {**(answer or {}), **await self.status({})}

    async def make_kit(self, asked: dict[str, Any]) -> object:
        async with self._one_at_a_time:
            made = await self._session.in_thread(lambda: make_kit(self._session.kit_source, str(asked["name"]).strip()))
            await self._session.switch_to(made)
            self._open()
            return await self.status({})

    def _require_own_kit(self) -> None:
        if self._offer:
            raise Fault("not-a-kit", "This is not a kit of your own, so it is not changed.", "Make a kit of it first.")
