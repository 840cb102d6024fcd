"""The playability check: inspect the kit, play it, explore it where it is small enough, and give a verdict."""

from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field, replace
from itertools import chain

from punchboard.kit.model import Kit, player_counts
from punchboard.play import advice, figures, witness
from punchboard.play.allowance import FIRST_GAMES, Allowance, settles_length
from punchboard.play.bots import BOTS, DEFAULT_BOT, Declined, Seating, bot_names, refuse_spare_bots
from punchboard.play.effort import usual_games
from punchboard.play.explore import MOST_BRANCHES, TooManyBranches
from punchboard.play.guard import RulesFault
from punchboard.play.holes_met import HolesMet
from punchboard.play.load import MOST_PLAYERS, LoadedRules, load_rules
from punchboard.play.mistakes import Mistake
from punchboard.play.options import DEFAULT_GAMES, SLOW_GAMES
from punchboard.play.parts import MISSING_PART
from punchboard.play.prove import Prover
from punchboard.play.report import PlayReport, Result, Verdict, players_in_words, worst
from punchboard.play.ruleset import IS_UNPLAYABLE, Proof
from punchboard.play.sample import MOST_GAMES, MUST_FINISH, Tally, playing_pool, running_totals, sample, seeds_of
from punchboard.play.text.reading import Coverage
from punchboard.problems import KitError, Problem, Problems
from punchboard.progress import Progress, silent


def check_play(
    kit: Kit,
    *,
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    seed: int = 0,
    bot: str = DEFAULT_BOT,
    jobs: int | None = None,
    progress: Progress = silent,
    quick: bool = False,
    for_length: bool = False,
) -> PlayReport:
    """Check each player count: the kit's own, unless `players` is given.

    `jobs` above 1 starts that many processes, and changes no result. `quick` is for `build`: the same check
    with no advice, cut short where it would take long, and then with no verdict in the game's favour.
    With `for_length` it also stops once the playing length is known.
    """
    counts = [players] if isinstance(players, int) else list(player_counts(kit) if players is None else players)
    if not (games is None or 1 <= games <= MOST_GAMES) or seed < 0 or min(counts, default=0) < 1:
        raise ValueError(f"games must be 1 to {MOST_GAMES:,}, players 1 or more, and seed 0 or more")
    names = bot_names(bot)
    bot = ",".join(names) if len(set(names)) > 1 else names[0]
    if kit.rules is None:
        return PlayReport("unchecked", seed=seed)
    with ExitStack() as stack:
        pool = None
        if jobs and jobs > 1 and not quick:
            with suppress(OSError, NotImplementedError):  # Some systems cannot share work between processes.
                pool = stack.enter_context(playing_pool(kit, jobs))
        allowance = Allowance(len(counts), for_length) if quick else None
        check = _Check(kit, games or DEFAULT_GAMES, seed, bot, pool, progress, allowance)
        check.slow_games = games or SLOW_GAMES
        check.suits_games = games is None
        if max(counts) > MOST_PLAYERS:
            check.problems.error("limit", f"No more than {MOST_PLAYERS} players can be checked.", kit.source)
            return check.report("unchecked")
        with check.problems.at(None):
            refuse_spare_bots(names, max(counts))
        if check.problems.errors:
            return check.report("unchecked")
        verdicts = []
        for count in counts:
            verdicts.append(check.at(count))
            if verdicts[-1] == "unchecked" or (for_length and check.stops_build):
                break
    return check.report(worst(verdicts))


