"""Words that designers use for types and stats, with the colour and icon that suit each.

Those that are not English are model-written.
"""

from punchboard.kit.tables.names import squashed

# Dark enough for white text. Neighbours differ in lightness as well as hue.
COLOURS = {
    "blue": "#25598c",
    "red": "#b03a2e",
    "green": "#2f7049",
    "purple": "#603f8a",
    "gold": "#a9720f",
    "teal": "#14757f",
    "rose": "#a5366b",
    "slate": "#474e5c",
    "orange": "#c2571a",
    "olive": "#66751f",
    "brown": "#74492b",
    "navy": "#2b3670",
}
# For types that no word below describes: simple shapes, which mean nothing and are told apart when small.
PLAIN_EMBLEMS = (
    *("round-star", "fleur-de-lys", "plain-circle", "moon", "cut-diamond", "sun", "shamrock", "acorn"),
    *("spiral-shell", "lotus-flower", "cube", "anchor"),
)
# For a card that has no art, no type and no name that suggests an icon.
ORNAMENTS = (
    *("sparkles", "star-swirl", "beveled-star", "spiral-bloom", "flower-star", "flower-emblem", "heraldic-sun"),
    *("triple-yin", "barbed-star", "flower-twirl", "star-formation", "compass"),
)
CAPTIONS = frozenset(("caption", "bildunterschrift", "legende", "leyenda", "didascalia"))
# The headers of a column that stands in for a missing type, best first.
GROUPS = tuple(
    squashed(header)
    for header in [
        "school",
        "faction",
        "element",
        "suit",
        "class",
        "clan",
        "house",
        "tribe",
        "family",
        "group",
        "team",
        "topic",
        "theme",
        "subject",
        "genre",
        "deck",
        "rarity",
        "schule",
        "fraktion",
        "klasse",
        "thema",
        "école",
        "famille",
        "classe",
        "thème",
        "escuela",
        "facción",
        "clase",
        "tema",
        "scuola",
        "fazione",
        "школа",
        "фракция",
    ]
)
LEVELS = frozenset(("level", "lvl", "spelllevel", "tier", "stufe", "grad", "niveau", "nivel", "livello", "уровень"))

