"""The words with which designers keep track of making a deck, in many languages. They are model-written."""

from functools import cached_property

from punchboard.kit.bare.profile import header_words
from punchboard.kit.tables.names import squashed

_LONG_STEM = 7  # letters, which no other word holds by chance


class Stems:
    """Whole words, runs of them with _ between, and starts of words, which end in *.

    German joins its words and Chinese has no spaces, so a long start, or an East Asian word, may lie anywhere.
    """

    def __init__(self, text: str) -> None:
        self._typed = text.split()

    # These are worked out when first needed, since most decks never ask for most lists.
    @cached_property
    def _starts(self) -> tuple[str, ...]:
        return tuple(squashed(stem) for stem in self._typed if stem.endswith("*"))

    @cached_property
    def _inside(self) -> list[str]:
        east_asian = [squashed(stem) for stem in self._typed if stem[0] >= "\u2e80"]
        return [stem for stem in self._starts if len(stem) >= _LONG_STEM] + east_asian

    @cached_property
    def _whole(self) -> set[str]:
        return {"-".join(header_words(stem)) for stem in self._typed if not stem.endswith("*")}

    def are_in(self, header: str) -> bool:
        said = header_words(header)
        runs = ("-".join(said[start : start + size]) for size in (1, 2, 3) for start in range(len(said)))
        if not self._whole.isdisjoint(runs) or any(word.startswith(self._starts) for word in said):
            return True
        joined = "".join(said)
        return any(stem in joined for stem in self._inside)


