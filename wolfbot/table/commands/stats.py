"""A player's record, a ruleset's, and the leaderboard. Games with computers are counted apart."""

import string
import time
from collections import Counter
from collections.abc import Sequence

from wolfbot.engine.cards import RoleId
from wolfbot.reading.names import GUEST_MARK
from wolfbot.store.archive import Archive
from wolfbot.store.lykos import names as lykos
from wolfbot.store.standings import ALL_TIME, WITH_COMPUTERS, month_named, month_of
from wolfbot.store.totals import RoleTotal, RulesetTotal, wins_by
from wolfbot.table.commands import choices, other_bots, roles_left
from wolfbot.table.commands.request import Request
from wolfbot.table.person import called
from wolfbot.table.refusal import Cannot
from wolfbot.table.table import Table
from wolfbot.table.words import Quoted, Words, join, say, team_name, term, title
from wolfbot.text import as_id, shorten

MOST_PLACES = 10
MOST_ROLES = 15
TEAMS = ("village", "wolves")
USUAL_WINNERS = (*TEAMS, "nobody")


def show(request: Request) -> None:
    if request.table.game and other_bots.is_about_the_table(request):
        roles_left.show(request)
        return
    if month_named(request.word()):  # no nick begins with a digit
        top(request)
        return
    table, archive = request.table, request.table.store.archive
    name = request.nick() or request.person.nick
    named = _ruleset_named(request)
    ruleset = table.catalogue.rulesets.outline(named) if named else None
    person = _find(request, name)
    rating: Words = ""
    wins, games = archive.unranked_record(person) if person and not ruleset else (0, 0)
    unranked = say("alone.record", name=name, wins=wins, games=games) if games else ""
    if ruleset and archive.totals.of_ruleset(ruleset.name):
        people_only, mixed = _ruleset_records(table, ruleset.name, ruleset.name)
    elif person and (roles := archive.totals.of_person(person)):
        people_only, mixed = (
            _player(table, name, [row for row in roles if row.with_computers == flag])
            for flag in (False, True)
        )
        rating = _rating(archive, person)
    elif archive.totals.of_ruleset(gone := " ".join(request.command.args)):  # it has no file now
        people_only, mixed = _ruleset_records(table, gone, shorten(gone))
    elif request.word() and archive.totals.of_ruleset(mode := _lykos_mode(request)):
        people_only, mixed = _ruleset_records(table, mode, mode)
    else:
        request.reply(unranked or say("stats.none", name=shorten(name)))
        return
    mixed = mixed and say("stats.with_computers", record=mixed)
    request.reply(people_only, rating, mixed, unranked)


def top(request: Request) -> None:
    which, board = _board_asked_for(request)
    ranked = (
        say("top.place", **each._asdict() | {"rating": round(each.rating)})
        for each in request.table.store.archive.standings.top(board, MOST_PLACES)
    )
    places = join(*ranked, by=", ")
    key = f"top.{which}" if places else f"top.empty.{which}"
    request.reply(say(key, places=places, month=board))


def _board_asked_for(request: Request) -> tuple[str, str]:
    """Returns the theme's key for the leaderboard, and the leaderboard's name in the database."""
    boards = {"all": ALL_TIME, "month": month_of(time.time()), "computers": WITH_COMPUTERS}
    which = request.option(*boards) if request.word() else "all"
    typed = request.word(1 if which else 0)
    if which in (None, "month") and (month := month_named(typed.rstrip("?!."))):
        return "of_month", month
    if which is None or typed[:1].isdigit():
        raise Cannot("which_top")
    return which, boards[which]


def _find(request: Request, name: str) -> int | None:
    """Someone who is here is known by his seat or his account, whoever had the nick before."""
    table, people = request.table, request.table.store.archive.people
    here = called(name, [request.person, *table.fronts.onlookers()])
    seat = table.seats.seat_of(here.id) if here else None
    if seat is not None and (entrant := table.chairs[seat].entrant):
        return entrant.record
    if here and (here.account or here.is_guest or here.id == request.person.id):
        own = people.with_identity(here.identity, table.bot_wide.fold_nick)
        if own or here.account or here.is_guest:
            return own
    return people.find(name) or people.find(name + GUEST_MARK)


