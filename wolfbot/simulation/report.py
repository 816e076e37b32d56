"""Results for people: tables that read the same with colour or without."""

from collections import Counter
from collections.abc import Iterator

from rich.console import Console
from rich.table import Table
from rich.text import Text

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.simulation.tally import LOPSIDED, Tally, Worth

_BAR = 21  # cells of five points each; an odd number, so that 50% has a cell
_SIZES_ACROSS = 10  # so that the table of roles fits 80 columns


def show(console: Console, ruleset: Ruleset, tallies: dict[int, Tally], method: str) -> None:
    console.print(Text.assemble((ruleset.name, "bold"), f": {method}"), "")
    console.print(_rates(tallies, plain=console.options.ascii_only))
    for note in _notes(tallies):
        console.print("", note, sep="\n", markup=False)
    if others := sum((Counter(tally.others) for tally in tallies.values()), Counter()):
        games = sum(tally.games for tally in tallies.values())
        shares = ", ".join(f"{who} {wins / games:.1%}" for who, wins in others.most_common())
        console.print(f"\nThe others who won, at all sizes together: {shares}.", markup=False)
    drawn = {
        size: tally.worths()
        for size, tally in tallies.items()
        if (row := ruleset.row_for(size)) and (row.blind or row.has_secret_picks)
    }
    if figures := sum(map(len, drawn.values())):
        console.print(
            "\nWhat each secretly dealt role is worth: how many percentage points more often the"
            " village won with it than without it. A figure in brackets could be luck."
        )
        sizes = list(drawn)
        for first in range(0, len(sizes), _SIZES_ACROSS):
            part = {size: drawn[size] for size in sizes[first : first + _SIZES_ACROSS]}
            console.print("", _worths(part, figures))
    console.print("\nThese figures come from computer play. People will differ.")


def _notes(tallies: dict[int, Tally]) -> Iterator[str]:
    luck = max(
        abs(end - tally.rate("village"))
        for tally in tallies.values()
        for end in tally.interval("village")
    )
    yield (
        f"Luck alone could have moved these rates by up to {100 * luck:.1f} points. The range and"
        " its bar show where the village's true rate lies, 19 times out of 20. Four times as many"
        " --games would halve the luck."
    )
    if any(tally.favoured for tally in tallies.values()):
        yield (
            f"A size is lopsided if one team took over {LOPSIDED:.0%} of the games that either team"
            " won, and its lead is too big to be luck."
        )


def _rates(tallies: dict[int, Tally], plain: bool) -> Table:
    rest = [who for who in ("others", "nobody") if any(_wins(t, who) for t in tallies.values())]
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0))
    scale = f"{0:<3}{'50%':^{_BAR - 6}}100"
    for heading in ("players", "village", "range", scale, "wolves", *rest, "days"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("lopsided", no_wrap=True)
    for size, tally in tallies.items():
        low, high = tally.interval("village")
        table.add_row(
            str(size),
            f"{tally.rate('village'):.1%}",
            f"{100 * low:.1f}-{100 * high:.1f}",
            _bar(low, high, "yellow" if tally.favoured else "green", plain),
            f"{tally.rate('wolves'):.1%}",
            *(f"{_wins(tally, who) / tally.games:.1%}" for who in rest),
            f"{tally.days / tally.games:.1f}",
            Text(f"to {tally.favoured}" if tally.favoured else "", "yellow"),
        )
    return table


def _wins(tally: Tally, who: str) -> int:
    return sum(tally.others.values()) if who == "others" else tally.wins["nobody"]


def _bar(low: float, high: float, colour: str, plain: bool) -> Text:
    """Draws the interval on a line from 0 to 100%."""
    inside, middle, outside = "#|." if plain else "█│·"
    covered = range(round(low * (_BAR - 1)), round(high * (_BAR - 1)) + 1)
    bar = Text()
    for cell in range(_BAR):
        if cell in covered:
            bar.append(inside, colour)
        else:
            bar.append(middle if cell == _BAR // 2 else outside, "dim")
    return bar


def _worths(by_size: dict[int, dict[RoleId, Worth]], figures: int) -> Table:
    table = Table("players", box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for size in by_size:
        table.add_column(str(size), justify="right")
    for role in dict.fromkeys(role for worths in by_size.values() for role in worths):
        table.add_row(role, *(_points(worths.get(role), figures) for worths in by_size.values()))
    return table


def _points(worth: Worth | None, figures: int) -> Text:
    if worth is None:
        return Text()
    points = f"{round(100 * worth.gain):+d}"
    return Text(points) if worth.is_real(figures) else Text(f"({points})", "dim")