# Remarks that the designer keeps.
REMARKS = Stems(
    "fixme dont_print "
    "do_not_print not_printed not_for_print gm_only dm_only for_me dev_only designer_only reminder_to_self "
    "what_changed why_changed notiz* anmerkung* bemerkung* kommentar* nicht_drucken "
    "a_revoir a_corriger ne_pas_imprimer apuntes no_imprimir "
    "pendencia* anotac* appunti annotazion* da_rivedere nog_doen notitie* aantekening* "
    "anteckning* notat notater noter muistiinpano* huomio* kommentti* tehtavaa do_zrobienia komentarz* "
    "megjegyzes* jegyzet* teendo* notlar yorum* yapilacak* observatii заметк* коммент* примеч* примітк* доработ* "
    "注釈 所感 修正点 笔记 筆記 待办 待辦 메모 할일"
)
# The same, or else a part of the game, such as things to do.
POSSIBLE_REMARKS = Stems(
    "thoughts my_idea my_ideas to_do to_fix next_step next_steps action_items internal intern perso a_faire "
    "pendiente* por_hacer a_fazer da_fare zu_tun te_doen att_gora 課題 内部 內部"
)
# How far each card has come, if its cells say so too.
PROGRESS = Stems(
    "progress completion last_changed last_edit last_edited last_change changed_in added_in added_on date_added "
    "edited fortschritt* bearbeitungs* avancement progreso progresso avanzamento voortgang postep* "
    "stav_grafiky готовност* прогресс 進捗 進度 进度 完成度 作業状況 制作状況 制作状态 進行状況 작업상태 진행상황 "
    "진행도 진척"
)
# A status, which only its cells show to be the deck's own.
STATUS = Stems(
    "status state stage stand statut etat estado stato stav stan tila allapot durum статус состояни* 状態 状态 狀態 "
    "상태"
)
# As cells.
STAGES = Stems(
    "draft* wip todo done final finished ready sketch* approved review* revised rework* reword* rewrite keep test* "
    "untested pending placeholder needs missing ok cut idea concept in_progress not_started fertig entwurf* offen "
    "skizze in_arbeit fehlt fini termine* brouillon croquis en_cours a_faire valide listo lista hecho terminad* "
    "borrador pendiente revisar en_prueba* pronto feito rascunho finito fatto bozza klaar schets klar utkast valmis "
    "kesken gotow* szkic hotovo skica chybi kesz готов* черновик эскиз в_работе 完成 完了 "
    "ラフ 未着手 作業中 調整中 草稿 待定 进行中 進行中 완료 수정 작업중 초안"
)
# What is ticked off.
STEPS = Stems(
    "checked tested recheck* review* proofread* proofed verif* approv* playtest* printed reprint* laminat* sleeved "
    "cut_yet cut_out done drawn_yet taken scanned uploaded translated finished ready rebalanc* said_ok permission "
    "used_last* yet gepruft* pruf* lektor* korrigiert korrektur* getestet gedruckt gebastelt laminiert erledigt "
    "fertig* relu* corrige* verifie* valide* teste* imprime* plastifie* fait fini* revisad* comprobad* probad* "
    "corregid* impres* hech* testad* feit* controllat* ricontroll* verificat* corrett* stampat* provat* gecontroleerd "
    "nagekeken geprint getest klaar granskad* kontrollerad* testat utskriven tjekket sjekket testet tarkistettu "
    "testattu tulostettu sprawdz* przetest* wydrukowan* zkontrol* otestov* vytisten* ellenoriz* tesztel* nyomtat* "
    "kontrol* провер* протест* напечат* вычит* 確認 校正 校對 校对 "
    "检查 檢查 审核 審核 テスト済 印刷済 已测 已測 已印 검수 테스트 확인 검토"
)
# Who did something to a card. Those of a game's own, such as `Beaten by`, are not here.
HELPERS = Stems(
    "writer contributor* submitter editor reviewer checker proofreader tester assignee initials "
    "bearbeiter* verfasser* ersteller* zustandig* verantwortlich* von_wem redacteur* contributeur* "
    "idee_de responsable redactor* colaborador* responsavel redattore bedenker forfattare forfatter tekija "
    "kirjoittaja autorka szerzo ki_irta yazar hazirlayan автор* ответствен* исполнител* 作問 出題者 作成者 入力者 "
    "記入者 担当 考案 輸入者 输入者 录入 出题人 出題人 负责人 負責人 作者 출제자 작성자 담당 제작자"
)
# Before `by` or its like.
DONE_TO_A_CARD = Stems(
    "added submitted entered checked reviewed contributed approved tested typed eingereicht erstellt "
    "vorgeschlagen gepruft eingetragen idee propose proposee ajoute* saisi* soumis* relu* propuest* anadid* sugerid* "
    "enviad* revisad* adicionad* propost* inserit* suggerit* ingevoerd toegevoegd inlagd dodan*"
)
# The same, or else done to a book or an invention that the card is about.
DONE_TO_A_WORK = Stems(
    "set suggested proposed idea written created designed edited translated drawn geschrieben ecrit* cree* "
    "escrit* cread* criad* scritt* creat* bedacht gemaakt geschreven skriven skrevet skapad lavet laget fundet "
    "napisan* wymyslon*"
)
BY = frozenset("by von par por da door av af przez".split())  # noqa: SIM905
WHO = frozenset("who whose wer qui quien quem chi wie vem hvem kuka kto kdo кто".split())  # noqa: SIM905
# Figures from balancing and from playtests.
WORKINGS = Stems(
    "est_value estimated_value est_power est_cost simulat* in_test in_testing in_playtest* winrate "
    "win_rate pick_rate play_rate times_played times_picked times_drawn times_used got_wrong under_curve vs_curve "
    "on_curve raw_score stat_sum stat_total draw_chance draw_odds chance_to_draw balancing for_balance "
    "power_budget slot_on_sheet row_on_sheet im_test testspiel* siegquote gewinnrate equilibrage 勝率 胜率 採用率 "
    "使用率 승률"
)
# The same, or else a difficulty, a price or a stat.
POSSIBLE_WORKINGS = Stems(
    "est estimate* diff delta curve budget balanc* equilibr* bilanci* баланс* バランス 平衡 밸런스"
)
# How a program is to draw it.
SETTINGS = Stems(
    "fontsz fsize fontsize* bleed_mm bleed_px bleed_size margin_mm margem_mm margen_mm marge_mm iconstring schriftgr* "
    "lettergrootte tekstgrootte teckenstorlek textstorlek skriftstorrelse fonttikoko rozmiar_czcionki czcionk* "
    "velikost_pisma betumeret шрифт* 文字サイズ 文字色 フォント 背景色 枠色 字号 字號 字体 字體 背景颜色 边框 邊框 "
    "글자크기 글꼴 폰트 배경색"
)

# As cells, beside the words for yes and no.
TICKS = Stems("nej nei kyllä ei ano igen nem evet hayır o keep cut maybe 是 否 済 未 예 아니오")

# Of the headers of copies.
HOW_MANY = Stems(
    "how_many wie_viele wieviel* combien cuant* quant* hoeveel hur_manga hvor_mange "
    "montako kuinka_monta ile kolik hany сколько скільки"
)
AMOUNT = Stems(
    "number no num nr amount times frequency freq copies qty count cards multiplier total anzahl nombre numero"
)
OF_THE_PRINT_RUN = Stems(
    "print printing make needed need darab deck box pack cut this copies cards kopien karten drucken stapel spiel "
    "paquet jeu imprimer cartes exemplaires mazo baraja imprimir copias cartas baralho mazzo stampare copie carte "
    "printen kaarten kort kortit kopii kart talii карт копий колоде печатать"
)
PRINT_RUNS = Stems(
    "in_box in_the_box per_box print_run printrun auflage druckauflage tirage tirada tiratura oplage тираж 投入枚数 "
    "印刷枚数 収録枚数 封入枚数 作成枚数 必要枚数 制作枚数 打印数量 打印张数 印刷数量 印刷張數 制作数量 인쇄수량 "
    "인쇄매수"
)
