"""What is on show, kept in step with the kit's files. It lives in the event loop, and draws in one other thread."""

import asyncio
import uuid
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from punchboard.preview import jobs
from punchboard.preview.kit_source import KitSource, problems_of
from punchboard.preview.pictures import Pictures
from punchboard.preview.shown_problems import ShownProblems
from punchboard.preview.snapshot import Snapshot
from punchboard.preview.subprocesses import run_in_subprocess
from punchboard.preview.watching import Watcher
from punchboard.problems import Problem
from punchboard.sheets.layout import SheetSide
from punchboard.sheets.options import CALIBRATION, PRINT_OPTIONS, SheetOptions
from punchboard.workflow.printer import Printer, choose_options

T = TypeVar("T")

_SECOND_LOOK = 0.15  # seconds; a file that is caught half saved is whole by then
_HEAD_START = 0.5  # seconds for what is on screen, before the full check competes with it


class Outdated(Exception):
    """What was asked for belongs to an earlier save."""


class ShownVerdict(NamedTuple):
    word: str
    summary: str
    report: str
    save: int


def _caption(page: SheetSide) -> str:
    if page.blank:
        return f"{page.name}, left blank"
    return f"{page.name}, backs" if page.side == "back" else page.name


class Session:
    def __init__(self, kit_source: KitSource, printer: Printer | None) -> None:
        self.kit_source, self._printer = kit_source, printer
        self.pictures = Pictures()
        self.shown: Snapshot | None = None
        self.verdict: ShownVerdict | None = None
        self.stopping = asyncio.Event()
        self._run = uuid.uuid4().hex  # tells a page left open that this is another server
        self._saves = self._revision = 0
        self._held = False  # whether `shown` is older than the files, which have errors
        self._faults = ShownProblems()
        self._doing = "Reading the kit"
        self._variants: list[str] = []
        self._book: list[dict[str, Any]] = []
        self._saved, self._changed = asyncio.Event(), asyncio.Event()
        self._background: set[asyncio.Task[Any]] = set()
        self._drawing_thread = ThreadPoolExecutor(1)
        self._watcher = Watcher(kit_source.file, self._saved.set)
        self._unwatch = asyncio.Event()
        self._watching: list[asyncio.Task[None]] = []
        self._reading: dict[str, Any] | None = None  # what the bots make of each card's text
        self._reloads_asked = self._reloads_done = 0

    def options(self, asked: Mapping[str, object]) -> SheetOptions:
        """From the print options among what the page sent. Raises a Fault if one cannot be used."""
        choices = {name: value for name, value in asked.items() if name in PRINT_OPTIONS and value != ""}
        return choose_options(choices, self._printer if choices.get(CALIBRATION.name, True) else None)[0]

    def _print_options(self) -> list[dict[str, object]]:
        """What the page makes its controls from."""
        usual = self.options({})
        return [
            {
                "name": name,
                "about": option.about,
                "choices": option.choices,
                "value": getattr(usual, name, option.default),
            }
            for name, option in PRINT_OPTIONS.items()
            if option is not CALIBRATION or self._printer
        ]

    async def follow(self) -> None:
        """Until `stop` is called."""
        self._watch()
        await asyncio.sleep(0.01)  # The watch starts first, so that no save is missed.
        while not self.stopping.is_set():
            self._saved.clear()
            await self._reload()
            await self._saved.wait()
            for task in self._background:
                task.cancel()
        await asyncio.gather(*self._watching, *self._background, return_exceptions=True)
        self._drawing_thread.shutdown(cancel_futures=True)

    def _watch(self) -> None:
        self._unwatch.set()
        self._unwatch = asyncio.Event()
        self._watching.append(asyncio.create_task(self._watcher.run(self._unwatch)))

    def stop(self) -> None:
        self._unwatch.set()
        self.stopping.set()
        self._saved.set()
        self._announce()

    def wrote(self, file: Path) -> None:
        """Told of a save of our own, from any thread. `catch_up` follows it sooner than the watcher could."""
        self._watcher.overlook(file)

    async def catch_up(self) -> None:
        """Returns once the files have been read as they now are."""
        self._reloads_asked = wanted = self._reloads_asked + 1
        self._saved.set()
        while self._reloads_done < wanted and not self.stopping.is_set():
            await self._changed.wait()

    async def switch_to(self, kit_source: KitSource) -> None:
        self.kit_source, self._watcher = kit_source, Watcher(kit_source.file, self._saved.set)
        self._watch()
        self.shown = None
        await self.catch_up()

    def choose_variant(self, variant: str) -> None:
        if variant not in ("", *self._variants):
            raise ValueError("the kit has no such variant")
        self.kit_source = replace(self.kit_source, variant=variant)
        self._saved.set()

    async def _reload(self) -> None:
        asked = self._reloads_asked
        snapshot, problems = await self.in_thread(self._read)
        is_sound = snapshot is not None and snapshot.sound
        was_sound = self.shown is not None and self.shown.sound
        if was_sound and not is_sound and not self._held:
            await asyncio.sleep(_SECOND_LOOK)
            if self._saved.is_set():
                return
        self._saves += 1
        self._reloads_done, self._reading = asked, None
        self._held = (was_sound and not is_sound) or (self.shown is not None and snapshot is None)
        if snapshot:
            self._variants = [str(name) for name in snapshot.kit.settings.get("variants", ())]
            self.shown = self.shown if self._held else snapshot
        self._faults = ShownProblems(self.shown.pieces if self.shown else (), snapshot.pieces if snapshot else ())
        self._faults.add(problems)
        self._doing = ""
        if snapshot and not self._held:  # What else a broken kit gets wrong mostly follows from what is known.
            self._doing = "Checking"
            self.until_next_save(asyncio.create_task(self._checking()))
        self._announce()

    def _read(self) -> tuple[Snapshot | None, list[Problem]]:
        try:
            snapshot = Snapshot(self._saves + 1, self.kit_source, self._watcher.notice)
        except Exception as error:
            return None, problems_of(error)
        return snapshot, list(snapshot.problems)

    def until_next_save(self, task: asyncio.Task[T]) -> asyncio.Task[T]:
        self._background.add(task)
        task.add_done_callback(self._background.discard)
        return task

    async def _checking(self) -> None:
        await asyncio.sleep(_HEAD_START)
        async with aclosing(run_in_subprocess(jobs.check_kit, self.kit_source)) as messages:
            async for kind, content in messages:
                if kind == "problems":
                    self._faults.add(content)
                elif kind == "reading":
                    self._reading = content
                elif kind == "doing":
                    self._doing = content
                else:
                    self.verdict = ShownVerdict._make((*content, self._saves))
                self._announce()
        self._doing = ""
        self._announce()

    def _announce(self) -> None:
        self._revision += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._drawing_thread, work)

    async def state(self, seen: str = "", patience: float = 25) -> dict[str, Any]:
        """If the caller has `seen` this revision, waits for the next."""
        if seen == f"{self._run}.{self._revision}" and not self.stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), patience)
        kit = self.shown.kit if self.shown else None
        verdict = self.verdict
        return {
            "run": self._run,
            "revision": f"{self._run}.{self._revision}",
            "save": self._saves,
            "edition": self.shown.number if self.shown else 0,
            "held": self._held,
            "doing": self._doing,
            "title": kit.title if kit else self.kit_source.where,
            "where": self.kit_source.where,
            "bare": bool(kit and kit.bare),
            "components": [[part.name, part.title] for part in kit.components.values()] if kit else [],
            "reading": self._reading,
            "variant": self.kit_source.variant,
            "variants": self._variants,
            "paper": self.options({}).paper,
            "printOptions": self._print_options(),
            "rulebook": bool(kit and "rulebook" in kit.settings),
            "problems": self._faults.listed(),
            "counts": dict(self._faults.counts),
            "verdict": verdict and {"word": verdict.word, "summary": verdict.summary, "save": verdict.save},
        }

    def _snapshot(self, number: int) -> Snapshot:
        if self.shown is None or self.shown.number != number:
            raise Outdated
        return self.shown

    async def listing(self, number: int) -> list[dict[str, Any]]:
        return await self.in_thread(self._snapshot(number).listing)

    async def faces(self, number: int, wanted: Sequence[tuple[int, str]]) -> list[dict[str, Any]]:
        """The first few of those wanted, each with the problems of its piece."""
        snapshot = self._snapshot(number)
        if not all(0 <= index < len(snapshot.pieces) for index, _ in wanted):
            raise ValueError("there is no such piece")
        drawn = await self.in_thread(lambda: self.pictures.add_some(lambda at: snapshot.face(*at), wanted))
        await self.note_problems()
        self._snapshot(number)  # raises Outdated if there was a save meanwhile
        for answer, (index, _) in zip(drawn, wanted, strict=False):
            answer["problems"] += self._faults.beside(index)
        return drawn

    async def note_problems(self) -> None:
        """Those that drawing has found since the kit was read."""
        snapshot = self.shown
        found = await self.in_thread(lambda: list(snapshot.problems) if snapshot else [])
        if snapshot is self.shown and not self._held and self._faults.add(found):
            self._announce()

    async def sheets(self, number: int, options: SheetOptions) -> dict[str, Any]:
        snapshot = self._snapshot(number)
        sheets, problems = await self.in_thread(lambda: snapshot.sheets(options))
        width, height = options.page
        pages = [{"name": _caption(sheet), "width": width, "height": height} for sheet in sheets]
        return {"pages": pages, "problems": [asdict(problem) for problem in problems]}

    async def sheet_pictures(self, number: int, options: SheetOptions, wanted: Sequence[int]) -> list[dict[str, Any]]:
        snapshot = self._snapshot(number)
        return await self.in_thread(
            lambda: self.pictures.add_some(lambda at: snapshot.sheets(options)[0][at].draw(), wanted)
        )

    async def printed_words(self, number: int) -> list[str]:
        self._snapshot(number)
        async with aclosing(run_in_subprocess(jobs.printed_words, self.kit_source)) as messages:
            found = [content async for kind, content in messages if kind == "words"]
        return found[0] if found else []

    async def rulebook(self, paper: str) -> dict[str, Any]:
        """If it cannot be typeset, the last pages that could be are given with the reasons."""
        problems: list[Problem] = []
        self._book = [page for page in self._book if self.pictures.get(page["picture"])]
        known = {page["picture"] for page in self._book}
        if not (self._held and self._book):
            async with aclosing(run_in_subprocess(jobs.rulebook, self.kit_source, paper, known)) as messages:
                async for kind, content in messages:
                    if kind == "picture":
                        self.pictures.put(*content)
                    elif kind == "pages":
                        self._book = content or self._book
                    else:
                        problems += content
        return {"pages": self._book, "problems": [asdict(problem) for problem in problems]}