@dataclass
class _Check:
    kit: Kit
    games: int
    seed: int
    bot: str
    pool: Executor | None
    progress: Progress
    allowance: Allowance | None  # None for the whole check
    problems: Problems = field(default_factory=Problems)
    results: list[Result] = field(default_factory=list)
    proofs: dict[Proof, list[int]] = field(default_factory=dict)
    witnesses: list[witness.Witness] = field(default_factory=list)
    last: LoadedRules | None = None
    is_cut_short: bool = False
    stops_build: bool = False
    slow_games: int = SLOW_GAMES
    suits_games: bool = False  # to the rules: fewer are played if they are long
    holes: HolesMet = field(default_factory=HolesMet)
    gives_advice: bool = True
    is_explored: bool = False  # at the last player count

    def report(self, verdict: Verdict) -> PlayReport:
        if self.last and verdict == "playable" and not self.allowance:
            advice.on_neglect(self.last, self.results, self.problems)
        self.holes.report(self.problems)
        is_brief = verdict == "playable" and self.is_cut_short
        return PlayReport(
            verdict="unchecked" if is_brief else verdict,
            problems=tuple(self.problems),
            results=tuple(self.results),
            proofs=tuple(replace(proof, players=tuple(counts)) for proof, counts in self.proofs.items()),
            witnesses=tuple(self.witnesses),
            seed=self.seed,
            is_brief=is_brief,
            stops_build=self.stops_build,
            coverage=self.last.coverage if self.last else Coverage(0, 0),
        )

    def at(self, players: int) -> Verdict:
        try:
            loaded = self.last = load_rules(self.kit, players)
        except KitError as error:
            self.problems.extend(error.problems)
            return "unchecked"
        self.problems.extend(loaded.problems)
        if loaded.unplayable:
            self._record(loaded, [_unplayable_without_play(loaded)])
            self.stops_build = True
            return "unplayable"
        if self.suits_games:
            self.games = usual_games(loaded.rules, len(player_counts(self.kit)))
        if self.bot not in BOTS:
            return self._with_lineup(loaded)
        bot = self.bot
        try:
            verdict = self._play(loaded)
            if bot != DEFAULT_BOT and verdict != "unplayable":
                # The verdict is about the default bot's games, whichever bot's figures were asked for.
                bot = DEFAULT_BOT
                default = _Check(self.kit, self.games, self.seed, bot, self.pool, silent, None, gives_advice=False)
                verdict = default._play(loaded)
                self.problems.extend(default.problems)
            return verdict
        except RulesFault as fault:
            self._blame(loaded, bot, fault)
        except KitError as error:
            self.problems.extend(error.problems)
        return "unchecked"

    def _with_lineup(self, loaded: LoadedRules) -> Verdict:
        """The verdict and the proofs are the default bot's. The figures, and the advice on them, are the lineup's."""
        from punchboard.play.general_bots import lineup_figures
        from punchboard.play.general_bots.lineup import line_up

        default = replace(self, bot=DEFAULT_BOT, results=[], witnesses=[], gives_advice=False)
        verdict = default.at(loaded.rules.players)
        self.stops_build = default.stops_build
        self.witnesses += [game for game in default.witnesses if game.kind != "ending"]
        if verdict == "unchecked":
            return verdict
        lineup = None
        try:
            lineup = line_up(loaded, self.bot, self.seed, self.progress)
            lineup.report(self.problems)
            seeds = seeds_of(self.seed, self.slow_games if lineup.is_slow else self.games)
            result, games = lineup_figures.play(lineup, seeds, default.is_explored, self.pool, self.progress)
        except Declined as declined:
            self.problems.fault(declined, loaded.source)
            self.results += default.results
            return verdict
        except RulesFault as fault:
            self._blame(loaded, lineup or DEFAULT_BOT, fault)
            return "unchecked"
        self.results.append(result)
        self.witnesses += [game for game in games if game.name not in {known.name for known in self.witnesses}]
        if verdict != "unplayable":
            advice.on_finishing(loaded, result, self.problems)
            advice.on_balance(loaded, result, self.problems)
        if verdict != "unplayable" and default.is_explored:
            advice.on_best_play(loaded, self.problems)
        return verdict

    def _play(self, loaded: LoadedRules) -> Verdict:
        seeds, prover = seeds_of(self.seed, self.games), Prover(loaded, self.bot)
        tally, first_games = self._sample_and_explore(loaded, seeds, prover)
        seen = [witness.play_seed(loaded, self.bot, seed) for seed in sorted(tally.seeds.values())]
        sampled = replace(figures.sampled(loaded, self.bot, tally), first_games=first_games)
        result = prover.conclude(sampled, tally, seeds)
        self.is_explored = result.method == "exact"
        self.results.append(result)
        self._record(loaded, prover.proofs)
        self.witnesses += [game for game in [*seen, *prover.witnesses] if game not in self.witnesses]

        self.witnesses += self.holes.note(loaded, self.bot, tally, with_witnesses=not self.allowance)

        # `build` prints a game whose faults are hard to come upon, and warns of them.
        is_plain = _fails_early(tally, seeds) and not isinstance(prover.obstacle, Mistake)
        stops_build = is_plain and (result.finished < MUST_FINISH or (prover.unplayable and result.method == "exact"))
        self.stops_build |= stops_build
        self.problems.extend(prover.problems if stops_build else self._as_reported(prover.problems))
        if prover.unplayable:
            return "unplayable"
        if self.gives_advice and not self.allowance:
            advice.on_balance(loaded, result, self.problems)
            if self.is_explored and advice.may_be_forced(loaded, result):
                advice.on_best_play(loaded, self.problems)
        is_stalled = 2 * tally.stalled > tally.unfinished
        return "playable" if advice.on_finishing(loaded, result, self.problems, is_stalled) else "doubtful"

    def _sample_and_explore(self, loaded: LoadedRules, seeds: range, prover: Prover) -> tuple[Tally, Result | None]:
        """All the games, and the figures of the first, if those give the playing length.

        A game that can be explored, or that does not always finish, is played in full whatever the allowance.
        """
        is_usual = self.bot == DEFAULT_BOT and seeds == seeds_of(0, DEFAULT_GAMES)
        first_games = None
        task = f"Playing with {players_in_words([loaded.rules.players])}"
        with closing(running_totals(loaded, self.bot, seeds, self.pool)) as totals:
            tally = next(totals)
            allowance = None if tally.unfinished else self.allowance
            if allowance:
                prover.look(seeds, allowance.branches(loaded))
                if isinstance(prover.obstacle, TooManyBranches):
                    self.is_cut_short = True
                    allowance.give_up_exploring()
            is_short = False
            if allowance and not prover.explored:
                is_short = self.is_cut_short or not allowance.covers(loaded, tally, len(seeds))
            for total in chain([tally], totals):
                self.progress(task, total.games, self.games)
                if is_usual and not first_games and settles_length(loaded, total):
                    first_games = figures.sampled(loaded, self.bot, total)
                if is_short and allowance and allowance.is_spent(loaded, total):
                    break
        self.is_cut_short |= tally.games < len(seeds) and not tally.gave_up
        self.progress(task, self.games, self.games)
        if not allowance:
            prover.look(seeds, MOST_BRANCHES)
        return tally, first_games

    def _as_reported(self, problems: Iterable[Problem]) -> Iterable[Problem]:
        return [replace(problem, severity="warning") for problem in problems] if self.allowance else problems

    def _record(self, loaded: LoadedRules, proofs: Iterable[Proof]) -> None:
        for proof in proofs:
            self.proofs.setdefault(proof, []).append(loaded.rules.players)

    def _blame(self, loaded: LoadedRules, bot: str | Seating, fault: RulesFault) -> None:
        players, hint = loaded.rules.players, fault.problem.hint
        # An endless game cannot be written down, nor one that a bot played in getting ready.
        if fault.problem.code != "endless-step" and (fault.seed is not None or fault.moves is not None):
            game = witness.of_fault(loaded, bot, fault)
            self.witnesses.append(game)
            if fault.seed is None:
                hint += f" To repeat it, give `play --replay` the witness {game.name}.json, which `check` saves."
        if fault.seed is not None:
            other_bot = "" if bot == DEFAULT_BOT else f" --bot {self.bot}"
            hint += f" To repeat it, use `play` with --players {players} --seed {fault.seed}{other_bot}."
        problems = [replace(fault.problem, hint=hint)]
        if self.allowance and fault.seed not in seeds_of(self.seed, FIRST_GAMES):
            # The kit is still printed, and its book may give a playing length.
            first_games = sample(loaded, bot, min(self.games, FIRST_GAMES), self.seed)
            self.results.append(figures.sampled(loaded, self.bot, first_games))
            problems = list(self._as_reported(problems))
        self.problems.extend(problems)


def _fails_early(tally: Tally, seeds: range) -> bool:
    return any(seed in seeds[:FIRST_GAMES] for seed in tally.unfinished_seeds)


def _unplayable_without_play(loaded: LoadedRules) -> Proof:
    is_ours = any(problem.code == MISSING_PART for problem in loaded.problems)
    if loaded.file and loaded.is_own_python and not is_ours:
        return Proof(IS_UNPLAYABLE, False, "Its `inspect` gave the errors.", claimed_by=loaded.file.name)
    return Proof(IS_UNPLAYABLE, True, "The errors follow from the kit, with no play.")
