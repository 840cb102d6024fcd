"""A check's figures as tables for the terminal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from punchboard.play.report import PlayReport, Result
    from punchboard.play.ruleset import Proof

_HEADINGS = ("Players", "Method", "Finished", "Mean rounds", "10-50-90%", "Wins by seat", "Endings")


def of_report(report: "PlayReport") -> str:
    from punchboard.play.report import percent, players_in_words

    blocks = []
    if report.results:
        blocks.append(table([_HEADINGS, *map(_cells, report.results)]) + _key(report.results))
    if events := sorted({name for r in report.results for name, event in r.events.items() if event.per_game}):
        rows = [["Per game", *(players_in_words([result.players]) for result in report.results)]]
        for name in events:
            rows.append(
                [name, *(f"{r.events[name].per_game:.2f}" if name in r.events else "0" for r in report.results)]
            )
        blocks.append(table(rows))
    if report.deal:
        odds = [
            [
                o.claim,
                str(o.players),
                percent(o.chance, 3),
                percent(o.wanted) if o.wanted else "-",
                "yes" if o.met else "NO",
            ]
            for o in report.deal
        ]
        blocks.append(table([["The deal", "Players", "Exact chance", "Wanted", "Met"], *odds]))
    said = {result.why_sampled for result in report.results}
    if report.proofs:
        blocks.append("\n".join(_proof_line(proof, said) for proof in report.proofs))
    return "\n\n".join(blocks)


def _proof_line(proof: "Proof", already_said: set[str]) -> str:
    from punchboard.play.report import players_in_words

    standing = proof.standing[0].upper() + proof.standing[1:]
    line = f"{standing}, with {players_in_words(proof.players)}: {proof.claim[0].lower()}{proof.claim[1:]}."
    return line if proof.reason in already_said else f"{line} {proof.reason}"


def of_sweep(runs: Sequence[tuple[Sequence[str], "PlayReport"]]) -> str:
    """One row for each setting, grouped by player count."""
    keys = [setting.partition("=")[0] for setting in runs[0][0]]
    rows = []
    for settings, report in runs:
        head = [*(setting.partition("=")[2] for setting in settings), report.verdict]
        rows += [(result.players, [*head, *_cells(result)]) for result in report.results] or [(0, head)]
    ordered = [row for _, row in sorted(rows, key=lambda row: row[0])]
    results = [result for _, report in runs for result in report.results]
    return table([[*keys, "Verdict", *_HEADINGS], *ordered]) + _key(results)


def _cells(result: "Result") -> list[str]:
    from punchboard.play.report import percent

    exact = result.method == "exact"
    places, mean = 3 if exact else 1, "-"
    if result.mean_rounds is not None:
        mean = f"{result.mean_rounds:.{10 if exact else 1}f}"
        if result.mean_interval and not exact:
            mean += f" +/-{result.mean_interval[1] - result.mean_rounds:.1f}"
    return [
        str(result.players),
        "exact" if exact else f"{result.games:,} games",
        percent(result.finished, places),
        mean,
        f"{result.p10_rounds}-{result.median_rounds}-{result.p90_rounds}" if result.median_rounds else "-",
        " ".join(percent(share, places) for share in result.wins),
        ", ".join(f"{name} {percent(share, places)}" for name, share in result.endings.items()),
    ]


def _key(results: Sequence["Result"]) -> str:
    margins = [
        max(high - share, share - low)
        for result in results
        if result.method == "sampled"
        for share, (low, high) in zip(result.wins, result.win_intervals, strict=True)
    ]
    lines = ["10-50-90% is the rounds in a short, a typical and a long game."] if results else []
    bots = " or ".join(sorted({result.bot for result in results}))
    if any(result.method == "exact" for result in results):
        lines.append(f"Exact figures are for {bots} bots.")
    if bots == "random":
        lines.append("These bots play at random: they take any legal move, and do not try to win.")
    if not margins:
        return "".join(f"\n{line}" for line in lines)
    lines += [f"Sampled with {bots} bots: wins are good to {max(margins) * 100:.1f} points, 19 times in 20."]
    lines += dict.fromkeys(result.why_sampled for result in results if result.why_sampled)
    if any(result.stopped_early and result.method == "sampled" for result in results):
        lines.append("Play stopped early where the verdict was plain.")
    return "".join(f"\n{line}" for line in lines)


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(len(row[column]) for row in rows if column < len(row)) for column in range(len(rows[0]))]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
