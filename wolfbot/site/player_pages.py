"""The leaderboard, the list of players, and a page for each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from wolfbot.site import paths
from wolfbot.site.folder import Page, digest
from wolfbot.site.layout import Layout
from wolfbot.site.overview import Overview, Player
from wolfbot.site.rating_chart import Chart, chart_of
from wolfbot.store.archive import Archive
from wolfbot.store.rating import START
from wolfbot.store.standings import ALL_TIME, WITH_COMPUTERS, Appearance, Standing
from wolfbot.store.totals import wins_by

MOST_RANKED = 100
MOST_RECENT = 20


@dataclass(frozen=True)
class Record:
    """A player's games among people, or those with computer players."""

    with_computers: bool
    standing: Standing | None
    teams: dict[str, tuple[int, int]]  # wins and games
    roles: dict[str, tuple[int, int]]
    team_of: dict[str, str]  # by role, the one that he most often ended in
    chart: Chart | None
    since: float
    until: float
    recent: list[Appearance]  # the latest first


def player_pages(layout: Layout, overview: Overview, archive: Archive) -> Iterator[Page]:
    boards = overview.boards
    scores = {
        (board, each.person): each._replace(rank=0)  # a rank moves with other people's games
        for board in (ALL_TIME, WITH_COMPUTERS)
        for each in boards[board]
    }
    pruned = sum(not game.can_replay for game in overview.games.values())
    for person, player in overview.players.items():
        own = [scores.get((board, person)) for board in (ALL_TIME, WITH_COMPUTERS)]
        inputs = digest(layout.digest, player, own, pruned)
        yield Page(
            paths.player(person), inputs, partial(_player, layout, overview, archive, player)
        )

    by_name = sorted(overview.players.values(), key=lambda player: player.name.casefold())
    yield layout.section_page("players", players=by_name)
    yield layout.section_page(
        "leaderboard",
        month=overview.month,
        all_time=boards[ALL_TIME][:MOST_RANKED],
        this_month=boards[overview.month][:MOST_RANKED],
        with_computers=boards[WITH_COMPUTERS][:MOST_RANKED],
        start=round(START),
    )


def _player(layout: Layout, overview: Overview, archive: Archive, player: Player) -> str:
    standings = archive.standings
    history, totals = standings.history(player.person), archive.totals.of_person(player.person)

    def record(with_computers: bool) -> Record:
        own = [total for total in totals if total.with_computers == with_computers]
        games = [each for each in history if each.with_computers == with_computers]
        recent = [each for each in games if each.game in overview.games or each.game < 0]
        return Record(
            with_computers,
            standings.of_person(WITH_COMPUTERS if with_computers else ALL_TIME, player.person),
            wins_by("team", own),
            wins_by("role", own),
            {total.role: total.team for total in reversed(own)},
            chart_of([START, *(each.rating for each in games)]) if games else None,
            games[0].ended_at if games else 0,
            games[-1].ended_at if games else 0,
            recent[: -MOST_RECENT - 1 : -1],
        )

    return layout.render(
        paths.player(player.person),
        "players",
        "player",
        player=player,
        records=[each for each in map(record, (False, True)) if each.roles],
        games=overview.games,
        start=round(START),
    )
