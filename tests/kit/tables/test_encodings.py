import pytest

from punchboard.kit.tables import decode
from punchboard.problems import Fault, Problems
from tests.kit.tables.reading import read


@pytest.mark.parametrize(
    "text",
    [
        "Café",
        "“L’été” – 3×3, 5 €… à côté",
        "„Größe“ über Äpfel",
        "¿Señor? ¡Más! Nº 1",
        "Škoda™ ½ 20°C n°1 5 µm m² • £3",
        "Blåbærsyltetøy på Ærø",
        "Coração é ação",
        "«\u00a0Œuf\u00a0» d’été",
    ],
)
def test_windows_text_is_read_and_noted(tmp_path, text):
    result = read(tmp_path, f"text\n{text}\n".encode("cp1252"))
    assert (result.column("text"), result.faults) == ([text], [])
    assert "cp1252" in result.note


def test_the_first_odd_byte_may_come_late(tmp_path):
    result = read(tmp_path, ("name\n" + "Apple\n" * 50_000 + "Crème\n").encode("cp1252"))
    assert result.column("name")[-1] == "Crème"
    assert "as in 'Crème'" in result.note


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Café", "cp850"),
        ("Épée légère, château fort, bête", "cp850"),
        ("Käse, Brötchen, Würfel, Straße", "cp437"),
        ("Señor, corazón, maíz", "cp850"),
        ("Café crème, Käse", "mac_roman"),
        ("Żółta łódź, miłość, książę", "cp1250"),
        ("Červený rytíř, střelec, věž", "cp1250"),
        ("Красный дракон летит", "cp1251"),
        ("Красный дракон летит", "cp866"),
        ("Κόκκινος δράκος", "cp1253"),
        ("赤いドラゴン", "cp932"),
    ],
)
def test_another_code_page_is_never_taken_for_windows_text(tmp_path, text, encoding):
    data = f"text\n{text}\n".encode(encoding)
    guessed = read(tmp_path, data)
    assert guessed.faults == [("error", "encoding", 2)] or (
        guessed.faults == [("warning", "encoding", 2)] and guessed.column("text") == [text]
    )
    named = read(tmp_path, data, encoding=encoding)
    assert (named.column("text"), named.faults) == ([text], [])


def test_an_unclear_encoding_shows_the_readings_to_choose_from(tmp_path):
    said = read(tmp_path, "name\nCafé\n".encode("cp850")).said
    assert "'Café' in cp850" in said
    assert "--encoding cp850" in said


def test_one_line_in_another_encoding_is_found(tmp_path):
    result = read(tmp_path, "name\nCrème brûlée\n".encode() + "Café\n".encode("cp1252"))
    assert (result.column("name")[0], result.faults) == ("Crème brûlée", [("error", "encoding", 3)])


def test_text_garbled_earlier_is_reported(tmp_path):
    assert read(tmp_path, "name\nA\nCafÃ©\n").faults == [("warning", "encoding", 3)]


def test_naming_a_code_page_for_utf8_is_reported(tmp_path):
    assert "looks like UTF-8" in read(tmp_path, "name\nŻółw\n", encoding="latin-1").said


def test_decode_gives_plain_composed_text():
    problems = Problems()
    assert decode("\ufeffCafe\u0301\r\nb\rc".encode(), "rules.md", problems) == "Café\nb\nc"
    assert not list(problems)
    assert decode(b"Caf\xe9", "rules.md", problems) == "Café"
    assert [(found.severity, found.file) for found in problems] == [("note", "rules.md")]


@pytest.mark.parametrize("encoding", ["klingon", "zlib", "rot13", "punycode", "a\0b"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(Fault, match="no encoding called"):
        decode(b"abc", "cards.csv", Problems(), encoding)


def test_a_wrong_encoding_names_the_line():
    with pytest.raises(Fault, match="not valid utf-8") as caught:
        decode(b"a\nb\xe9\n", "cards.csv", Problems(), "UTF8")
    assert caught.value.source.line == 2
