"""The findings of `balance`, in a designer's words. Each says which bots it rests on."""

from collections.abc import Sequence

from punchboard.balance.cards import designs_of
from punchboard.balance.report import BalanceReport, Share
from punchboard.balance.words import effect_of, skill_in_words
from punchboard.balance.worths import worths_of
from punchboard.play.advice import LOPSIDED
from punchboard.play.hooks import Hooks
from punchboard.play.report import players_in_words
from punchboard.problems import Problems, counted

DECISIVE = 0.9  # of games won by whoever leads a third of the way through


def on_cards(hooks: Hooks, report: BalanceReport, problems: Problems) -> None:
    designs, told = designs_of(hooks), set()
    worths = worths_of(hooks, designs)
    for card in sorted(report.cards, key=lambda card: card.standing not in ("strong", "weak")):
        design = designs[card.component, card.id]
        if design in told:
            continue
        grounds = f"That rests on {counted(card.gain.games, 'game')} of {report.bot} bots"
        grounds += f", with {players_in_words([report.players])}."
        costs = worth.costs if (worth := worths[card.component, card.id]) else {}
        tune = f" `--tune {next(iter(costs))}` looks for a better value." if costs else ""
        beaten = "Another card costs no more and gives no less"
        if card.standing == "strong":
            message = f"'{card.name}' is too strong: {effect_of(card)}. {grounds}"
            hint = "Make it dearer, or make it do less." if costs else "Make it do less."
            problems.warning("strong-card", message, design.source, hint + tune)
        elif card.standing == "weak":
            why = f"another card plainly beats it, and {effect_of(card)}" if card.beaten_by else effect_of(card)
            shunned = f" It is wanted by {card.wanted:.0%} of those offered it." if card.wanted is not None else ""
            message = f"'{card.name}' is too weak: {why}.{shunned} {grounds}"
            hint = f"Compare '{card.beaten_by}'. " if card.beaten_by else ""
            hint += "Make it cheaper, or make it do more." if costs else "Make it do more."
            problems.warning("weak-card", message, design.source, hint + tune)
        elif card.beaten_by:
            message = (
                f"'{card.name}' is plainly beaten. {beaten}, and the {report.bot} bots' games do not say otherwise."
            )
            problems.note("beaten-card", message, design.source, f"That is '{card.beaten_by}'. It may be meant.")
        else:
            continue
        told.add(design)


def on_the_table(hooks: Hooks, report: BalanceReport, problems: Problems) -> None:
    source, players = hooks.loaded.source, players_in_words([report.players])
    if report.skill and report.skill.matters is False:
        hint = "If it is not meant to be pure luck, give the players a choice in which one option can be the better."
        problems.warning("no-skill", f"{skill_in_words(report.skill)} That is with {players}.", source, hint)
    between = f"With {players}, between {report.table_bot} bots,"
    # A card that is too strong favours whoever has the first chance at it, so a slight edge may go with the card.
    for_seats = LOPSIDED**2 if any(card.standing == "strong" for card in report.cards) else LOPSIDED
    for shares, what, ratio in ((report.seats, "seat", for_seats), (report.characters, "character", LOPSIDED)):
        if uneven := _unevenness(shares, ratio):
            problems.warning("lopsided", f"{between} {uneven}.", source, f"Give the weaker {what} a better start.")
    if report.leads and (lead := report.leads[0]).wins.low > DECISIVE:
        message = f"{between} whoever leads {lead.name} wins {lead.wins.as_share()} of games."
        problems.warning("early-lead", message, source, "Give those behind a way back, or end the game sooner.")


def _unevenness(shares: Sequence[Share], ratio: float) -> str:
    if not shares:
        return ""
    top, bottom = (pick(shares, key=lambda share: share.wins.value) for pick in (max, min))
    if top.wins.low <= ratio * bottom.wins.high:
        return ""
    return f"{top.name} wins {top.wins.as_share()} of games but {bottom.name} wins {bottom.wins.as_share()}"
