"""The playability check: inspect the kit, play it, explore it where it is small enough, and give a verdict."""

from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace

from punchboard.kit.model import Kit, player_counts
from punchboard.play import advice, figures, witness
from punchboard.play.bots import BOTS, DEFAULT_BOT
from punchboard.play.chain import Solution, for_many, solve
from punchboard.play.explore import Graph, explore
from punchboard.play.guard import RulesFault
from punchboard.play.load import MOST_PLAYERS, LoadedRules, load_rules
from punchboard.play.positions import CannotExplore
from punchboard.play.repeatable import unrepeatable
from punchboard.play.report import PlayReport, Result, Verdict, percent, players_in_words, worst
from punchboard.play.ruleset import CAN_ALWAYS_END, Proof
from punchboard.play.sample import MOST_GAMES, Tally, playing_pool, sample
from punchboard.problems import Fault, KitError, Problems
from punchboard.progress import Progress, silent

DEFAULT_GAMES = 1000
SHORT_BATCH = 30


def check_play(
    kit: Kit,
    *,
    players: int | Iterable[int] | None = None,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    bot: str = DEFAULT_BOT,
    jobs: int | None = None,
    progress: Progress = silent,
    quick: bool = False,
) -> PlayReport:
    """Check each player count: the kit's own, unless `players` is given.

    `jobs` above 1 starts that many processes, and changes no result. `quick` plays a short batch, with no
    witnesses or advice, and goes on to the whole check only at a player count where a game does not finish.
    """
    counts = [players] if isinstance(players, int) else list(player_counts(kit) if players is None else players)
    if bot not in BOTS or not 1 <= games <= MOST_GAMES or seed < 0 or min(counts, default=0) < 1:
        raise ValueError(
            f"bot must be one of {tuple(BOTS)}, games 1 to {MOST_GAMES:,}, players 1 or more, and seed 0 or more"
        )
    if kit.rules is None:
        return PlayReport("unchecked", seed=seed)
    with ExitStack() as stack:
        pool = None
        if jobs and jobs > 1 and not quick:
            with suppress(OSError, NotImplementedError):  # Some systems cannot share work between processes.
                pool = stack.enter_context(playing_pool(kit, jobs))
        check = _Check(kit, games, seed, bot, pool, progress, quick)
        if max(counts) > MOST_PLAYERS:
            check.problems.error("limit", f"No more than {MOST_PLAYERS} players can be checked.", kit.source)
            return check.report("unchecked")
        verdicts = []
        for count in counts:
            verdicts.append(check.at(count))
            if verdicts[-1] == "unchecked":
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
    quick: bool
    problems: Problems = field(default_factory=Problems)
    results: list[Result] = field(default_factory=list)
    proofs: dict[Proof, list[int]] = field(default_factory=dict)
    witnesses: list[witness.Witness] = field(default_factory=list)
    last: LoadedRules | None = None

    def report(self, verdict: Verdict) -> PlayReport:
        if self.last and verdict == "playable" and not self.quick:
            advice.on_neglect(self.last, self.results, self.problems)
        proofs = tuple(replace(proof, players=tuple(counts)) for proof, counts in self.proofs.items())
        return PlayReport(verdict, tuple(self.problems), tuple(self.results), proofs, tuple(self.witnesses), self.seed)

    def at(self, players: int) -> Verdict:
        try:
            loaded = self.last = load_rules(self.kit, players)
        except KitError as error:
            self.problems.extend(error.problems)
            return "unchecked"
        self.problems.extend(loaded.problems)
        if loaded.unplayable:
            self._prove(loaded, Proof("The game is unplayable", True, "The errors follow from the kit, with no play."))
            return "unplayable"
        bot = self.bot
        try:
            verdict = self._play(loaded)
            if bot != DEFAULT_BOT and verdict != "unplayable":
                # The verdict is about the default bot's games, whichever bot's figures were asked for.
                bot = DEFAULT_BOT
                default = _Check(self.kit, self.games, self.seed, bot, self.pool, silent, quick=True)
                verdict = default._play(loaded)
                self.problems.extend(default.problems)
            return verdict
        except RulesFault as fault:
            self._blame(loaded, bot, fault)
        except KitError as error:
            self.problems.extend(error.problems)
        return "unchecked"

    def _play(self, loaded: LoadedRules) -> Verdict:
        if self.quick:
            tally = sample(loaded, self.bot, min(self.games, SHORT_BATCH), self.seed)
            if not tally.unfinished:
                self.results.append(figures.sampled(loaded, self.bot, tally))
                return "playable"
        task = f"Playing with {players_in_words([loaded.rules.players])}"
        tally = sample(loaded, self.bot, self.games, self.seed, self.pool, lambda n: self.progress(task, n, self.games))
        self.progress(task, self.games, self.games)
        result, verdict = figures.sampled(loaded, self.bot, tally), None
        seen = [witness.play_seed(loaded, self.bot, seed) for seed in sorted(tally.seeds.values())]
        try:
            if loaded.file and (reason := unrepeatable(loaded, self.bot, seen[0], self.problems)):
                raise CannotExplore(reason)
            graph, solution = self._explore(loaded)
            exact = figures.exact(result, solution, graph.positions)
            seen += self._unseen_endings(graph, tally)
            verdict, result = self._prove_from_graph(loaded, graph, exact, seen), exact
        except CannotExplore as reason:
            unexplored = Proof(CAN_ALWAYS_END, False, f"Not every position was explored, because {reason}.")
            for proof in loaded.proofs or [unexplored]:
                self._prove(loaded, proof)
            result = replace(result, why_sampled=unexplored.reason)
        self.results.append(result)
        self.witnesses += [game for game in seen if game not in self.witnesses]
        if verdict:
            return verdict
        advice.on_balance(loaded, result, self.problems)
        return "playable" if advice.on_finishing(loaded, result, self.problems) else "doubtful"

    def _explore(self, loaded: LoadedRules) -> tuple[Graph, Solution]:
        if loaded.rules.independent and loaded.rules.players > 1:
            solo = explore(load_rules(self.kit, 1), self.bot)
            if len(solo.ends) <= 1 and all(end.winners for end in solo.ends.values()):
                solution = for_many(solve(solo), loaded.rules.players)
                # If the first seat always finishes first, only the whole game can prove it.
                if all(solution.ends.values()):
                    return solo, solution
        graph = explore(loaded, self.bot)
        return graph, solve(graph)

    def _unseen_endings(self, graph: Graph, tally: Tally) -> list[witness.Witness]:
        found = []
        for ending in graph.loaded.rules.endings:
            nodes = {node for node, end in graph.ends.items() if end.ending == ending}
            if nodes and ending not in tally.endings:
                found.append(_shortest_game(graph, nodes))
        return found

    def _prove_from_graph(
        self, loaded: LoadedRules, graph: Graph, result: Result, seen: list[witness.Witness]
    ) -> Verdict | None:
        """What all the positions prove: that the game is unplayable, or nothing against it."""
        with_players = f"With {players_in_words([result.players])}"
        reason = f"All {graph.positions:,} positions were explored."
        seats = range(graph.loaded.rules.players)
        if len(seats) < result.players:
            reason = (
                f"The players do not affect each other, and all {graph.positions:,} positions of one were explored."
            )
        losers = [seat for seat in seats if not any(seat in end.winners for end in graph.ends.values())]
        if stuck := graph.stuck():
            way_in = _shortest_game(graph, stuck - {0}, stuck=True)
            seen.append(way_in)
            share = f"{percent(result.never_ends or 0, 3)} of {result.bot} bots' games never end"
            message = f"{with_players}, the game can reach a position from which no ending can be reached: {share}."
            story = " ".join(line.strip() for line in way_in.narration[:-1] if line.startswith(" "))
            shortest = f"The shortest way in: {story if len(story) < 700 else '... ' + story[-700:]} " if story else ""
            way_out = f"Add a way out, or change `players`. {shortest}".strip()
            hint = way_out if way_in.steps else "It is stuck from the start."
            self.problems.error("stuck-position", message, loaded.source, hint)
        for seat in losers if graph.ends else ():
            message = f"{with_players}, {result.seats[seat]} can never win."
            self.problems.error("cannot-win", message, loaded.source, "Give every seat a way to win.")
        self._prove(loaded, Proof("Some position has no way to an ending" if stuck else CAN_ALWAYS_END, True, reason))
        self._prove(loaded, Proof("Some player can never win" if losers else "Every player can win", True, reason))
        return "unplayable" if stuck or losers else None

    def _prove(self, loaded: LoadedRules, proof: Proof) -> None:
        self.proofs.setdefault(proof, []).append(loaded.rules.players)

    def _blame(self, loaded: LoadedRules, bot: str, fault: RulesFault) -> None:
        players, hint = loaded.rules.players, fault.problem.hint
        if fault.problem.code != "endless-step":  # An endless game cannot be written down.
            self.witnesses.append(game := witness.of_fault(loaded, bot, fault))
            if fault.seed is None:
                hint += f" To repeat it, give the witness {game.name}.json to `play --replay`."
        if fault.seed is not None:
            other_bot = "" if bot == DEFAULT_BOT else f" --bot {bot}"
            hint += f" To repeat it, use `play` with --players {players} --seed {fault.seed}{other_bot}."
        self.problems.extend([replace(fault.problem, hint=hint)])


def _shortest_game(graph: Graph, goals: set[int], stuck: bool = False) -> witness.Witness:
    try:
        return witness.play_moves(graph.loaded, *graph.shortest_way(goals), stuck=stuck)
    except Fault:
        raise CannotExplore("the same moves do not always give the same game") from None
