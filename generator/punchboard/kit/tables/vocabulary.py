"""The words that designers use in headers and cells. Headers are spelt as `names.squashed` leaves them."""

import re

from punchboard.lazy_patterns import lazy_pattern


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# Within a role, an earlier name wins over a later one.
USUAL_NAMES = {
    "id": _words("id cardid uid identifier"),
    "name": _words(
        "name cardname title cardtitle card nom titre nombre titulo nome titolo titel naam nazwa tytuł nazev navn namn "
        "nimi nev kartenname karte carte carta название имя назва όνομα 名前 名称 カード名 이름"
    ),
    "text": _words(
        "text cardtext rulestext ruletext rules effect effecttext ability abilitytext description desc body bodytext "
        "rule effects abilities texte effet texto efecto efeito descripcion descricao testo effetto descrizione "
        "beschreibung effekt regeltext tekst beschrijving opis efekt popis teksti текст описание эффект κείμενο "
        "効果 テキスト 説明 描述 效果 설명"
    ),
    "flavour": _words("flavour flavor flavourtext flavortext lore fluff quote ambiance zitat citation"),
    "count": _words(
        "count qty quantity copies cardcount qt qnt qnty quant cnt duplication duplicates numcopies numberofcopies "
        "noofcopies ofcopies copycount cardqty cardquantity numberofcards noofcards ofcards numcards deckcount "
        "countindeck copiesindeck qtyindeck printcount printqty howmany anzahl anz menge stuck stuckzahl kopien "
        "quantite qte exemplaires nbexemplaires nombredexemplaires nombredecartes cantidad cant copias quantidade qtd "
        "qtde quantita qta copie aantal antal antall ilosc liczbakopii sztuk pocet maara lukumaara kpl darab "
        "adet jumlah количество колво кількість ποσότητα 枚数 数量 張數 张数 수량 매수 כמות الكمية"
    ),
    "cost": _words(
        "cost cardcost manacost price kosten preis cout prix coste costo custo precio koszt cena kostnad стоимость "
        "цена コスト 费用 비용"
    ),
    "type": _words(
        "type cardtype category kind typeline typ kategorie categorie tipo categoria soort rodzaj tyyppi тип 種類 "
        "タイプ 类型"
    ),
    "art": _words(
        "art image picture artwork illustration img pic photo cardart cardimage artfile artpath imagefile imagepath "
        "imagename imagefilename imageurl picturefile bild imagen imagem immagine afbeelding obraz obrazek картинка "
        "изображение 画像 图片"
    ),
    "front": _words("front template layout"),
    "back": _words("back"),
    "print": _words("print toprint printthis include included enabled drucken imprimer imprimir stampa печать"),
}
ROLES = tuple(USUAL_NAMES)

# These give copies only when no column has a usual name, and they hold nothing but small whole numbers.
LIKELY_COUNTS = _words("amount nombre nb liczba print indeck copy repeat repeats")
COUNT_PHRASE = lazy_pattern(r"(^|_)(qty|quantity|copies)(_|$)|^count_")  # in a key, such as that of "Qty (2 players)"
# These are as often a serial number or a card's value, so they are pointed out and never used.
POSSIBLE_COUNTS = _words("number num n x no nr cards frequency freq total times amount")
# No role, but a row that has one is the header.
OTHER_HEADERS = frozenset(
    _words(
        "suit rank value colour color icon symbol label space goto skip notes note question answer prompt word words "
        "rarity faction class level points attack defence defense health number amount subtitle tags set"
    )
)
# Alone on the first line of a list, these are its header and not a card.
LIST_HEADERS = frozenset(
    _words(
        "name names cardname title text cardtext card cards word words prompt prompts question questions phrase "
        "phrases nom nome nombre titel titre titulo texte texto testo frage fragen wort begriff mot mots palabra "
        "pregunta"
    )
)

YES = frozenset(_words("yes y true t 1 x on print ja j wahr oui vrai si sí sì sim verdadero vero tak да ✓ ✔ ✔️ ☑ ✅"))
NO = frozenset(_words("no n false f 0 off skip nein nee nej falsch non faux não falso nie нет - – — ✗ ✘ ☐ ❌"))

_TOTALS = "totals?|totale|totaal|sum|summe|gesamt|suma|razem|toplam|celkem|yhteensä|итого|всего"
_OF_CARDS = " cards| (?:des? )?(?:cartes|cartas)| karten| carte"
TOTAL = lazy_pattern(rf"(grand |sub-? ?)?({_TOTALS}|合計|総計|合计|总计|總計|합계)({_OF_CARDS})?:?", re.I)
SPREADSHEET_ERRORS = frozenset(
    _words(
        "#REF! #DIV/0! #VALUE! #NAME? #N/A #NUM! #NULL! #SPILL! #CALC! #ERROR! #BEZUG! #WERT! #NV #VALEUR! #NOM? "
        "#¡REF! #¡VALOR! #¡DIV/0!"
    )
)

_NUMBER = lazy_pattern(r"[-+−]?\d[\d.,]*%?")
_COUNT = lazy_pattern(r"[x×+']? ?(\d{1,3}(?:[ \u00a0\u202f]\d{3})+|\d{1,15})(?:[.,](?:0{1,2}|0{4,}))? ?[x×]?", re.I)
_COUNT_WORDS = _words("zero one two three four five six seven eight nine ten eleven twelve")
_WITH_A_UNIT = lazy_pattern(r"(?i)(?<=\w) ?(?:cards?|copies|copy|pcs?\.?|each|stück|stk\.?|шт\.?|枚|张|張|장)$")


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_sentence(cell: str) -> bool:
    """By its end, or by a blank to fill in."""
    if "__" in cell or cell.endswith(("?", "؟", "。", "？", "！")):
        return True
    return " " in cell and cell.rstrip("\"'”’»)*").endswith((".", "?", "!", "…", "_"))


def length(cell: str) -> int:
    """A Chinese, Japanese or Korean character says about as much as three letters."""
    return len(cell) if cell.isascii() else len(cell) + 2 * sum(sign >= "\u2e80" for sign in cell)


def whole_number(cell: str) -> int | None:
    """3, 3.0, 3,00, x3 and 3x are three. 3.000 is not read: it is three or three thousand, by country."""
    if cell.isdecimal() and len(cell) < 16:
        return int(cell)
    match = _COUNT.fullmatch(cell)
    return int("".join(match[1].split())) if match else None


def copies_in(cell: str) -> int | None:
    """Under a header for copies, `three` and `3 cards` are three too."""
    if (number := whole_number(cell)) is not None:
        return number
    bare = _WITH_A_UNIT.sub("", cell).lower()
    return _COUNT_WORDS.index(bare) if bare in _COUNT_WORDS else whole_number(bare)