_TYPES = {
    "red crossed-swords": "attack combat battle fight war angriff attaque ataque attacco атака 攻撃 攻击",
    "red broadsword": "weapon warrior fighter melee waffe arme arma оружие 武器",
    "blue checked-shield": "defence defense block abjuration verteidigung défense defensa difesa защита 防御",
    "slate breastplate": "armour armor equipment gear rüstung ausrüstung armure équipement armadura equipo 装備",
    "orange power-lightning": "action instant tactic maneuver aktion acción ação azione actie akcja действие",
    "purple magic-swirl": "spell magic sorcery zauber sort magie hechizo magia incantesimo заклинание 魔法",
    "rose sparkles": "enchantment charm blessing boon bonus buff special wild wildcard verzauberung enchantement",
    "green paw-print": "creature beast animal kreatur tier créature criatura animale существо 生物 動物",
    "brown spiked-dragon-head": "monster enemy dragon boss gegner monstre ennemi monstruo enemigo mostro монстр",
    "blue visored-helm": "hero unit soldier knight troop infantry held einheit héros unité héroe unidad герой",
    "teal three-friends": "ally character person people follower crew worker minion npc personnage personaje aliado",
    "gold crown": "leader king noble royal ruler lord legendary",
    "brown knapsack": "item tool object loot supply gegenstand objet objeto oggetto предмет アイテム 道具",
    "gold gem-pendant": "artifact artefact relic wondrous trinket artefakt artefacto reliquia",
    "gold two-coins": "treasure money coin gold currency economy trade market schatz geld trésor tesoro сокровище",
    "olive wheat": "resource food crop farm harvest ressource rohstoff recurso risorsa ресурс",
    "green laurel-crown": "victory score goal objective achievement sieg victoire victoria vittoria",
    "teal treasure-map": "quest mission adventure travel exploration auftrag quête misión missione",
    "olive position-marker": "location place land terrain region site ort lieu lugar luogo место 場所",
    "brown castle": "building structure city town wonder gebäude bâtiment edificio здание",
    "teal hourglass": "event encounter time ereignis événement evento событие イベント 事件",
    "slate wolf-trap": "trap hazard danger obstacle falle piège trampa trappola ловушка 罠",
    "purple cursed-star": "curse hex penalty fluch malédiction maldición maledizione проклятие",
    "navy return-arrow": "reaction response counter interrupt reaktion réaction reacción",
    "teal upgrade": "upgrade skill ability power talent feat fähigkeit compétence habilidad",
    "rose health-potion": "potion heal healing consumable medicine trank heilung soin poción pozione зелье",
    "navy scroll-unfurled": "scroll rule law decree lore contract regel règle regla",
    "teal wingfoot": "move movement bewegung mouvement movimiento",
    "slate gears": "machine technology tech robot construct device vehicle mech",
    "navy rocket": "spaceship starship space",
    "blue galleon": "ship boat pirate schiff navire barco",
    "red flame": "fire flame evocation feuer feu fuego fogo fuoco огонь 火",
    "blue drop": "water sea ocean aquatic wasser eau agua acqua вода 水",
    "brown peaks": "earth rock stone ground mountain erde terre tierra terra земля 土",
    "teal whirlwind": "air wind storm weather luft vent aire aria воздух 風",
    "teal snowflake-2": "ice frost cold winter eis glace hielo",
    "gold lightning-arc": "electric lightning thunder energy blitz",
    "green oak-leaf": "nature plant forest grass tree druid natur pflanze wald plante forêt naturaleza planta bosque",
    "gold sun": "light holy divine day cleric licht lumière luz",
    "navy moon": "dark darkness shadow night dunkel ombre sombra",
    "slate death-skull": "death undead necromancy zombie tod untot mort muerte",
    "olive poison-bottle": "poison toxic venom poison veneno",
    "navy crystal-ball": "divination psychic fate fortune omen prophecy",
    "teal magic-portal": "conjuration summon summoning",
    "rose drama-masks": "illusion act acting mime charade drama",
    "orange erlenmeyer": "science transmutation alchemy chemistry wissenschaft ciencia",
    "gold greek-temple": "history geschichte histoire historia storia",
    "blue earth-africa-europe": "geography world country erdkunde geographie geografía",
    "orange soccer-ball": "sport deporte",
    "rose film-projector": "film movie cinema entertainment tv",
    "purple musical-notes": "music song bard musik musique música",
    "brown open-book": "literature book language vocabulary grammar story",
    "rose palette": "art draw drawing kunst arte",
    "blue help": "question trivia quiz truth riddle frage wahrheit vérité pregunta verdad",
    "red fist": "dare challenge pflicht défi reto",
    "rose hearts": "love romance relationship heart",
    "teal dove": "bird vogel oiseau pájaro ave",
    "slate cowled": "rogue thief spy assassin",
    "purple pointy-hat": "wizard mage witch sorcerer",
    "green high-shot": "ranger archer ranged hunter",
}
_STATS = {
    "broadsword": "attack atk att damage dmg power offense angriff attaque ataque attacco атака 攻撃 攻撃力 攻击",
    "shield": "defence defense def armour armor ac toughness verteidigung défense defensa защита 防御 防御力",
    "hearts": "health hp life lives hitpoints heal leben vie pv vida salud vita здоровье 体力 生命",
    "wingfoot": "speed spd move movement agility initiative tempo vitesse velocidad скорость",
    "biceps": "strength str might stärke force fuerza forza сила",
    "archery-target": "range accuracy reichweite portée alcance",
    "two-coins": "gold coin coins money income geld oro",
    "round-star": "points point vp victorypoints victory score prestige fame punkte siegpunkte puntos punti очки",
    "magic-swirl": "mana magic mp magie magia",
    "power-lightning": "energy actions ap stamina energie energía",
    "brain": "intelligence int wits wisdom",
    "clover": "luck glück chance suerte",
    "card-draw": "cards draw",
    "weight": "weight gewicht poids peso",
    "wheat": "food grain wheat",
    "wood-pile": "wood holz bois madera",
    "stone-block": "stone stein pierre piedra",
}

TYPE_STYLES = {squashed(word): tuple(style.split()) for style, words in _TYPES.items() for word in words.split()}
STAT_ICONS = {squashed(word): icon for icon, words in _STATS.items() for word in words.split()}

# Icons for words in cards' names that no bundled icon is named after, or not the best one.
NAME_ICONS = {
    word: icon
    for icon, words in {
        "mounted-knight": "knight cavalry rider paladin",
        "dinosaur-rex": "tyrannosaurus dinosaur",
        "sitting-dog": "dog hound puppy",
        "old-king": "king emperor",
        "queen-crown": "queen princess",
        "shop": "market merchant trader bazaar store",
        "anvil": "smith smithy forge",
        "gold-mine": "mine quarry",
        "barn": "farm ranch",
        "robber": "thief rogue burglar",
        "healing": "heal cure healer medic",
        "spyglass": "scout explorer lookout",
        "broadsword": "sword blade slash strike",
        "guards": "guard sentry militia soldier",
        "wizard-face": "mage sorcerer apprentice",
        "two-coins": "coin copper silver money",
        "gold-bar": "gold",
        "beer-stein": "tavern inn ale",
        "bookshelf": "library",
        "church": "chapel temple cathedral",
        "lightning-storm": "storm thunder lightning",
        "snowflake-2": "frost ice blizzard",
        "galleon": "ship ferry",
        "family-house": "estate manor cottage",
        "windmill": "mill",
        "scroll-unfurled": "scroll",
        "round-potion": "potion elixir",
        "stone-tower": "tower",
        "stone-wall": "wall",
        "stone-bridge": "bridge",
        "open-book": "book tome",
        "bow-arrow": "bow",
        "battle-axe": "axe",
        "plain-dagger": "dagger knife",
        "treasure-map": "map",
        "flame": "fire",
    }.items()
    for word in words.split()
}
