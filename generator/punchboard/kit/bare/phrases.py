"""The role that a header's words point to, where the header is not a usual one. The word lists are model-written."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.kit.bare import making_words
from punchboard.kit.bare.profile import header_words
from punchboard.kit.column_shapes import ANSWERS, FORBIDDEN, QUESTIONS, SIDES
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.vocabulary import OTHER_HEADERS, USUAL_NAMES
from punchboard.lazy_patterns import lazy_pattern


def words(text: str) -> frozenset[str]:
    return frozenset(map(squashed, text.split()))


_MORE_NAMES = {
    "name": "header headertext titletext nametext 姓名 氏名 성명 "
    "names heading headline bezeichnung überschrift intitulé libellé denominación nazwy názov jméno ad adı "
    "isim başlık nume denumire otsikko rubrik tittel cím наименование заголовок назва ім'я τίτλος 名 名字 名稱 牌名 "
    "卡名 标题 標題 題名 タイトル 명 명칭 제목 اسم الاسم שם tên nama ชื่อ "
    "العنوان כותרת नाम शीर्षक",
    "text": "whatitdoes whatdoesitdo "
    "texts txt entries content contents oracle instructions instruction details descr explanation wirkung "
    "fähigkeit inhalt regel regeln anweisung effekte capacité pouvoir règle règles effets contenu habilidad habilidade "
    "regla reglas regra regras efectos contenido conteúdo abilità regola regole effetti omschrijving werking treść "
    "działanie zdolność účinek beskrivning beskrivelse kuvaus vaikutus leírás hatás szöveg açıklama etki metin "
    "descriere efect действие способность правила опис ефект περιγραφή 能力 技能 文本 文字 内容 內容 说明 规则 規則 "
    "本文 効果文 説明文 효과 내용 능력 텍스트 وصف الوصف النص תיאור deskripsi "
    "التأثير טקסט אפקט विवरण प्रभाव पाठ ข้อความ คำอธิบาย ความสามารถ",
    "flavour": "italic italics italictext textitalic "
    "snark quip tagline motto blurb saying slogan funfact trivia smaktext sfeertekst "
    "flavortexte stimmungstext ambientación ambientazione sabor saveur citazione cita citação cytat citaat "
    "цитата художественный художественныйтекст フレーバー フレーバーテキスト 风味 風味 背景故事 플레이버",
    "count": "pilesize nbex nbrex nbreex nbexemplaire nbdexemplaires nbredexemplaires nbreexemplaires "
    "шт szt sztuki stk pcs uds ile kusů tiragem sốlượng تعداد "
    "counts quantities qtty exemplare exemplaire exemplaren exemplares ejemplares esemplari unidades copia "
    "häufigkeit kopieën kopii kopier egzemplarzy množství darabszám mennyiség miktar sayısı cantitate копий копии "
    "экземпляров штук копій 枚 部数 個数 个数 份数 份數 數量 牌数 牌數 장수 개수 عدد العدد จำนวน עותקים मात्रा प्रतियाँ",
    "cost": "costs mana manakosten coûts custos costi prezzo preço prijs kost pris hinta költség ár maliyet вартість "
    "ціна κόστος 費用 消耗 花费 花費 成本 价格 價格 価格 코스트 가격 التكلفة تكلفة السعر עלות מחיר लागत कीमत ราคา",
    "type": "types categories art sorte gattung genre famille clase categorías tipologia kategoria druh kategorie "
    "típus tür tip kategori laji категория вид категорія τύπος 種別 分類 カテゴリ カテゴリー 類型 类别 類別 种类 分类 "
    "종류 유형 타입 분류 النوع نوع סוג loại jenis प्रकार श्रेणी ประเภท ชนิด",
    "art": "images pictures icon portrait graphic sprite thumbnail grafik abbildung bilder motiv visuel dessin icône "
    "ilustración ilustração illustrazione dibujo icono icona arte foto plaatje ilustracja grafika obrázek kuva kép "
    "resim görsel иллюстрация рисунок зображення εικόνα イラスト 絵 絵柄 圖片 插图 插圖 插画 图像 卡图 이미지 그림 "
    "арт 일러스트 صورة الصورة תמונה चित्र รูปภาพ",
    "print": "export printing printable render generate active druck exportieren aktiv impression exporter "
    "actif impresión exportar activo stampare esporta afdrukken printen drukuj drukować tisk печатать друк 印刷 打印 "
    "列印 인쇄",
    "front": "frontside vorderseite recto anverso frente fronte voorkant przód framsida 表面 表 正面 앞면",
    "back": "backside rückseite verso reverso retro achterkant tył baksida 裏面 裏 背面 뒷면",
}
_NAMES = {role: frozenset(usual) | words(_MORE_NAMES.get(role, "")) for role, usual in USUAL_NAMES.items()}
_NAMES["name"] -= words("card karte carte carta")
_NAMES["front"] -= words("template layout")
_NAMES["print"] |= words("use inuse")

_NAMES["front"] |= {side + mark for side in SIDES for mark in "a1"}
_NAMES["back"] |= {side + mark for side in SIDES for mark in "b2"}

LANGUAGE_CODES = words("en fr de es it pt nl pl ru ja jp zh cn ko cs sv")
_REGIONS = LANGUAGE_CODES | words("us gb uk au ca br mx at ch be tw hk hans hant kr se cz")
# Words that add nothing to a header's role.
_CARDS = words(
    "card cards karte karten carte cartes carta cartas kaart kaarten karta karty kart kort kortti kártya kartın карта "
    "карты карт карточки карточек картки κάρτας"
)
_FILLERS = _CARDS | words(
    "deck decks the of in per to for on a this each main full base left line code der des die im pro auf stapel de du "
    "la le les dans par d l à paquet jeu del el en por mazo baraja da do no na baralho di della delle nel nella il al "
    "mazzo van het w talii v balíčku i leken в колоде на"
)
# With a word for cards, these ask how many.
_NUMBER_OF = words("number num no nr nb n amount nombre número numero zahl liczba число many")
_PLURAL = words(
    "cards karten cartes cartas carte kaarten kart карт карточек deck stapel mazo mazzo baralho paquet talii"
)
_TIMES = words("times fois veces volte vezes mal")
_OF_HOW_MANY = _TIMES | words("how many wie viele hur många hvor mange kuinka monta")
_NAMES_A_RUN = words("print printing make box drucken imprimer imprimir stampare times frequency")
# Chinese, Japanese and Korean headers have no spaces, and German and its kin join their words.
_JOINED_FILLERS = lazy_pattern(
    "カード|デッキ|卡牌|卡片|牌组|牌組|牌库|카드|덱|の|内|的|中|의|^[卡牌]|^(?:karten|kaart|kortti|kortin|kort)(?=.{3})"
)
# As in `Effect (v3)`. Other words in brackets may tell two columns apart.
_ASIDE = lazy_pattern(
    r"(?i)(?<=\w) ?[(\[](?:v(?:er\.? ?)?[\d.]+|new|final|current|optional|required|max\b[^)\]]*)[)\]]$"
)
_EXPLANATION = lazy_pattern(r"(?<=[\w?]) ?\((?:[^()\s]+ ){3}.*\)$")  # as in `Cost (in gold, or blank for none)`
_JOINED_ENDS = ("name", "naam", "text", "tekst", "kosten", "beschreibung", "anzahl")

# They have no role, but mark a row as the header.
_OTHER_HEADERS = OTHER_HEADERS | words(
    "term definition meaning translation hint clue example difficulty taboo keyword keywords school range duration "
    "components power toughness strength hp atk def vp speed damage weight deck group tier subtype element artist "
    "left right top bottom country capital acronym abbreviation verb noun infinitive expression phrase "
    "timestamp source comment comments status topic theme truth dare reward role character item spell monster event "
    "english french german spanish italian portuguese dutch russian japanese chinese korean polish deutsch englisch "
    "français anglais español inglés italiano português kanji kana romaji pinyin hanzi reading frage antwort wort "
    "terms concept concepts topics themes begriffe "
    "groupe gruppe grupo gruppo mots wörter palabras parole palavras "
    "begriff wert farbe punkte stufe réponse mot valeur couleur niveau pregunta respuesta palabra valor puntos nivel "
    "domanda risposta parola valore colore punti pergunta resposta palavra vraag antwoord woord pytanie odpowiedź "
    "вопрос ответ слово 問題 答え 単語 意味 攻撃力 问题 答案 单词 攻击 属性 질문 정답 단어 공격력"
)
# One of these alone is as likely the first card of a list of words.
_LESSER_HEADERS = words("person place thing") | FORBIDDEN | (QUESTIONS | ANSWERS) - words("q back")
# As a header, each of these stands over the names of cards.
THINGS = words(
    "item event monster spell character hero enemy creature weapon treasure building location room quest mission "
    "unit action ability curse upgrade relic artifact potion ally goal objective gegenstand ereignis objet événement"
)


class Pointer(NamedTuple):
    role: str
    sure: bool  # the header says nothing else


def is_locale(found: Sequence[str]) -> bool:
    """Such as the words of en_US or zh-Hant."""
    return len(found) == 2 and found[0] in LANGUAGE_CODES and found[1] in _REGIONS


def less_language(found: Sequence[str]) -> list[str]:
    """A header's words without a language's code at either end. In the middle, `de` is a word."""
    ends = (0, len(found) - 1)
    return [word for at, word in enumerate(found) if not (at in ends and word in LANGUAGE_CODES)]


def unexplained(header: str) -> str:
    return _EXPLANATION.sub("", header) if len(header) < 300 else header


def pointers(header: str) -> list[Pointer]:
    """Each role that a header may stand for: "Tipo di carta" is surely a type, and "Spell name" may be a name."""
    header = unexplained(header)
    found = header_words(_ASIDE.sub("", header))
    if len(found) > 2 and is_locale(found[-2:]):
        found = found[:-2]
    elif len(found) > 1 and found[-1] in LANGUAGE_CODES:
        found = found[:-1]
    # "Nombre de cartes" is how many, but "Nombre de carta" is a name.
    says_many = header.lstrip().startswith("#") or (_NUMBER_OF & set(found) and found[0] not in _CARDS)
    if says_many and (_PLURAL | _NAMES["count"]) & set(found) and set(found) <= _FILLERS | _NUMBER_OF | _NAMES["count"]:
        return [Pointer("count", sure=True)]
    if _asks_how_many(header, found):
        return [Pointer("count", sure=True)]
    stripped = (_JOINED_FILLERS.sub("", word) for word in found if word not in _FILLERS)
    telling = [word for word in stripped if word and word not in _FILLERS]
    result = []
    for role, names in _NAMES.items():
        if squashed(header) in names or "".join(telling) in names or (telling and names.issuperset(telling)):
            result.append(Pointer(role, sure=True))
        elif role == "type" and "art" in telling:  # only by itself is it the German for a kind
            continue
        elif any(word in names or _ends_in(word, names) for word in telling):
            result.append(Pointer(role, sure=False))
    return result


def may_be_a_header(cell: str) -> bool:
    return is_header(cell) or squashed(cell) in _LESSER_HEADERS


def _asks_how_many(header: str, found: Sequence[str]) -> bool:
    """As `Print this many`, `Times in deck` and `Combien de fois dans le paquet` do, but not `How many to draw`."""
    if making_words.PRINT_RUNS.are_in(header):
        return len(found) < 4 and (len(found) < 3 or "the" in found or making_words.AMOUNT.are_in(found[0]))
    rest = [word for word in found if word not in _FILLERS | _OF_HOW_MANY]
    counting = (making_words.HOW_MANY, making_words.AMOUNT, making_words.OF_THE_PRINT_RUN)
    if len(found) < 2 or not all(any(stems.are_in(word) for stems in counting) for word in rest):
        return False
    is_of_the_run = making_words.OF_THE_PRINT_RUN.are_in(header) and found[0] not in _CARDS - {"cards"}
    if making_words.HOW_MANY.are_in(header):  # `How many times` may be a rule
        return is_of_the_run or _TIMES.isdisjoint(found)
    is_an_amount = making_words.AMOUNT.are_in(header) or "many" in found
    is_a_recipe = "make" in found and found[0] == "cards"
    return is_of_the_run and is_an_amount and not (is_a_recipe or _NAMES_A_RUN.isdisjoint(found))


def _ends_in(word: str, names: frozenset[str]) -> bool:
    if word.isascii():
        return any(word.endswith(end) and end in names and len(word) > len(end) + 3 for end in _JOINED_ENDS)
    return word[-1] >= "\u2e80" and (word[-2:] in names or word[-3:] in names or (word[-1] == "名" and "名" in names))


def is_third_side(header: str) -> bool:
    name = squashed(header)
    return name.endswith(("c", "3")) and name[:-1] in SIDES


def is_header(cell: str) -> bool:
    """Whether a cell reads like a header, whatever lies under it."""
    cell = unexplained(cell)
    if not 0 < len(cell) < 40:
        return False
    telling = [word for word in header_words(cell) if not word.isdecimal()]
    if telling and (telling[-1] in _CARDS or _OTHER_HEADERS.issuperset(telling)):
        return len(telling) < 3
    return any(pointer.sure for pointer in pointers(cell))
