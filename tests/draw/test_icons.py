import zipfile

from punchboard import bundled


def test_the_icons_are_read_as_zipfile_reads_them():
    with zipfile.ZipFile(bundled.FONTS / "game-icons" / "icons.zip") as archive:
        expected = {name: archive.read(name).decode("ascii") for name in archive.namelist()}
    assert {name: bundled.icon_path(name) for name in bundled.icon_names()} == expected
