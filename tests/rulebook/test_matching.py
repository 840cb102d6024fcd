import pypdfium2

from tests.printed import printed


def test_rows_are_found_however_the_rules_would_let_their_type_be_spelt(tmp_path):
    rows = "[{type: Bad_Guy}, {type: bad-guy}, {type: BadGuy}, {type: bad}]"
    book = "Exactly {{ count('a', type='bad guy') }} villains."
    kit = printed(tmp_path, f"rulebook: r.md\ncomponents: {{a: {{rows: {rows}}}}}", {"r.md": book})
    pages = pypdfium2.PdfDocument((kit.folder / "rulebook.pdf").read_bytes())
    assert any("Exactly 3 villains." in page.get_textpage().get_text_range() for page in pages)