def _player(table: Table, name: str, rows: Sequence[RoleTotal]) -> Words:
    if not rows:
        return ""
    wins, games = sum(row.wins for row in rows), sum(row.games for row in rows)
    by_team = wins_by("team", rows)
    sides = [
        say("stats.side", wins=won, games=played, side=side)
        for team, (won, played) in sorted(by_team.items())
        if (side := _team(table, team))
    ]
    if others := [record for team, record in by_team.items() if not _team(table, team)]:
        won, played = map(sum, zip(*others, strict=True))
        sides.append(say("stats.neither_side", wins=won, games=played))
    by_role = list(wins_by("role", rows).items())[:MOST_ROLES]
    roles = (join(_title(table, role), f"{won}/{played}") for role, (won, played) in by_role)
    return say(
        "stats.player",
        name=name,
        wins=wins,
        games=games,
        sides=join(*sides, by=", "),
        roles=join(*roles, by=", "),
    )


def _rating(archive: Archive, person: int) -> Words:
    if standing := archive.standings.of_person(ALL_TIME, person):
        return say("stats.rating", **standing._asdict() | {"rating": round(standing.rating)})
    return ""


def _ruleset_named(request: Request) -> str | None:
    """`stats lykos foolish` is about that mode. A nick comes before lykos's name for a mode."""
    table, name = request.table, as_id(request.nick())
    if name == "lykos" and request.word(1).isalpha():
        name = as_id(lykos.ruleset(request.word(1)))
    elif name not in table.catalogue.rulesets and _find(request, request.nick()):
        return None
    else:
        return choices.ruleset_called(table, name)
    return name if name in table.catalogue.rulesets else None


def _lykos_mode(request: Request) -> str:
    """The ruleset of imported games that `stats default` or `stats lykos default` names."""
    return lykos.ruleset(request.word(1 if request.word().casefold() == "lykos" else 0))


def _ruleset_records(table: Table, ruleset: str, name: str) -> list[Words]:
    endings = table.store.archive.totals.of_ruleset(ruleset)
    return [
        _ruleset(table, name, [row for row in endings if row.with_computers == flag])
        for flag in (False, True)
    ]


def _ruleset(table: Table, name: str, rows: Sequence[RulesetTotal]) -> Words:
    wins: dict[int, Counter[str]] = {}
    for row in rows:
        wins.setdefault(row.players, Counter())[row.winner] = row.games
    sizes = join(*(_size(table, players, won) for players, won in wins.items()), by=", ")
    return sizes and say("stats.ruleset", name=name, sizes=sizes)


def _size(table: Table, players: int, won: Counter[str]) -> Words:
    usual = "/".join(str(won[winner]) for winner in USUAL_WINNERS)
    rare = (
        join(_team(table, winner) or _title(table, winner), str(games))
        for winner, games in won.items()
        if winner not in USUAL_WINNERS
    )
    others = join(*rare, by=", ")
    return join(f"{players}: {usual}", join("(", others, ")", by="") if others else "")


def _team(table: Table, team: str) -> Words:
    """Its name, or nothing if it is a loner's role or no ruleset has it now."""
    if team in (*TEAMS, "lovers", "everyone"):
        return term(team)
    rulesets = table.catalogue.rulesets
    having = (id for id in rulesets if team in rulesets.outline(id).teams)
    return next((Quoted(table.voice_about(id), team_name(team)) for id in having), "")


def _title(table: Table, role: str) -> Words:
    """A record outlives the role's file, and an imported role may never have had one."""
    role = RoleId(role)
    if f"roles.{role}.name" in table.narrator.theme.wordings:
        return title(role)
    if ruleset := table.catalogue.rulesets.unusual_roles().get(role):
        return Quoted(table.voice_about(ruleset), title(role))
    return string.capwords(role.replace("_", " "))
