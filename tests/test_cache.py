"""The cache of converted art saves work, and changes nothing else."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from punchboard import cache
from punchboard.cache import cached
from tests.draw.pictures.test_svg import BITMAPS, CIRCLE, VECTORS, svg
from tests.printed import run, write_kit

ART = {
    "traced.svg": svg(VECTORS["stop-opacity"] + VECTORS["dashes"]),
    "blurred.svg": svg(BITMAPS["blur"]),
    "warned.svg": svg(CIRCLE.format('vector-effect="non-scaling-stroke"')),
    "linking.svg": svg('<image width="100" height="80" href="photo.tif"/>'),
}
GAME = f"""
components:
  cards:
    rows: [{", ".join(f"{{art: {name}}}" for name in [*ART, "photo.tif"])}]
    front: {{layers: {{art: {{picture: "{{{{ art }}}}", box: [5, 5, 20, 16]}}}}}}
"""


@pytest.fixture
def kit(tmp_path):
    write_kit(tmp_path, GAME, ART)
    Image.new("RGB", (300, 240), "red").save(tmp_path / "kit/photo.tif")
    return tmp_path / "kit"


def built(kit):
    """The sheets, the manifest and what was said."""
    result = run("build", kit, "--out", kit.parent / "out")
    assert result.exit_code == 0, result.output
    return *((kit.parent / "out/kit" / name).read_bytes() for name in ("kit.pdf", "manifest.json")), result.output


def built_afresh(kit):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUNCHBOARD_CACHE", "off")
        return built(kit)


def entries(folder):
    """An entry that is written again is a new file."""
    return {file.name: file.stat().st_ino for file in folder.iterdir()}


def test_it_never_changes_the_output(kit, art_cache):
    expected = built_afresh(kit)
    assert "vector-effect" in expected[2]
    assert not entries(art_cache)
    assert built(kit) == expected
    written = entries(art_cache)
    assert len(written) > len(ART)
    assert built(kit) == expected
    assert entries(art_cache) == written


@pytest.mark.parametrize("name", ["traced.svg", "blurred.svg", "photo.tif"])
def test_it_goes_by_content_and_not_by_name_size_or_date(kit, name):
    before, file = built(kit), kit / name
    status = file.stat()
    file.write_bytes(file.read_bytes().replace(b"circle ", b"CIRCLE ").replace(b"\xff\0\0" * 300, b"\0\0\xff" * 300))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert before != built(kit) == built_afresh(kit)


def test_another_version_starts_afresh(tmp_path):
    package = tmp_path / "punchboard"
    package.mkdir()
    (package / "cache.py").write_bytes(Path(cache.__file__).read_bytes())

    def answer(fresh):
        script = f"from punchboard.cache import cached; print(cached(('job',), lambda: {fresh}))"
        return int(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))

    (package / "__init__.py").write_text("# 1.0")
    assert [answer(1), answer(2)] == [1, 1]
    (package / "__init__.py").write_text("# 1.0.1")
    assert answer(3) == 3


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data, other: b"",
        lambda data, other: data[: len(data) // 2],
        lambda data, other: data[:-20] + bytes([data[-20] ^ 1]) + data[-19:],
        lambda data, other: other,
    ],
    ids=["empty", "cut-short", "one-bit", "another-entry"],
)
def test_a_damaged_entry_is_made_again(kit, art_cache, spoil):
    expected = built(kit)
    files = sorted(art_cache.iterdir())
    sound = [file.read_bytes() for file in files]
    spoilt = [spoil(data, sound[at - 1]) for at, data in enumerate(sound)]
    for file, data in zip(files, spoilt, strict=True):
        file.write_bytes(data)
    assert built(kit) == expected
    assert not set(spoilt) & {file.read_bytes() for file in files} - set(sound)


def test_an_entry_can_hold_only_records(art_cache):
    cached(("job",), lambda: 1)
    [entry] = art_cache.iterdir()
    payload = pickle.dumps(Path("not a record"))
    entry.write_bytes(cache._checksum(entry, payload) + payload)
    assert cached(("job",), lambda: 2) == 2


def test_a_folder_that_cannot_be_made_is_done_without(kit, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(kit / "game.yaml/cache"))
    assert built(kit) == built_afresh(kit)


def test_it_is_bounded_and_keeps_what_is_in_use(art_cache, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 200_000)
    (art_cache / "notes.txt").write_text("not ours")
    cached(("in use",), lambda: "first")
    for number in range(100):
        known = set(art_cache.iterdir())
        cached((number,), lambda: bytes(9000))
        for file in set(art_cache.iterdir()) - known:  # clocks may be too coarse to tell these apart
            os.utime(file, (number, number))
        assert cached(("in use",), lambda: "again") == "first"
        assert sum(file.stat().st_size for file in art_cache.iterdir()) <= 200_000
    assert cached((0,), lambda: "gone") == "gone"
    assert (art_cache / "notes.txt").exists()


def test_processes_may_write_read_and_trim_it_at_once(art_cache):
    script = """if True:
        from punchboard import cache
        cache.MOST_BYTES = 500_000
        for step in range(600):
            key = step * 7 % 30
            assert cache.cached((key,), lambda: bytes([key]) * 20_000) == bytes([key]) * 20_000
    """
    processes = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert {file.suffix for file in art_cache.iterdir()} == {".entry"}


def test_two_builds_may_share_it(kit, tmp_path):
    command = [sys.executable, "-m", "punchboard", "build", kit, "--out"]
    builds = [subprocess.Popen([*command, tmp_path / name]) for name in "ab"]
    assert [build.wait() for build in builds] == [0, 0]
    assert {(tmp_path / name / "kit/kit.pdf").read_bytes() for name in "ab"} == {built_afresh(kit)[0]}
