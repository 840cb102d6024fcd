"""The whole of `balance` for one kit."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from statistics import fmean

from punchboard.balance import advice, edges, tuning
from punchboard.balance.cards import designs_of
from punchboard.balance.crew import Crew, Venue, crew_of
from punchboard.balance.measuring import Measuring
from punchboard.balance.offers import Manners
from punchboard.balance.report import BalanceReport, CardFigures
from punchboard.balance.skill import measure_skill
from punchboard.balance.standards import SELDOM
from punchboard.balance.watching import watch
from punchboard.balance.words import names_of
from punchboard.kit.model import Kit, player_counts
from punchboard.play.advice import on_best_play
from punchboard.play.bots import Declined
from punchboard.play.general_bots.matches import stream
from punchboard.play.general_bots.perfect import Perfect, optimum_of
from punchboard.play.guard import RulesFault
from punchboard.play.load import LoadedRules
from punchboard.play.parts import Card
from punchboard.play.report import players_in_words
from punchboard.problems import Fault, KitError, Problems
from punchboard.progress import Progress, silent

_MUST_FINISH = 0.5
_NAMES_LISTED = 12


@dataclass(frozen=True)
class BalanceOptions:
    players: int | None = None  # None for the kit's fewest, and two rather than one
    seed: int = 0
    jobs: int = 1
    effort: int = 1  # multiplies every allowance of games
    tune: str = ""  # a column; or a var, with `rounds`
    rounds: float | None = None


def study(
    open_kit: Callable[[Sequence[str]], Kit], options: BalanceOptions, progress: Progress = silent
) -> BalanceReport:
    """`open_kit` reads the kit with some more settings. Whatever goes wrong is among the report's problems."""
    problems = Problems()
    report = BalanceReport((), options.seed)
    try:
        with problems.at(None), crew_of(options.jobs) as crew:
            kit = open_kit(())
            problems.extend(problem for problem in kit.problems if problem.severity == "error")
            problems.raise_errors()
            if kit.rules is None:
                raise Fault(
                    "no-rules", "The kit names no rules, so no bot can play it.", "Add `rules` to its game.yaml."
                )
            counts = player_counts(kit)
            players = options.players or next((count for count in counts if count > 1), 1)
            workshop = tuning.Workshop(open_kit, players, options.seed, options.effort, crew, progress)
            loaded = workshop.load(())
            problems.extend(loaded.problems)
            target = tuning.target_of(kit, options.tune, options.rounds)
            venue = workshop.venue(loaded, options.seed)
            measuring = Measuring(crew, venue, options.seed, progress, options.effort)
            report = _measure(crew, measuring, options, progress, problems)
            if not options.players and len(counts) > 1:
                others = f"This is for {players_in_words([players])}. For another count, add --players."
                report = replace(report, notes=(*report.notes, others))
            if target:
                report = replace(report, changes=tuple(workshop.tune(target, measuring, report)))
    except KitError as error:
        problems.extend(error.problems)
    except RulesFault as fault:
        problems.extend([fault.problem])
    return replace(report, problems=tuple(problems))


def _measure(
    crew: Crew, measuring: Measuring, options: BalanceOptions, progress: Progress, problems: Problems
) -> BalanceReport:
    venue = measuring.venue
    hooks, schooling, records = venue.hooks, venue.schooling, measuring.records
    length = edges.length_of(records)
    if not length or length.finished < _MUST_FINISH:
        message = f"Most games between {schooling.best} bots do not finish, so nothing can be weighed."
        raise Fault("endless-game", message, "See why with `punchboard check`.", venue.loaded.source)
    cards = sorted(measuring.settle().values(), key=lambda card: (card.how != "taken", -card.gain.value))
    cards = [_unless_unplayed(card, venue.loaded) for card in cards]
    choices = fmean(len(record.moves) for record in records) / venue.terms.players

    table_bot, perfect = schooling.best, _perfect(venue) if choices else None
    if perfect:
        seeds = stream(options.seed, 11)[: len(records)]
        table_bot, records = "perfect", watch(venue, seeds, Manners(0, measuring.manners.characters), bot=perfect)
        on_best_play(venue.loaded, problems)
    beats = count()
    skill = measure_skill(
        crew,
        venue,
        stream(options.seed, 12),
        choices,
        perfect is not None,
        lambda: progress("Trying the bots against random play", min(next(beats), 7), 8),
    )
    report = BalanceReport(
        problems=(),
        seed=options.seed,
        players=venue.terms.players,
        bot=schooling.best,
        table_bot=table_bot,
        cards=tuple(cards),
        skill=skill,
        seats=edges.of_seats(hooks, records, venue.terms.together),
        characters=edges.of_characters(hooks, records, measuring.manners.characters),
        leads=() if venue.terms.together else edges.of_leads(records),
        length=edges.length_of(records),
    )
    advice.on_cards(hooks, report, problems)
    advice.on_the_table(hooks, report, problems)
    return replace(report, notes=tuple(_notes(measuring, report)))


