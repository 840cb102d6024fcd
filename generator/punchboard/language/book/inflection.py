"""Articles, plurals and persons."""

import re

_IRREGULAR = {"die": "dice", "person": "people"}
_PARTICIPLE = re.compile(
    r"up|down|aside|dead|won|kept|spent|held|slain|lost|left|made|seen|sold|built|paid|dealt|(bo|ca)ught|"
    r"(dra|sho|thro|kno)wn|(tak|hidd|chos|giv|beat|stol|eat|froz|brok)en|(?!(sh|sl|se|we|spe|gre|ste)ed$)\w\w+ed"
)
_THEIRS = {"you": "they", "your": "their", "yours": "theirs", "yourself": "themselves"}
_YOUR_VERBS = {"are": "is", "have": "has", "do": "does", "were": "was"}


# An action's name may start with any word, so only these are taken for verbs.
_VERB = re.compile(
    r"(?i)(add|attack|bank|bid|build|buy|call|claim|collect|deal|destroy|discard|draw|earn|end|flip|gain|get|give|go|"
    r"heal|hurt|keep|lay|look|lose|make|miss|move|pass|pay|place|play|put|refill|remove|return|reveal|reverse|roll|"
    r"score|sell|skip|spend|steal|swap|take|trash|turn|use|win)\b"
)
# Slots whose names are no nouns: what each is called in a heading, and in the steps under it.
STAND_INS = {
    **dict.fromkeys(("someone", "somebody", "anyone", "who", "whom"), ("someone", "that person")),
    **dict.fromkeys(("something", "anything", "what"), ("something", "that thing")),
    **dict.fromkeys(("some", "these", "those"), ("some things", "those things")),
}


def capital(text: str) -> str:
    start = 2 if text.startswith("“") else 1
    return text[:start].upper() + text[start:]


def with_article(noun: str) -> str:
    if noun.startswith("another "):
        return noun
    has_vowel = re.match(r"(?i)(?!uni|use|one\b)[aeiou]|hour|8|1[18]\b", noun)
    return f"an{noun}" if noun.startswith("other ") else f"{'an' if has_vowel else 'a'} {noun}"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def starts_with_verb(text: str) -> bool:
    return bool(_VERB.match(text))


def is_participle(word: str) -> bool:
    return bool(_PARTICIPLE.fullmatch(word.casefold()))


def _head(noun: str) -> tuple[str, str, str]:
    """The word that takes the plural, with what is before and after it: `tricks` in "tricks played"."""
    words = noun.split()
    ends = (at for at, word in enumerate(words) if at and (word in ("of", "to", "in", "per") or is_participle(word)))
    at = (len(words) if words[-1] == "pile" else next(ends, len(words))) - 1
    return "".join(f"{word} " for word in words[:at]), words[at], "".join(f" {word}" for word in words[at + 1 :])


def is_plural(noun: str) -> bool:
    word = _head(noun)[1].casefold()
    return word in _IRREGULAR.values() or (word.endswith("s") and not word.endswith(("ss", "us", "is")))


def plural(noun: str) -> str:
    before, word, after = _head(noun)
    if is_plural(noun):
        return noun
    if re.search(r"[^aeiou]y$", word):
        return f"{before}{word[:-1]}ies{after}"
    regular = word + ("es" if word.endswith(("s", "x", "sh", "ch")) else "s")
    return before + _IRREGULAR.get(word, regular) + after


def singular(noun: str) -> str:
    before, word, after = _head(noun)
    if not is_plural(noun):
        return noun
    irregular = next((one for one, many in _IRREGULAR.items() if many == word), "")
    if word.endswith("ies") and len(word) > 4:
        return f"{before}{word[:-3]}y{after}"
    return before + (irregular or word[: -2 if word.endswith(("sses", "xes", "shes", "ches")) else -1]) + after


def possessive(noun: str) -> str:
    return {"you": "your", "it": "its", "them": "their"}.get(noun) or noun + ("’" if is_plural(noun) else "’s")


def about_player(text: str, first: str, later: str = "that player") -> str:
    """For "your hand is empty": "a player’s hand is empty"."""
    names = iter([first])

    def said(you: re.Match[str]) -> str:
        name = next(names, later)
        if you[1]:
            return possessive(name) if name == first or " their " in text else "their"
        return name + (f" {_YOUR_VERBS[you[2]]}" if you[2] else "")

    text = text.replace(" of yours", " of you")
    return re.sub(rf"\b(?:(your)|you(?: ({'|'.join(_YOUR_VERBS)}))?)\b", said, text)


def with_your_neighbours(text: str) -> str:
    """The next player is counted from you, which has to be said once `you` is someone else."""
    return re.sub(r"\bthe (?=(next|previous) player)", "your ", text)


def about_them(text: str) -> str:
    text = with_your_neighbours(text)
    text = re.sub(r"\b(after|before|to|of|is|for|from|not|than|by) you\b", r"\1 them", text)
    return re.sub(r"\byou(rs?|rself)?\b", lambda you: _THEIRS[you[0]], text)


def to_third_person(text: str) -> str:
    """For "draw a card into your hand": "draws a card into their hand"."""
    verb, _, rest = text.removeprefix("You ").partition(" ")
    verb = verb.lower()
    return about_them(f"{_YOUR_VERBS.get(verb) or _third_person(verb)} {rest}".rstrip())


def to_second_person(verb: str) -> str:
    """For "loses": "lose"."""
    return next(
        (yours for yours, theirs in _YOUR_VERBS.items() if theirs == verb), "go" if verb == "goes" else singular(verb)
    )


def _third_person(verb: str) -> str:
    if verb == "may":
        return verb
    return verb + "es" if verb.endswith(("s", "o")) else plural(verb)
