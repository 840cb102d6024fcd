"""What can be proved of a game: by exploring all of it, or else the corner in which a sampled game got stuck."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from punchboard.play import crosscheck, figures, independence, mistakes, repeatable, witness
from punchboard.play.chain import Solution, for_many, solve
from punchboard.play.explore import Graph, dead_end_from, explore, position_of
from punchboard.play.game import Game
from punchboard.play.guard import RulesFault, guarded
from punchboard.play.load import LoadedRules, load_rules
from punchboard.play.log import GameLog
from punchboard.play.mistakes import Mistake
from punchboard.play.positions import CannotExplore
from punchboard.play.report import Result, percent, players_in_words
from punchboard.play.ruleset import CAN_ALWAYS_END, GETS_STUCK, SOME_NEVER_WIN, Proof
from punchboard.play.sample import Tally
from punchboard.play.witness import Witness
from punchboard.problems import Fault, KitError, Problems, Source

MOST_GAMES_FOLLOWED = 1000
_LONGEST_STORY = 700


@dataclass(frozen=True)
class Explored:
    graph: Graph  # of the whole table, or of one player who stands for all
    solution: Solution
    never_win: Sequence[int]
    reason: str


@dataclass
class Prover:
    """One player count. `look` explores; then `conclude` holds that against the games, and fills in the findings."""

    loaded: LoadedRules
    bot: str
    problems: Problems = field(default_factory=Problems)
    proofs: list[Proof] = field(default_factory=list)
    witnesses: list[Witness] = field(default_factory=list)
    explored: Explored | None = None
    obstacle: CannotExplore | None = None  # why `explored` is None
    unplayable: bool = False

    def look(self, seeds: Sequence[int], most_branches: int) -> None:
        """Raises RulesFault if there are moves that make the rules fail."""
        try:
            if not self.loaded.coverage.whole:
                raise CannotExplore("some of the cards' text is not played")
            if self.loaded.is_own_python:
                self.loaded = repeatable.tested_copy(self.loaded, self.bot, seeds)
            self.explored = self._explore(most_branches)
        except CannotExplore as obstacle:
            self._give_up(obstacle)

    def conclude(self, sampled: Result, tally: Tally, seeds: Sequence[int]) -> Result:
        """The exact figures, if they stand up to the games played from these seeds; otherwise the sampled ones."""
        if self.explored:
            try:
                return self._from_graph(self.explored, sampled, tally, seeds)
            except CannotExplore as obstacle:
                self._give_up(obstacle)
        why_sampled = f"Not every position was explored, because {self.obstacle}."
        if not self.loaded.coverage.whole:
            self.proofs.append(Proof(CAN_ALWAYS_END, False, why_sampled))
            return replace(sampled, why_sampled=why_sampled)
        always_ends = any(proof.proved and proof.claim == CAN_ALWAYS_END for proof in self.loaded.proofs)
        if not (always_ends or isinstance(self.obstacle, Mistake)):
            self._look_for_dead_end(tally)
        if not self.unplayable:
            self.proofs += [_with_doubt(proof, tally) for proof in self.loaded.proofs]
            self.proofs = self.proofs or [Proof(CAN_ALWAYS_END, False, why_sampled)]
        return replace(sampled, why_sampled=why_sampled)

    def _give_up(self, obstacle: CannotExplore) -> None:
        self.explored, self.obstacle = None, obstacle
        if isinstance(obstacle, Mistake):
            self._warn(obstacle.code, obstacle.message, obstacle.hint)

    def _warn(self, code: str, message: str, hint: str) -> None:
        file = self.loaded.file
        self.problems.warning(code, message, Source(file.name) if file else self.loaded.source, hint)

    def _explore(self, most_branches: int) -> Explored:
        loaded = self.loaded
        if not loaded.rules.independent or loaded.rules.players == 1:
            return self._explore_table(most_branches)
        if not loaded.is_own_python:
            return self._explore_one(most_branches) or self._explore_table(most_branches)
        # An author's word is relied on only where the whole table is too large to explore.
        try:
            table = self._explore_table(most_branches)
        except Mistake:
            raise
        except CannotExplore as obstacle:
            one = self._explore_one(most_branches)
            if one is None:
                raise obstacle from None
            return one
        self._alone()
        return table

    def _explore_table(self, most_branches: int) -> Explored:
        graph = _graph_of(self.loaded, self.bot, most_branches)
        winners = {seat for end in graph.ends.values() for seat in end.winners}
        never_win = [seat for seat in range(self.loaded.rules.players) if seat not in winners]
        return Explored(graph, solve(graph), never_win, f"All {graph.positions:,} positions were explored.")

    def _alone(self) -> LoadedRules | None:
        """The rules for one player, if each seat really plays as it would alone."""
        with suppress(KitError, RulesFault):  # Rules need not work for one.
            solo = load_rules(self.loaded.kit, 1)
            if independence.plays_as_if_alone(solo, self.loaded, self.bot):
                return solo
        if self.loaded.is_own_python:
            mistake = mistakes.not_independent()
            self._warn(mistake.code, mistake.message, mistake.hint)
        return None

    def _explore_one(self, most_branches: int) -> Explored | None:
        solo, players = self._alone(), self.loaded.rules.players
        if solo is None:
            return None
        graph = _graph_of(solo, self.bot, most_branches)
        if not independence.stands_for_all(graph):
            return None
        later_seats_can_win = independence.later_seats_can_win(graph)
        can_win = 0
        if graph.ends:
            can_win = players if later_seats_can_win else 1
        grounds = "The players do not affect each other"
        if solo.file and solo.is_own_python:
            grounds = (
                f"{solo.file.name} says that the players do not affect each other, "
                f"which held in {independence.TABLES} games"
            )
        reason = f"{grounds}, and all {graph.positions:,} positions of one were explored."
        return Explored(graph, for_many(solve(graph), players, can_win), range(can_win, players), reason)

    def _from_graph(self, explored: Explored, sampled: Result, tally: Tally, seeds: Sequence[int]) -> Result:
        graph = explored.graph
        crosscheck.check_positions(graph, seeds[: min(tally.games, MOST_GAMES_FOLLOWED)])
        crosscheck.check_figures(explored.solution, tally, sampled.seats[: sampled.players])
        exact = figures.exact(sampled, explored.solution, graph.positions)
        witnesses = []
        for ending in graph.loaded.rules.endings:
            nodes = {node for node, end in graph.ends.items() if end.ending == ending}
            if nodes and ending not in tally.endings:
                witnesses.append(_shortest_game(graph, nodes))
        stuck = graph.stuck()
        if stuck:
            way_in = _shortest_game(graph, stuck - {0}, stuck=True)
            share = f"{percent(exact.never_ends or 0, 3)} of {exact.bot} bots' games never end"
            self._report_stuck(way_in, "The shortest way in", share, explored.reason)
        else:
            self.proofs.append(Proof(CAN_ALWAYS_END, True, explored.reason))
        self.witnesses[:0] = witnesses
        if self.loaded.is_own_python and not graph.ends:
            hint = (
                "`step` must change the state in place, not return or yield a new one. A bare `except:` undoes the end."
            )
            self._warn("never-ended", "No way through the rules comes to `table.end`.", hint)
        for seat in explored.never_win if graph.ends else ():
            self._error("cannot-win", f"{exact.seats[seat]} can never win.", "Give every seat a way to win.")
        claim = SOME_NEVER_WIN if explored.never_win else "Every player can win"
        self.proofs.append(Proof(claim, True, explored.reason))
        return exact

    def _look_for_dead_end(self, tally: Tally) -> None:
        for seed in tally.unfinished_seeds:
            try:
                with repeatable.keeping_nothing(self.loaded):
                    way_in = _way_into_dead_end(self.loaded, self.bot, seed)
            except Mistake as mistake:
                self._give_up(mistake)
                return
            except CannotExplore:
                continue
            share = f"{tally.unfinished:,} of {tally.games:,} games played did not finish"
            reason = f"The game with seed {seed} reached one, and every position that can follow it was explored."
            self._report_stuck(way_in, "One way in", share, reason)
            return

    def _report_stuck(self, way_in: Witness, heading: str, share: str, reason: str) -> None:
        story = " ".join(line.strip() for line in way_in.narration[:-1] if line.startswith(" "))
        if len(story) >= _LONGEST_STORY:
            story = f"... {story[-_LONGEST_STORY:]}"
        hint = "Add a way out, or change `players`." + (f" {heading}: {story}" if story else "")
        if not way_in.steps:
            hint = "It is stuck from the start."
        self._error(
            "stuck-position", f"the game can reach a position from which no ending can be reached: {share}.", hint
        )
        self.witnesses.append(way_in)
        self.proofs.append(Proof(GETS_STUCK, True, reason))
        for proof in self.loaded.proofs:
            if proof.claimed_by:
                message = f"The claim in {proof.claimed_by} that the game can always end is withdrawn: it gets stuck."
                self._warn("false-claim", message, "Mend the game, or the argument given to `can_always_end`.")

    def _error(self, code: str, message: str, hint: str) -> None:
        self.unplayable = True
        players = players_in_words([self.loaded.rules.players])
        self.problems.error(code, f"With {players}, {message}", self.loaded.source, hint)


def _with_doubt(proof: Proof, tally: Tally) -> Proof:
    """An unfinished game disproves nothing, but an author's claim is not passed on beside one."""
    if not (proof.claimed_by and tally.unfinished):
        return proof
    unfinished = f"{tally.unfinished:,} of {tally.games:,} games did not finish"
    return Proof(proof.claim, False, f"The claim in {proof.claimed_by} is withdrawn, because {unfinished}.")