def _perfect(venue: Venue) -> Perfect | None:
    with suppress(Declined):
        return Perfect(venue.hooks, optimum_of(venue.hooks))
    return None


def _unless_unplayed(card: CardFigures, loaded: LoadedRules) -> CardFigures:
    """A card is not weak because the bots could not read it."""
    if card.standing != "strong" and _is_unplayed(card, loaded):
        return replace(card, standing="unsettled", beaten_by="")
    return card


def _is_unplayed(card: CardFigures, loaded: LoadedRules) -> bool:
    return any(each.code == "unplayed-text" and f"'{card.name}'" in each.message for each in loaded.problems)


def _notes(measuring: Measuring, report: BalanceReport) -> list[str]:
    venue, notes = measuring.venue, []
    schooling = venue.schooling
    if schooling.why_not and schooling.policy:
        notes.append(f"The learner {schooling.why_not}, so the {schooling.best} bot played in its place.")
    if measuring.manners.slips and report.table_bot != "perfect":
        notes.append("The bots made one choice in ten at random, or every game would have been the same.")
    shunned = [card for card in report.cards if _is_shunned(card, report)]
    if shunned:
        notes.append(f"Seldom wanted, though people may find a use that bots did not: {_listed(shunned)}.")
    if late := [card for card in report.cards if _is_for_later(card)]:
        notes.append(f"Poor when first offered, but mostly taken later in the game: {_listed(late)}.")
    open_names = names_of(report, "unsettled")
    in_doubt = [card for card in report.cards if card.name in open_names]
    if unplayed := [card for card in in_doubt if _is_unplayed(card, venue.loaded)]:
        notes.append(f"Not judged, since the bots do not play all of the text: {_listed(unplayed)}.")
    if unsettled := [card for card in in_doubt if card not in unplayed]:
        notes.append(f"There was no time to settle {_listed(unsettled)}. --effort 3 plays three times as long.")
    designs, measured = designs_of(venue.hooks), {(card.component, card.id) for card in report.cards}
    components = {component for component, _ in measured}
    if missed := [card for key, card in designs.items() if key[0] in components and key not in measured]:
        notes.append(f"Never offered or drawn, so not weighed: {_listed(missed)}.")
    if not report.cards:
        notes.append("No card is gained by choice or drawn by chance, so none was weighed.")
    if not 0.02 < measuring.evidence.fair_share < 0.98:
        notes.append("Nearly every game has the same result, so no card can change the chance of winning much.")
    if not report.leads and not venue.terms.together:
        notes.append("The rules keep no running score in which someone leads, so an early lead was not measured.")
    return notes


def _is_shunned(card: CardFigures, report: BalanceReport) -> bool:
    shares = [each.wanted for each in report.cards if each.id == card.id and each.wanted is not None]
    return bool(shares) and max(shares) < SELDOM


def _is_for_later(card: CardFigures) -> bool:
    """As a card of points is, in a deck-builder."""
    return card.how == "taken" and card.standing == "fair" and card.gain.high < -0.1 and (card.wanted or 0) > 0.75


def _listed(cards: Sequence[CardFigures | Card]) -> str:
    names = list(dict.fromkeys(card.name for card in cards))
    more = f" and {len(names) - _NAMES_LISTED:,} more" if len(names) > _NAMES_LISTED else ""
    return ", ".join(names[:_NAMES_LISTED]) + more
