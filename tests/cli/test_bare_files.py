"""Files as designers bring them print right with no options. `every_try_works` runs each `Try:` that they provoke."""

import json
import sys

import openpyxl
import pytest
from PIL import Image

from tests.mends import pasted, tries
from tests.printed import Printed, run

LONG = "Walk slowly round the old well and name one thing that you have lost. "


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def build(tmp_path):
    def build(name, content=None, *options):
        if content is not None:
            (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        result = run("build", name, *options)
        assert result.exit_code == 0, result.stderr
        deck = Printed(tmp_path / "output" / (tmp_path / name).stem)
        deck.said = result.stderr
        return deck

    return build


def faces(deck, face="front"):
    """The words of each card, one entry for each copy."""
    return [deck.text(entry["id"], face) for entry in deck.pieces if entry["face"] == "front"]


def words(texts):
    return [sorted(text.split()) for text in texts]


def workbook(path, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(path)


STEP = {"target": "all_foes", "op": "deal_damage", "amount": 3}
FRONTS = {
    "counts.txt": ("2 Toad\n1x Owl, Grey\nCat x2\n", ["Toad", "Toad", "Owl, Grey", "Cat", "Cat"]),
    "comments.txt": ("# Marsh\nToad\n// spare\nOwl\n", ["Toad", "Owl"]),
    "headings.txt": ("Birds: 2\n2 Owl\n\nSideboard\n1 Toad\n", ["Owl Birds", "Owl Birds", "Toad Sideboard"]),
    "commas.txt": ("Well, well, ____.\nOh, not ____ again.\n", ["Well, well, ____.", "Oh, not ____ again."]),
    "one-line.txt": (
        "ant, bee, cat, dog, eel, fox, gnu, hen\n",
        ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"],
    ),
    "no-header.tsv": (
        "Kiln\t1\tFire it.\nLoom\t2\tWeave it.\tThen draw.\n",
        ["Kiln 1 Fire it.", "Loom 2 Weave it. Then draw."],
    ),
    "recurring.csv": (
        "Rain,wet,storm,drop\nStorm,Wind,Loud,Wild\nSea,wet,storm,Salt\n",
        ["Rain wet storm drop", "Storm Wind Loud Wild", "Sea wet storm Salt"],
    ),
    "phrases.csv": ("Nome,Quantità nel mazzo,Testo\nRana,2,Salta.\n", ["Rana Salta."] * 2),
    "decoy.csv": (
        "Text;Anzahl Antworten\nWer war es?;2\nWo war es?;2\n",
        ["Wer war es? Anzahl Antworten 2", "Wo war es? Anzahl Antworten 2"],
    ),
    "tools.csv": (
        "Name,Text,Front Template,@style,Notes,source\nPlum,Eat it.,Fruit,a.html,weak?,https://a.b/c\n",
        ["Plum Eat it."],
    ),
    "coded-effect.csv": ("name,description,effect\nTax,Pay 5 coins.,-5\n", ["Tax Pay 5 coins. -5 Effect"]),
    "data.csv": ('name,effect,effectText\nImp,"[[""hit"", 2]]",Hit twice.\n', ["Imp Hit twice."]),
    "keys.csv": ("label,item-count,item-key\nImp,2,type-5050ac23-a068-4084-af22-39f4065a0685\n", ["Imp"] * 2),
    "codes.csv": ("action,text\npay_each,Pay them all.\njail,Go away.\n", ["Pay them all.", "Go away."]),
    "noughts.csv": (
        "name,oak,ash,elm,fir,yew,box,bay\nHut,1,0,0,0,0,0,0\nInn,0,2,0,0,0,0,0\nPit,3,0,0,0,0,0,0\n",
        ["Hut Oak 1", "Inn Oak 0 Ash 2", "Pit Oak 3"],
    ),
    "echoes.yaml": (
        "ionGun: {name: Ion Gun, type: Tool, deck: Tool, text: Fire it., include_in_draw_pile: no}\n"
        "axe: {name: Axe, type: Tool, deck: Tool, text: Swing it.}\n",
        ["Ion Gun Tool Fire it.", "Axe Tool Swing it."],
    ),
    "groups.csv": (
        "type,category_name,category_text,text\n" + "ask,You,All about you.,Who?\n" * 4 + "ask,Us,On us.,Why?\n",
        ["You Who?"] * 4 + ["Us Why?"],
    ),
    "no-count.csv": ("name,count,text\nTax,many,Pay up.\n", ["Tax Pay up. Count: many"]),
    "pile.csv": ("name,text,back\nTax,Pay up.,Event\n", ["Tax Pay up. Back: Event"]),
    "brief.csv": ("text,value\nBarn,15\nShed,20\n", ["Barn 15 Value", "Shed 20 Value"]),
    "labels.json": ([{"name": "Imp", "hp": 3, "moveRate": 2}], ["Imp 3 HP 2 Move rate"]),
    "twin-tags.csv": (
        "name,text,ritual,focus\nHex,Curse it.,true,true\nZap,Hit it.,false,false\nFog,Hide it.,false,false\n",
        ["Hex Curse it. Ritual Focus", "Zap Hit it.", "Fog Hide it."],
    ),
    "translated.json": (
        [{"name": {"en": "Pear", "de": "Birne"}, "text": {"en": "Eat it.", "de": "Iss sie."}}],
        ["Pear Eat it."],
    ),
    "columns.json": ({"name": ["Oar", "Sail"], "text": ["Row it.", "Set it."]}, ["Oar Row it.", "Sail Set it."]),
    "suits.yaml": (
        "suits:\n  Rain:\n    2: It drips.\n  Wind:\n    2: It blows.\n",
        ["Rain 2 Rain It drips.", "Wind 2 Wind It blows."],
    ),
    "twice.yaml": ("- name: Oar\n  text: Row it.\n  text: Row on.\n", ["Oar Row on."]),
    "restated.csv": (
        "name,text,target,amount,attack\nZap,Deal 3 damage.,foe,3,3\nMend,Heal 2 of your life.,self,2,2\n",
        ["Zap Deal 3 damage. 3 Attack", "Mend Heal 2 of your life. 2 Attack"],
    ),
    "unsaid.csv": (
        "name,text,heat\nOar,Row 1 space.,1\nSail,Move 2 spaces.,5\nMast,Look 3 ahead.,3\n",
        ["Oar Row 1 space. 1 Heat", "Sail Move 2 spaces. 5 Heat", "Mast Look 3 ahead. 3 Heat"],
    ),
    "steps.json": ([{"name": "Zap", "effects": [STEP]}], ["Zap deal damage 3, target: all foes"]),
    "steps-and-words.json": (
        [{"id": "zap_1", "name": "Zap", "effects": [STEP], "description": "Hit them all."}],
        ["Zap Hit them all."],
    ),
    "classes.csv": (
        "name,type,faction,rarity,effect,quip,is_quick\nImp,FIELD_UNIT,Ash,Rare,None,It bites.,yes\n",
        ["Imp Field unit · Ash · Rare It bites. Quick"],
    ),
    "spells-have-no-attack.csv": (
        "name,type,text,attack\nImp,Unit,Go on.,1\nWall,Unit,Go on.,0\n" + "Hex,Spell,Go on.,0\n" * 3,
        ["Imp Unit Go on. 1 Attack", "Wall Unit Go on. 0 Attack", *["Hex Spell Go on."] * 3],
    ),
    "verso.csv": (
        "Nom,Verso,Effet\nRame,normal,Avancez vite.\nMât,normal,Voyez loin.\n",
        ["Rame Avancez vite.", "Mât Voyez loin."],
    ),
    "side.csv": (
        "Name,Knight,Mage\nCost,3,4\nText,It guards.,It casts.\n",
        ["Knight 3 It guards.", "Mage 4 It casts."],
    ),
    "upright.csv": ("Name,Cost,Text\nAttack,3,Hit it.\nType,4,Tap it.\n", ["Attack 3 Hit it.", "Type 4 Tap it."]),
    "cards.toml": ('[[cards]]\nname = "Oar"\ncount = 2\nspeed = 1.50\nwet = true\n', ["Oar 1.50 Speed Wet"] * 2),
    "loose.yaml": (
        '- name: Oar\n  text: Choose: row\n  flavour: "Pull!" - Ada\n- name: Sail\n  text: |\n    Do: this: now\n',
        ['Oar Choose: row "Pull!" - Ada', "Sail Do: this: now"],
    ),
    "loose.json": ('const cards = [{"name": "Oar" "text": "Row."}\n{"name": "Sail"}];\n', ["Oar Row.", "Sail"]),
    "empty-groups.yaml": ("- hats:\n  - Cap: {text: Wear it.}\n- boots:\n", ["Cap Wear it."]),
    "stacked.csv": (
        "Heroes\nName,HP,Ability\nElf,6,Cast it.\n\nItems\nName,Cost,Effect\nRope,2,Climb it.\n",
        ["Elf Heroes Cast it. 6 HP", "Rope Items 2 Climb it."],
    ),
    "summed.csv": (
        ",,Stats,,Balance\nName,#,ATK,Ability,ATK/Cost\nImp,2,1,Bite it.,0.5\nOrc,1,3,Hit it.,1.5\nElf,1,2,Aim it.,1\n"
        "Total,4\nAverage,,2\n",
        ["Imp Bite it. 1 ATK", "Imp Bite it. 1 ATK", "Orc Hit it. 3 ATK", "Elf Aim it. 2 ATK"],
    ),
    "margin.csv": (
        "Name,Text,,Tally,\nOar,Row it.,,Boats,3\nSail,Set it.,,,\nMast,Climb it.,,,\n",
        ["Oar Row it.", "Sail Set it.", "Mast Climb it."],
    ),
    "serials.json": (
        [{"id": f"karte_{no}", "no": no, "name": "Amt", "icon": "uhr", "text": "Warte kurz."} for no in (1, 2, 3)],
        ["Amt Warte kurz."] * 3,
    ),
    "first-language.csv": (
        "Titulo_PT,Titulo_EN,Texto_PT,Texto_EN\nRemo,Oar,Reme já.,Row now.\n",
        ["Remo Reme já."],
    ),
    "colons.yaml": (
        "- Who?\n- Why so?\n- How so?\n- Choose: tea or milk?\n",
        ["Who?", "Why so?", "How so?", "Choose: tea or milk?"],
    ),
    "hex.yaml": ("- name: Oar\n  text: Row it.\n  textcolor: #102030\n", ["Oar Row it."]),
    "more-effects.csv": (
        "Name,Effect 1,Effect 2,Target\nZap,Deal 3 damage.,Draw a card,foe\nMend,Heal 2 life.,None,self\n",
        ["Zap Deal 3 damage. Draw a card Target: foe", "Mend Heal 2 life. Target: self"],
    ),
    "symbols.csv": ("name,text\nPit,Gain :ore-cart: now.\n", ["Pit Gain ore-cart now."]),
    "keyed.json": (
        [
            {
                "id": "oak_shield",
                "text": "Block it.",
                "gives": "wood;old_nail",
                "version_date": "2020-01-02",
                "at": "0x" + "a1" * 20,
            }
        ],
        ["Oak shield Block it. Gives: wood, old nail"],
    ),
    "sum-as-header.csv": (
        "Name,Text,7\nAnt,Go on.,2\n" + "".join(f"{name},Go on.,1\n" for name in "VWXYZ"),
        [f"{name} Go on." for name in ("Ant", "Ant", *"VWXYZ")],
    ),
    "topics.toml": ('[a]\ntitle = "Pets"\nitems = ["Cat", "Dog", "Rat", "Eel"]\n', ["a Pets Cat Dog Rat Eel"]),
    "prices.json": (
        [
            {
                "name": "Hut",
                "cost": {"R": 2, "W": 0},
                "text": "Rest in it.",
                "effects": [{"effect": "Heal", "on": "turn"}],
            }
        ],
        ["Hut 2 R Rest in it."],
    ),
    "two-costs.csv": (
        "name,Cost R,Cost W,RestDays,clue1\nHut,2,1,3,Wood\n",
        ["Hut Cost R 2 Cost W 1 Rest days 3 Clue 1 Wood"],
    ),
    "introduced.md": (
        "# Nouns\n\nUse these with the red cards.\n\n## Birds (Cards 1-2)\n\n1. Owl\n2. Wren\n\n"
        "## Fish (2 cards)\n\nThese are all wet.\n\n3. Eel\n4. Cod\n",
        ["Owl Birds", "Wren Birds", "Eel Fish", "Cod Fish"],
    ),
    "fenced.csv": (
        "```csv\nname,text\nOar,Row it.\nname,cost,effect\nSail,2,Set it.\n```\n",
        ["Oar Row it.", "2 Sail Set it."],
    ),
    "lettered-serial.csv": ("mid,name,text\nm1,Oar,Row it.\nm2,Sail,Set it.\n", ["Oar Row it. m1", "Sail Set it. m2"]),
    "three-sides.csv": ("name,side 1,side 2,side 3\nTile,sea,hill,bog\n", ["Tile sea hill bog"]),
    "ends.csv": ("name,side 1,side 2\nBone,3,4\n", ["Bone 3 Side 1 4 Side 2"]),
    "filled.csv": (
        "name,text,damage,attack\nZap,Deal {damage} now.,3,1\nJab,Deal {damage} twice.,2,4\n",
        ["Zap Deal 3 now. 1 Attack", "Jab Deal 2 twice. 4 Attack"],
    ),
    "listed-values.json": (
        [{"name": "Zap", "text": "Deal {0} to {1} foes.", "values": [3, 2]}],
        ["Zap Deal 3 to 2 foes."],
    ),
    "settings.csv": (
        "Name,Rules,rules_size,ShowBadge,badge_x,badge_y,Footer,Arte pronta\n"
        "Oar,Row it.,24,true,1,2,v0.3,sim\nSail,Set it.,20,false,1,3,v0.3,não\n",
        ["Oar Row it.", "Sail Set it."],
    ),
    "workings.csv": (
        "name,cost,text,worth,weight,touched,run\n"
        "Oar,1,Row it.,1.25,0.5,3/4/2021,row(1)\nSail,2,Set it.,2.5,2,3/5/2021,set()\n",
        ["Oar 1 Row it. 0.5 Weight", "Sail 2 Set it. 2 Weight"],
    ),
    "meant-noughts.yaml": (
        "Tug: {fuel: 0, effects: {a1: 0, tow: 1, ram: 2, jam: 3, hide: 4, scan: 5}}\nGig: {fuel: 1}\n",
        ["Tug Fuel 0 Effects a1 0 Tow 1 Ram 2 Jam 3 Hide 4 Scan 5", "Gig Fuel 1"],
    ),
    "triggers.json": (
        [{"name": "Zap", "effects": [{"when": "on_play", "if": {"has": "rod"}, "then": [STEP, {"draw": 1}]}]}],
        ["Zap on play, if has rod: deal damage 3, target: all foes; draw 1"],
    ),
    "turned.csv": (
        "Stat,Imp,Elf,Orc\nMight,3,1,5\nGrit,4,2,6\nKnack,It bites.,It aims.,It hits.\n",
        ["Imp It bites. 3 Might 4 Grit", "Elf It aims. 1 Might 2 Grit", "Orc It hits. 5 Might 6 Grit"],
    ),
    "turned-and-moved.csv": (
        "Imp,Name,Elf\n3,Cost,4\nIt bites.,Text,It aims.\n",
        ["Imp 3 It bites.", "Elf 4 It aims."],
    ),
    "tables.md": (
        "# Deck\n\n| Pile | Size |\n|-|-|\n| All | 2 |\n\n## 1. Boats (1)\n\n| Name | Effect |\n|--|:-:|\n"
        "| **Oar** | Row it. |\n| Sail | Set it. |\n\n## Fish\n\n| Name | Effect |\n|--|--|\n| Eel | Eat it. |\n",
        ["Oar Boats Row it.", "Sail Boats Set it.", "Eel Fish Eat it."],
    ),
    "sections.md": (
        "# Foes\n" + "".join(f"## {name}\n| Stat | Is |\n|-|-|\n| HP | 3 |\n| AC | 1 |\nIt bites.\n" for name in "VW"),
        [f"{name} It bites. 3 HP 1 AC" for name in "VW"],
    ),
    "figures.csv": ("number,horns\n55,7\n10,3\n", ["55 55 Number 7 Horns", "10 10 Number 3 Horns"]),
    "headed.csv": (
        "name,qty,text\nBoats\nOar,1,Row it.\n== Fish ==\nEel,1,Eat it.\nCod,1,Fry it.\nTotal,3\n",
        ["Oar Boats Row it.", "Eel Fish Eat it.", "Cod Fish Fry it."],
    ),
    "abilities.csv": (
        "Hero,Move 1 name,Move 1 cost,Move 1 text,ability2,ability2_desc\nImp,Bite,2,Hit it.,Hide,Go unseen.\n",
        ["Imp Bite (Cost 2) Hit it. Hide: Go unseen."],
    ),
    "for-a-program.csv": (
        "TEXT;ACTION;PARAMS\nPay the bank.;pay;5\nPay your tax.;pay;9\nGo to jail.;move;3\n",
        ["Pay the bank.", "Pay your tax.", "Go to jail."],
    ),
    "switches.csv": (
        "name,type,code,bar,text\nImp,Foe,f,hidden,Go on.\nOrc,Foe,f,visible,Go on.\nOar,Tool,t,hidden,Go on.\n",
        ["Imp Foe Go on.", "Orc Foe Go on.", "Oar Tool Go on."],
    ),
    "more-markup.csv": (
        'name,text\nImp,Pay 2{{icon_zeal:small}} or @[Vim].\nOrc,"text | Hit.\nmy_stats | 1 | 2\nbgimage | a.png"\n',
        ["Imp Pay 2 zeal or Vim.", "Orc Hit. My stats: 1 · 2"],
    ),
    "ragged.csv": (
        "Plan,Act\nDraw a map,Set sail\nHire a crew,Drop anchor\nBuy rope,\nPack food,\n",
        ["Draw a map Plan", "Hire a crew Plan", "Buy rope Plan", "Pack food Plan", "Set sail Act", "Drop anchor Act"],
    ),
    "tally.csv": (
        "Name,Type,,Type,Count\nOar,Tool,,Tool,2\nSaw,Tool,,Food,2\nPie,Food,,,\nJam,Food,,,\n",
        ["Oar Tool", "Saw Tool", "Pie Food", "Jam Food"],
    ),
    "beside.csv": (
        "Foes,,,Loot\nName,Text,,Name,Text\nRat,It flees.,,Gem,It glows.\nBat,It flies.\n",
        ["Rat Foes It flees.", "Bat Foes It flies.", "Gem Loot It glows."],
    ),
    "merged.csv": ("Type,Name\nTool,Oar\n,Saw\nFood,Pie\n,Jam\n", ["Oar Tool", "Saw Tool", "Pie Food", "Jam Food"]),
    "drafts.csv": ("Nom,Effet,Effet v2,Taille du texte,Fini\nRame,Ramez vite.,Ramez.,9,oui\n", ["Rame Ramez vite."]),
    "bold.md": ("- **Rope** (x2): Climb it.\n- **Key** - Turn it.\n", [*["Rope Climb it."] * 2, "Key Turn it."]),
    "declared.csv": ("name,qty\nstring,int\nNom,Quantité\nOar,2\nSail,1\nMast,1\n", ["Oar", "Oar", "Sail", "Mast"]),
    "remarks.txt": (
        "# == Birds (3) ==\nAB 7  x2  # Owl\n# == Fish ==\n1 Eel # weak\n",
        [*["Owl Birds Set AB 7"] * 2, "Eel Fish"],
    ),
    "blank.txt": ("I sold _ for a bean.\nWho hid `it`?\n", ["I sold _____ for a bean.", "Who hid it?"]),
    "slugs.yaml": ("- {name: oak-door, title: Oak Door, palette: brown}\n", ["Oak Door"]),
    "file-keys.yaml": ("a.png: {name: Oar}\nb.png: {name: Sail}\n", ["Oar", "Sail"]),
    "row-keys.csv": (
        "---,Name,Back colour\n" + "".join(f"Old{name},{name},9 9 9\n" for name in ("Oar", "Net", "Keg")),
        ["Oar", "Net", "Keg"],
    ),
    "only-ids.csv": ("foe_id,qty\nR7,2\nR9,1\n", ["R7", "R7", "R9"]),
    "written-out.csv": ("name,qty\nOar,2\nOar,2\nNet,2\nNet,2\nKeg,1\n", ["Oar", "Oar", "Net", "Net", "Keg"]),
    "guilds.json": (
        [{"guild": guild, "folk": [{"name": name, "vp": 1} for name in guild]} for guild in ("VW", "YZ")],
        ["V VW 1 VP", "W VW 1 VP", "Y YZ 1 VP", "Z YZ 1 VP"],
    ),
    "group-named-attack.yaml": (
        "- attack:\n  - Jab: {text: Hit it.}\n- spell:\n  - Zap: {text: Burn it.}\n",
        ["Jab attack Hit it.", "Zap spell Burn it."],
    ),
    "dealing.csv": (
        "id,name,text,unlock_at,weight,next\n1,Oar,Row it now.,0,5,2\n2,Net,Cast it now.,3,5,1\n",
        ["Oar Row it now. 1", "Net Cast it now. 2"],
    ),
    "spare-cell.csv": (
        "name,cost\nOar,1\nname,text\nNet,Cast it,then haul it.\n",
        ["Oar 1", "Net Cast it, then haul it."],
    ),
    "directives.json": ([{"title": "Oar", "contents": ["tiny", "text | Row it.", "tinyend"]}], ["Oar Row it."]),
    "counted-rules.txt": ("2x Oar - Row it.\n1x Net - Cast it.\n", ["Oar Row it.", "Oar Row it.", "Net Cast it."]),
    "last-counts.txt": ("Oar 2\nNet 1\nKeg 1\nMap 1\n", ["Oar", "Oar", "Net", "Keg", "Map"]),
    "ranks.txt": ("Red 1\nRed 2\nTan 1\nTan 2\n", ["Red 1", "Red 2", "Tan 1", "Tan 2"]),
    "not-to-say.txt": ("Sea: a, b, c, d\nSky: e, f, g, h\n", ["Sea a b c d", "Sky e f g h"]),
    "even-blocks.txt": (
        "Sea\nwet\nsalt\n\nSky\nblue\nhigh\n\nOak\ntree\nold\n",
        ["Sea wet salt", "Sky blue high", "Oak tree old"],
    ),
    "labels.txt": (
        "Ask\n" + "Who is it?\n" * 3 + "Do\n" + "Hop twice.\n" * 3,
        [*["Who is it? Ask"] * 3, *["Hop twice. Do"] * 3],
    ),
    "ini.txt": ("[Oar]\ncost=1\ntext=Row it.\n\n[Net]\ncost=2\ntext=Cast it.\n", ["Oar 1 Row it.", "Net 2 Cast it."]),
    "records.json": (
        {name: [7, f"Use the {name}."] for name in "VWX"},
        [f"{name} 7 Use the {name}." for name in "VWX"],
    ),
    "two-languages.json": ({"en": ["Hop twice."], "de": ["Spring zweimal."]}, ["Hop twice."]),
    "collection.csv": ("Count,Name,Condition,Language,Purchase price\n1,Oar,Mint,en,0.5\n", ["Oar"]),
    "paired-tags.csv": ("name,text\nOar,Gain [gold]Speed[/gold] now.\n", ["Oar Gain Speed now."]),
    "comma-in-a-name.csv": (
        "name,type,cost\nOar,Tool,1\nNed, the Cook,Tool,2\nNet,Tool,3\n",
        ["Oar Tool 1", "Ned, the Cook Tool 2", "Net Tool 3"],
    ),
    "op-codes.csv": ("4;50;Pay the ferryman.\n0;9;Go back to port.\n", ["Pay the ferryman.", "Go back to port."]),
    "art-direction.csv": (
        'name,text,look\nOar,Row it.,"A long oar on a beach, soft lighting, ink style"\n',
        ["Oar Row it."],
    ),
    "next-values.csv": ("name,text,base_values\nZap,Deal {} to %d foes.,3;2\n", ["Zap Deal 3 to 2 foes."]),
    "clues.csv": ("Clue 1,Clue 2,Answer\nI am wet.,I am salt.,Sea\n", ["Sea Clue 1: I am wet. Clue 2: I am salt."]),
    "steps.csv": (
        "text,action,value\nPay 5 coins now.,pay,5\nGo back three spaces.,back,3\n",
        ["Pay 5 coins now.", "Go back three spaces."],
    ),
    "round-blanks.json": ([{"text": ["I sold ", "."]}], ["I sold _____."]),
    "hashes.txt": ("name#cost#text\nOar#1#Row, row it.\nNet#2#Cast it.\n", ["Oar 1 Row, row it.", "Net 2 Cast it."]),
    "shortened.csv": ("Name,Effect,Short effect\nOar,Row it far.,Row\n", ["Oar Row it far."]),
    "hyphens.txt": ("X-ray\nYo-yo\nT-bar\n", ["X-ray", "Yo-yo", "T-bar"]),
    "dilemma.csv": ("Text,Option1,Option2\nA fire starts.,Run,Fight\n", ["A fire starts. 1 Run 2 Fight"]),
}


@pytest.mark.parametrize("name", FRONTS)
def test_each_card_shows_its_words_and_no_others(build, name):
    content, expected = FRONTS[name]
    assert words(faces(build(name, content))) == words(expected)


ASKED = {"question": "Who purrs?", "options": ["Dog, big", "Cat"]}
SIDES = {
    "sides.csv": ("Front,Back\nchien,dog\n", "chien", "dog"),
    "lettered.csv": ("Seite A;Seite B\nHund;dog\nKatze;chat\n", "Hund", "dog"),
    "unknown.csv": ("tanya,jawab\nWho purrs?,Cats\nWho barks?,Dogs\n", "Who purrs?", "Cats"),
    "tagged.csv": ("Who purrs?,Cats,Pets\nWho moos?,Cows,Farm\nWho barks?,Dogs,Pets\n", "Who purrs?", "Cats Pets"),
    "shared-answers.csv": (
        "".join(f"mot {letter},word {min(letter, 'j')}\n" for letter in "abcdefghijklmnopqrst"),
        "mot a",
        "word a",
    ),
    "in-a-language.csv": ("French word,English meaning\nchien,dog\n", "chien", "dog"),
    "scripts.csv": ("Entry,Reading,Gloss\nкот,kot,cat\nдом,dom,house\n", "кот", "cat Reading: kot"),
    "phrased.csv": ("Kysymys,Oikea vastaus\nWho purrs?,Cats\n", "Who purrs?", "Cats"),
    "keyed.csv": ("Soal,Pil A,Pil B,Pil C,Kunci\nWho purrs?,Dog,Cat,Ant,B\n", "A Dog B Cat C Ant", "B: Cat"),
    "several.csv": ("Q1,A1,Q2,A2\nWho purrs?,Cats,Who moos?,Cows\n", "1. Who purrs? 2. Who moos?", "1. Cats 2. Cows"),
    "verdict.csv": ("statement,is_true\nCats purr.,TRUE\nCows fly.,FALSE\n", "Cats purr.", "TRUE"),
    "noted.csv": ("French,English,Note\nchien,dog,It is masculine.\n", "chien", "dog It is masculine."),
    "one-line.txt": ("1. Who purrs? Cats\n2. Who moos? Cows\n", "Who purrs?", "Cats"),
    "two-lines.txt": ("Who purrs?\nCats\n\nWho moos?\nCows\n", "Who purrs?", "Cats"),
    "side-texts.csv": ("Front text,Back text\nOpen it.,A troll!\n", "Open it.", "A troll!"),
    "no-gaps.txt": ("Q: Who purrs?\nA: Cats\nQ: Who barks?\nA: Dogs\n", "Who purrs?", "Cats"),
    "in-turn.txt": ("Who purrs?\nCats\nWho barks?\nDogs\n", "Who purrs?", "Cats"),
    "equals.txt": ("chien=dog\nchat=cat\n", "chien", "dog"),
    "welsh.csv": ("unit,Danish,Welsh,box,known\n1,hund,ci,2,yes\n2,kat,cath,0,no\n", "hund", "ci Unit: 1"),
    "codes.csv": ("fi,ipa,sv\nkoira,koi,hund\nkissa,kis,katt\n", "koira", "hund Ipa: koi"),
    "ports.csv": ("Country,Port\nPeru,Callao\nGhana,Tema\n", "Peru", "Callao"),
    "my-vocab.csv": (
        "Item,Sense\nkeel,The spine of a boat.\nprow,The front of a boat.\n",
        "keel",
        "The spine of a boat.",
    ),
    "gloss.yaml": ("- {front: keel, meaning: Its spine., local: quille}\n", "keel", "Its spine. Local: quille"),
    "unheaded.csv": ("Who purrs?,Dog,Cat,Ant,B\nWho moos?,Cow,Hen,Eel,A\n", "A Dog B Cat C Ant", "B: Cat"),
    "numbered.csv": ("soal,j1,j2,j3,kunci\nWho purrs?,Dog,Ant,Cat,3\n", "1 Dog 2 Ant 3 Cat", "3: Cat"),
    "examples.csv": ("Term,Meaning,Use 1,Use 2,Use 3\nkeel,spine,a,b,c\n", "keel", "Use 3: c"),
    "starred.txt": ("Who purrs?\nDog\n*Cat\nAnt\n\nWho moos?\n*Cow\nHen\nEel\n", "A Dog B Cat C Ant", "B: Cat"),
    "odd-sign.txt": ("Who purrs?*Cats\nName what moos*Cows\nWho barks?*Dogs\n", "Who purrs?", "Cats"),
    "any-keys.json": ([{"q": "Who purrs?", "o": ["Cat", "Dog", "Ant"], "k": 0}], "A Cat B Dog C Ant", "A: Cat"),
    "crowd.json": (
        {"note_models": [{"name": "Basic"}], "notes": [{"fields": ["chien", "dog"], "note_model_uuid": "u"}]},
        "chien",
        "dog",
    ),
    "topics.tsv": (
        "".join(f"{word}\tIt is a part of a {word}.\tBoats\n" for word in ("keel", "mast")),
        "keel",
        "keel.",
    ),
    "word.csv": ("Word,Back\nchien,dog\n", "chien", "dog"),
    "pairs.json": ({"chien": "dog", "chat": "cat", "vache": "cow", "porc": "pig"}, "chien", "dog"),
    "anki.txt": ("#separator:tab\n#html:true\n<div>chien</div>\tdog [sound:a.mp3]\n", "chien", "dog"),
    "q-and-a.txt": ("Q: Who purrs?\nA: Cats\n\nQ: Who barks?\nA: Dogs\n", "Who purrs?", "Cats"),
    "letter.csv": ("Question,A,B,Answer\nWho purrs?,Dog,Cat,b\n", "A Dog B Cat Who purrs?", "B: Cat"),
    "words.json": ([ASKED | {"answer": "Cat"}], "A Dog, big B Cat Who purrs?", "B: Cat"),
    "index.json": ([ASKED | {"correctIndex": 1}], "A Dog, big B Cat", "B: Cat"),
    "from-zero.json": ([ASKED | {"answer": 1}, ASKED | {"answer": 0}], "B Cat", "B: Cat"),
    "from-one.json": ([ASKED | {"answer": 1}, ASKED | {"answer": 2}], "B Cat", "A: Dog, big"),
    "either.json": ([ASKED | {"answer": 1}], "B Cat", "? 1"),
    "sums.json": ([{"question": "1+1?", "options": [2, 1], "answer": 2}], "A 2 B 1", "A: 2"),
    "marked.json": (
        [{"question": "Who?", "answers": [{"text": "Dog"}, {"text": "Cat", "correct": True}]}],
        "B Cat",
        "B: Cat",
    ),
    "wrong.json": (
        [{"type": "multiple", "category": "Pets", "q": "Who?", "answer": "Cat", "incorrect_answers": ["Dog", "Ant"]}],
        "A Ant B Cat C Dog",
        "B: Cat",
    ),
    "typed.txt": (
        "1. Who purrs?\nA) Dog\nB) Cat\nAnswer: B\n\n2. Who?\nA) I\nB) You\nAnswer: A\n",
        "A Dog B Cat Who purrs?",
        "B: Cat",
    ),
}


@pytest.mark.parametrize("name", SIDES)
def test_a_question_is_on_the_front_and_its_answer_on_the_back(build, name):
    content, front, back = SIDES[name]
    deck = build(name, content)
    assert front in faces(deck)[0] and faces(deck, "back")[0].endswith(back)
    assert "True" not in faces(deck)[0]


def test_whatever_is_left_off_is_named_and_can_be_brought_back(build):
    table = "Name,Text,Artist,Notes,Weight\nPlum,Eat it.,Ann,weak?,heavy\n"
    assert "Left off the cards: 'Artist', 'Notes'." in build("fruit.csv", table).said
    text = build("fruit.csv", None, "--show", "artist", "--hide", "Weight").text()
    assert "Ann" in text and "weak?" not in text and "heavy" not in text
    assert "weak?" in build("fruit.csv", None, "--show", "all").text()


def test_tabs_of_cards_are_printed_and_others_are_named(build, tmp_path):
    birds, fish, old = ([["Name", "Text"], [name, "Eat it."]] for name in ("Owl", "Eel", "Dodo"))
    workbook(tmp_path / "zoo.xlsx", Birds=birds, Fish=fish, Old=old)

    def names(*options):
        return sorted(entry["name"] for entry in build("zoo.xlsx", None, *options).pieces)

    assert names() == ["Eel", "Owl"] and "Left out: 'Old'" in build("zoo.xlsx").said
    assert names("--sheet", "old", "--sheet", "2") == ["Dodo", "Eel"]
    assert names("--sheet", "all") == ["Dodo", "Eel", "Owl"]


def test_tabs_with_unlike_headers_are_each_a_deck(build, tmp_path):
    monsters = [["Monster", "Ability", "Qty"], ["Rat", "It flees.", 1], ["Ogre", "It hits.", 1], [None, "Total", 2]]
    loot = [["Item", "Slot", "Gold"], ["Helm", "Head", 2], ["Boots", "Feet", 4]]
    omens = [["Omen", "What happens"], ["Flood", "All move up."], ["Feast", "All heal."]]
    workbook(tmp_path / "den.xlsx", Monsters=monsters, Loot=loot, Omens=omens, Curses=[["Sit."], ["Beg."], ["Run."]])
    deck = build("den.xlsx")
    assert {entry["name"] for entry in deck.pieces} == {"Rat", "Ogre", "Helm", "Boots", "Flood", "Feast"}
    assert "Left out: 'Curses'" in deck.said
    assert len({deck.colour_at(1.5, 40, id) for id in ("rat", "helm", "flood")}) == 3


TOOLS = [["Tool", "Length", "Weight"], *([name, 9, 4] for name in ("Oar", "Net", "Keg", "Saw"))]
ROUNDS = [
    [["No", "Question", "Answer"], [1, f"Who {verb}?", "Ann"], [2, f"What {verb}?", "Bo"]] for verb in ("rows", "digs")
]
TABS = {
    "fuller": ({"Kit": TOOLS, "Mine": [["Rank", "Value"], [1, "high"]]}, 4),
    "named": ({"Track": [["Space", "Type"], [1, "Start"], [2, "Reef"]], "Tool cards": TOOLS}, 4),
    "aside": ({"Components": [["Name", "Quantity"], ["Dice", 2], ["Pawns", 9]], "Kit": TOOLS}, 4),
    "parts": ({"Ship parts": TOOLS, "Card types": [["Type", "Total"], ["Hull", 9], ["Mast", 9]]}, 4),
    "versions": ({"v1": TOOLS[:4], "v2": TOOLS}, 4),
    "current": ({"Cards": TOOLS, "Cards v1": TOOLS[:4]}, 4),
    "listed": ({"Cards v1": [["Name", "Text"], ["Oar", "Row it."]], "Deck list v2": [["Name", "Qty"], ["Oar", 9]]}, 1),
    "tokens": (
        {"Kit": [["Name", "Type", "Qty"], ["Oar", "Tool", 2]], "Coins": [["Type", "Qty"], ["Tin", 2], ["Gold", 3]]},
        7,
    ),
    "tally": (
        {"Kit": [["Name", "Type", "Qty"], ["Oar", "Tool", 2]], "Mix": [["Type", "Qty"], ["Tool", 2], ["Food", 3]]},
        2,
    ),
    "subjects": ({"History": ROUNDS[0], "Science": ROUNDS[1]}, 4),
    "rounds": ({"One": ROUNDS[0], "Two": ROUNDS[1], "Scores": [["Team", "R1", "R2"], ["Us", 1, 2]]}, 4),
    "merged": ({"Units": [["Unit", "Points", "Melee", None], ["Unit", "Points", "Dice", "Hit"], ["Pike", 8, 4, 3]]}, 1),
}


@pytest.mark.parametrize("name", TABS)
def test_the_cards_are_found_among_a_workbooks_other_tables(build, tmp_path, name):
    tabs, cards = TABS[name]
    workbook(tmp_path / "book.xlsx", **tabs)
    assert sum(entry["face"] == "front" for entry in build("book.xlsx").pieces) == cards


def test_a_card_with_no_type_says_which_tab_it_is_from(build, tmp_path):
    crew, jobs, odd = ([["Name", "Text"], [name, "Eat it."]] for name in ("Owl", "Eel", "Ox"))
    workbook(tmp_path / "den.xlsx", **{"Crew": crew, "Jobs": jobs, "{{ 6 + 7 }}": odd})
    deck = build("den.xlsx")
    assert "Crew" in deck.text("owl") and "Jobs" in deck.text("eel") and "13" not in deck.text("ox")
    assert run("new", "kit", "--from", "den.xlsx").exit_code == run("build", "kit").exit_code == 0
    assert Printed(tmp_path / "output/kit").text("owl") == deck.text("owl")


def test_a_tab_is_not_named_on_its_cards_if_its_name_says_nothing_or_no_type_is_wanted(build, tmp_path):
    crew, jobs, more = ([["Name", "Text"], [name, "Eat it."]] for name in ("Owl", "Eel", "Ox"))
    workbook(tmp_path / "den.xlsx", **{"Arkusz1": crew, "To print": jobs, "Herd": more})
    deck = build("den.xlsx")
    assert faces(deck)[:2] == ["Owl Eat it.", "Eel Eat it."] and "'Herd' have no type" in deck.said
    assert "Herd" not in build("den.xlsx", None, "--column", "type=none").text("ox")


def test_formulas_with_no_results_stop_only_a_card_that_needs_them(build, tmp_path):
    workbook(tmp_path / "a.xlsx", Cards=[["Name", "Text", "Balance score"], ["Oar", "Row it.", "=LEN(B2)"]])
    assert faces(build("a.xlsx")) == ["Oar Row it."]
    workbook(tmp_path / "b.xlsx", Cards=[["Name", "Text", "Cost"], ["Oar", "Row it.", "=LEN(B2)"]])
    (line,) = tries(run("build", "b.xlsx").stderr)
    assert line.endswith("--allow formula") and faces(build("b.xlsx", None, "--allow", "formula")) == ["Oar Row it."]


MENDS = {
    "amount.csv": ("Name,Amount,Text\nTax,3,Pay.\nGift,2,Take.\n", 0, "--column count=none", 2),
    "vast.csv": ("Name,Count\nGold,301\n", 0, "--column count=none", 1),
    "zero.csv": ("name,qty\nOar,0\nSail,0\n", 1, "--column count=none --hide qty", 2),
    "players.csv": ("Name,2p,4p\nOar,1,2\nSail,2,3\n", 0, "--column count=4p", 5),
    "decks.csv": ("Name,Qty_mine,Qty_shop\nOar,1,2\nSail,0,3\n", 0, "--column count=Qty_shop", 5),
    "blank.csv": ("name,qty,text\nOar,2,Row.\nIdea,,maybe\n", 0, "--blank-count 0", 2),
    "asked.csv": ("Who purrs?,Cats,Pets\nWho moos?,Cows,Farm\n", 0, "--column text=column_a", 2),
    "header.csv": ("Ding,Dong,Dang\nOar,Row,Wet\nSail,Set,Dry\n", 0, "--header 1", 2),
    "count.csv": ("name,qty\nOar,lots\nSail,2\nMast,1\n", 1, "--allow bad-count", 4),
    "quote.csv": ('name,text\nOar,"Row it\nSail,Set it.\n', 1, "--allow unclosed-quote", 2),
    "it's long.csv": (f"name,text\nRite,{LONG * 24}\n", 1, "--size large-square", 1),
    "longer.csv": (f"name,text\nRite,{LONG * 50}\nSpark,Light it.\n", 1, "--overflow continue", 5),
}


@pytest.mark.parametrize("name", MENDS)
def test_a_doubt_or_a_refusal_ends_with_the_command_that_mends_it(tmp_path, name):
    content, exit_code, mend, cards = MENDS[name]
    (tmp_path / name).write_text(content, encoding="utf-8")
    result = run("build", name)
    line = tries(result.stderr)[-1]
    assert (result.exit_code, pasted(line)) == (exit_code, ["build", name, *mend.split()])
    assert "warning" not in run(*pasted(line)).stderr or exit_code
    assert len(Printed(next((tmp_path / "output").iterdir())).pieces) == cards


def test_a_column_that_may_be_bookkeeping_is_printed_and_one_command_hides_it(build):
    rows = (f"Imp {n},Burn {n} if hasty.,yes,{'no' if n % 2 else 'yes'},{'no' if n else 'yes'},ok\n" for n in range(6))
    deck = build("imps.csv", "name,text,ritual,framed,hasty,notes\n" + "".join(rows))
    (line,) = tries(deck.said)
    assert "Framed" in deck.text() and pasted(line) == ["build", "imps.csv", "--hide", "framed"]
    deck = build("imps.csv", None, *pasted(line)[2:])
    assert "Framed" not in deck.text() and "Hasty" in deck.text() and not tries(deck.said)
    assert not tries(build("imps.csv", None, "--show", "framed").said)


def test_pictures_of_a_kind_that_is_not_read_are_one_warning(build, tmp_path):
    (tmp_path / "oar.eps").write_bytes(b"%!PS-Adobe-3.0")
    deck = build("boat.csv", "name,image,text\nOar,oar.eps,Row it.\n")
    assert faces(deck) == ["Oar Row it."] and deck.said.count("warning") == 1 and "'oar.eps'" in deck.said


def test_a_row_that_lacks_a_separator_is_told_from_one_that_stops_early(build):
    whole = "".join(f"Imp {n},fire,rare,Burn it.\n" for n in range(6))
    said = build("imps.csv", f"name,type,rarity,text\n{whole}Elf,fire,rare\nOrc;fire,rare,Hit it.\n").said
    assert said.count("warning") == 1 and "imps.csv:9: warning" in said and "'rare' is under 'type'" in said


def test_decks_of_numbers_with_no_types_are_coloured_by_their_titles(build):
    table = "name,speed,size,age\nOne,1,2,3\n"
    assert len({build(f"{title}.csv", table).colour_at(1.5, 40, "one") for title in ("fire", "water", "plants")}) == 3


def test_a_continued_text_is_whole_and_its_cards_are_numbered(build):
    text = " ".join(f"w{number}" for number in range(500))
    cards = faces(build("rite.csv", f"name,text\nRite,{text}\n", "--overflow", "continue"))
    titles = [f"Rite ({number}/{len(cards)}) " for number in range(1, len(cards) + 1)]
    assert len(cards) > 1 and all(title.strip() in card for title, card in zip(titles, cards, strict=True))
    assert [word for card in cards for word in card.split() if word[0] == "w"] == text.split()


def test_loose_syntax_is_a_warning_in_a_bare_file_and_an_error_in_a_kit(build, tmp_path):
    assert "loose.yaml:2: warning" in build("loose.yaml", FRONTS["loose.yaml"][0]).said
    (tmp_path / "game.yaml").write_text("components:\n  cards: {data: loose.yaml}\n")
    assert "loose.yaml:2: error" in run("build", ".").stderr


def test_numbered_lines_are_one_text_in_their_order(build):
    card = {
        ":title": "Jab",
        ":line1": "Hit it.",
        ":line2": "If it hit you",
        ":line3": "just now,",
        ":line4": "hit again.",
    }
    assert faces(build("jab.json", [card])) == ["Jab Hit it. If it hit you just now, hit again."]


def test_a_fault_in_toml_is_placed(tmp_path):
    (tmp_path / "a.toml").write_text('[[cards]]\nname = "Oar"\n[[cards]]\nname = Sail\n')
    assert "a.toml:4: error: This is not valid TOML" in run("build", "a.toml").stderr
    (tmp_path / "a.toml").write_text('[[cards]]\nname = "Oar"\ncount = 1\n[[cards]]\nname = "Sail"\ncount = "lots"\n')
    assert "a.toml:4: error" in run("build", "a.toml").stderr


def test_the_back_of_a_flash_card_loses_nothing_as_a_front(build):
    asked = "Which of the planets is nearest to the Sun?"
    deck = build("quiz.csv", f"Question,A,B,Answer\n{asked},Mars,Mercury,B\n", "--template", "flash-card-back")
    assert all(typed in faces(deck)[0] for typed in (asked, "Mars", "B: Mercury"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_kit_is_made_from_a_file_whose_name_is_not_utf8(build, tmp_path):
    (tmp_path / "caf\udce9.csv").write_text("name,text\nTea,Drink it.\n")
    assert run("new", "kit", "--from", "caf\udce9.csv").exit_code == 0
    assert faces(build("kit")) == ["Tea Drink it."] and (tmp_path / "kit/café.csv").exists()


def test_one_cause_is_one_message(build):
    said = build("art.csv", "name,image\n" + "".join(f"Card {n},gone{n}.png\n" for n in range(12))).said
    assert said.count("warning") == 1 and "12 rows" in said and len(said.splitlines()) <= 10


def test_art_is_found_below_the_table_and_offered_above_it(build, tmp_path):
    (tmp_path / "images").mkdir()
    (tmp_path / "data").mkdir()
    Image.new("RGB", (900, 900), "red").save(tmp_path / "images/sun.png")
    assert build("sky.csv", "name,image\nSun,sun.png\n").colour_at(32, 30) == (255, 0, 0)
    (tmp_path / "sky.csv").rename(tmp_path / "data/sky.csv")
    result = run("build", "data/sky.csv")
    assert (result.exit_code, result.stderr.count("error:")) == (1, 1)
    assert pasted(*tries(result.stderr))[2:] == ["--pictures", "../images", "--trust"]


@pytest.mark.parametrize(
    "name",
    [
        "headings.txt",
        "no-header.tsv",
        "tools.csv",
        "suits.yaml",
        "wrong.json",
        "side.csv",
        "loose.yaml",
        "stacked.csv",
        "filled.csv",
        "keyed.csv",
        "tables.md",
        "headed.csv",
        "merged.csv",
    ],
)
def test_a_kit_made_from_a_file_prints_the_same(build, name):
    bare = build(name, (FRONTS | SIDES)[name][0])
    assert run("new", "kit", "--from", name).exit_code == 0
    kit = build("kit")
    assert [entry["digest"] for entry in kit.pieces] == [entry["digest"] for entry in bare.pieces]


def test_a_kit_is_not_guessed_at(build, tmp_path):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit/cards.csv").write_text("Name,Text,Notes\nPlum,Eat%nit.,weak?\n")
    (tmp_path / "kit/game.yaml").write_text("components:\n  cards: {data: cards.csv}\n")
    assert all(typed in build("kit").text() for typed in ("Eat%nit.", "weak?"))


def test_small_numbers_under_an_unknown_header_are_offered_as_the_count(build):
    deck = build("cards.csv", "name,luku\nOar,2\nNet,1\nKeg,3\nMap,1\nSaw,2\n")
    assert len(faces(deck)) == 5
    assert "count=luku" in tries(deck.said)[-1]
    assert len(faces(build("cards.csv", None, "--column", "count=luku"))) == 9


def test_an_icon_may_be_named_with_its_artist(build):
    assert "no picture" not in build("cards.csv", "name,art\nBarn,lorc/wheat\n").said


def test_one_long_card_runs_on_and_leaves_the_others_their_size(tmp_path):
    rows = "".join(f"{name},Go on.\n" for name in "VWXYZ")
    (tmp_path / "cards.csv").write_text(f"name,text\n{rows}Well,{LONG * 30}\n")
    assert tries(run("build", "cards.csv").stderr) == ["punchboard build cards.csv --overflow continue"]


def test_a_group_is_one_card_if_it_is_read_as_nested(build, tmp_path):
    (tmp_path / "herds.yaml").write_text("- {name: Herd, folk: [{name: Ram, vp: 1}, {name: Ewe, vp: 2}]}\n")
    assert len(faces(build("herds.yaml"))) == 2
    assert len(faces(build("herds.yaml", None, "--read-as", "nested", "--column", "text=folk"))) == 1
