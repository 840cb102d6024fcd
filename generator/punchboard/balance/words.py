"""The figures of `balance` as sentences, for the terminal and the page alike."""

from punchboard.balance.report import BalanceReport, CardFigures, Change, Skill
from punchboard.play.report import players_in_words
from punchboard.problems import counted

CAVEAT = "Bots are not playtesters: try each finding at a table."
MEASURES = {
    "taken": "Taking a card, instead of the next best option, changes the chance of winning by:",
    "drawn": "Drawing a card, instead of another, changes the chance of winning by:",
}
_STANDINGS = {"strong": "too strong", "weak": "too weak", "unsettled": "not settled", "fair": ""}
_TABLE_FAULTS = {
    "no-skill": "choices do not matter",
    "forced-win": "a forced win",
    "lopsided": "uneven chances",
    "early-lead": "an early lead decides",
}
_MATTERS = {
    True: "Choices matter.",
    False: "Choices seem not to matter.",
    None: "Whether choices matter is not settled.",
}


def effect_of(card: CardFigures) -> str:
    """A clause."""
    change = f"changes the chance of winning by {card.gain.in_points()}"
    if card.how == "drawn":
        return f"drawing it instead of another card {change}"
    asked = f' ("{card.question}")' if card.question else ""
    return f"taking it when first offered{asked}, instead of the next best option, {change}"


def remark(card: CardFigures) -> str:
    return ", ".join(filter(None, [_STANDINGS[card.standing], card.beaten_by and f"beaten by {card.beaten_by}"]))


def skill_in_words(skill: Skill) -> str:
    if not skill.choices:
        return "Nobody is ever given a choice, so skill plays no part."
    rungs = ", ".join(f"{rung.name} {rung.wins.as_share()}" for rung in skill.ladder)
    made = f"A player makes about {max(skill.choices, 1):.0f} in a game."
    return f"{_MATTERS[skill.matters]} {made} Where random play wins {skill.at_random:.0%}, bots win: {rungs}."


def answers(report: BalanceReport) -> list[str]:
    """A sentence or two on each question but that of the cards."""
    found = [skill_in_words(report.skill)] if report.skill else []
    between = f"between {report.table_bot} bots"
    for what, shares in (("seat", report.seats), ("character", report.characters)):
        if shares:
            listed = ", ".join(f"{share.name} {share.wins.as_share()}" for share in shares)
            found.append(f"Wins by {what}, {between}: {listed}.")
    if sum(seat.wins.value for seat in report.seats) > 1.02:
        found.append("A shared win counts for each winner.")
    if report.leads:
        listed = "; ".join(f"{lead.name}, {lead.wins.as_share()}" for lead in report.leads)
        found.append(f"How often the leader goes on to win, {between}: {listed}.")
    if report.length:
        unfinished = f" {1 - report.length.finished:.0%} do not finish." if report.length.finished < 0.99 else ""
        found.append(f"Games {between} last {report.length.rounds.value:.1f} rounds on average.{unfinished}")
    return found


def names_of(report: BalanceReport, standing: str) -> list[str]:
    """A card is not called unsettled if one question that offers it was settled."""
    settled = {card.name for card in report.cards if card.standing != "unsettled"} if standing == "unsettled" else ()
    names = (card.name for card in report.cards if card.standing == standing)
    return [name for name in dict.fromkeys(names) if name not in settled]


def table_faults(report: BalanceReport) -> list[str]:
    """A few words for each kind of warning that is not of one card."""
    codes = {problem.code for problem in report.problems}
    return [said for code, said in _TABLE_FAULTS.items() if code in codes]


def headline(report: BalanceReport) -> str:
    if flagged := len(names_of(report, "strong") + names_of(report, "weak")):
        return f"{counted(flagged, 'card')} to look at"
    if faults := table_faults(report):
        return faults[0].capitalize()
    return "No card stands out" if report.cards else "Nothing stands out"


def summary(report: BalanceReport) -> str:
    found = [f"{_STANDINGS[how]}: {', '.join(names)}" for how in ("strong", "weak") if (names := names_of(report, how))]
    if not found:
        found = ["no card stands out" if report.cards else "no card was weighed"]
    if unsettled := len(names_of(report, "unsettled")):
        found.append(f"{unsettled:,} not settled")
    also = f" Also found: {'; '.join(faults)}." if (faults := table_faults(report)) else ""
    bot = report.bot if report.cards else report.table_bot
    return f"With {players_in_words([report.players])} and {bot} bots, {'; '.join(found)}.{also}"


def change_in_words(change: Change) -> str:
    if not change.setting:
        return f"{change.what}: no change found. {change.grounds}"
    standing = "confirmed" if change.is_confirmed else "not confirmed"
    return f"{change.what}: change {change.before or 'blank'} to {change.after} ({standing}). {change.grounds}"