def _graph_of(loaded: LoadedRules, bot: str, most_branches: int) -> Graph:
    try:
        with repeatable.keeping_nothing(loaded):
            return explore(loaded, bot, most_branches)
    except RulesFault as fault:
        if fault.problem.code == "endless-step" or witness.repeats(loaded, fault):
            raise
        raise mistakes.contradicted("the rules fail on a copy of a position, but not when it is played to") from None


def _shortest_game(graph: Graph, goals: set[int], stuck: bool = False) -> Witness:
    try:
        game = witness.play_moves(graph.loaded, *graph.shortest_way(goals), stuck=stuck)
    except Fault:
        raise mistakes.contradicted("moves that it found cannot be played") from None
    if game.kind != ("stuck" if stuck else "ending"):
        raise mistakes.contradicted("moves that it found lead elsewhere when they are played")
    return game


def _way_into_dead_end(loaded: LoadedRules, bot: str, seed: int) -> Witness:
    """This unfinished game, up to where it is stuck for good. Raises CannotExplore if that cannot be shown."""
    log = GameLog(tell=lambda line: None)
    whole, start = Game.seeded(loaded.rules, bot, seed), Game.seeded(loaded.rules, bot, seed, log=log)
    try:
        with guarded(loaded.file, lambda: whole.steps):
            whole.play(loaded.round_limit)
        dead_end = dead_end_from(loaded, bot, position_of(whole))
        with guarded(loaded.file, lambda: start.steps):
            start.play(loaded.round_limit, stop_if=lambda: position_of(start) in dead_end)
        return witness.play_moves(loaded, log.moves, start.steps, stuck=True)
    except (Fault, RulesFault):
        raise CannotExplore("the rules fail on the way") from None
