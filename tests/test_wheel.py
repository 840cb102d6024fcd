import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.printed import Printed


def test_the_wheel_builds_a_bundled_kit_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[1], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    script = "import punchboard as p, punchboard.bundled as b; p.build(p.load('bananama')); print(b.FONTS)"
    environment = {**os.environ, "PYTHONPATH": str(site)}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True, capture_output=True
    )
    assert Path(done.stdout.decode().strip()).is_relative_to(site.resolve())
    assert "Raid on Bananama" in Printed(tmp_path / "output/bananama").all_text()
