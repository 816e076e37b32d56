"""Votes as lines: as they come in, as a day closes on them, and as they are retold."""

from collections.abc import Mapping

from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, Choice
from wolfbot.engine.view import Public, public_view
from wolfbot.table.flow.days import DayCount, days_of
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.words import Renamed, Words, join, names_of, say

SHORT_TALLY = 3  # candidates; past that, those with a lone vote are left out


def acknowledge_votes(table: Table, game: Game) -> None:
    """One line for all the votes since the last."""
    voters, game.new_voters = game.new_voters, []
    if not voters:
        return
    public = public_view(game.state)
    fresh = {vote.seat: vote.choice for vote in public.votes if vote.seat in voters}
    sentences = [who_voted(fresh)] if fresh else []
    if withdrawn := [seat for seat in voters if seat not in (*fresh, *public.sealed)]:
        sentences.append(say("table.retracted", names=names_of(withdrawn)))
    lone = game.chairs[voters[0]].person if len(voters) == 1 else None
    table.emit(
        join(*sentences, tally(public, in_full=False)),
        kind="talk",
        event="votes",
        extra="digest",
        asker=lone.id if lone else None,
        **table.this_phase(),
    )


def announce_final_votes(table: Table) -> None:
    """Repeats the votes before a day's outcome, since unsent lines about them are now dropped."""
    assert table.game
    day, news = days_of(table.log)[-1], table.game.new_voters
    verdict_says_all = len(news) <= 1 and set(day.standing.values()) <= {day.condemned}
    if day.standing and not verdict_says_all:
        text = say("days.final", votes=who_voted(day.standing))
        table.emit(text, event="votes", extra="digest")


def who_voted(votes: Mapping[Seat, Choice]) -> Words:
    sentences = (
        say(
            "table.abstained" if choice == ABSTAIN else "table.voted",
            names=names_of(seats),
            choice=choice_name(choice),
        )
        for choice, seats in sorted(_by_choice(votes).items(), key=lambda pair: -len(pair[1]))
    )
    return join(*sentences)


def retell_day(game: Game, day: DayCount, in_full: bool = False) -> Words:
    """Under the names that the seats had then."""
    condemned = [] if day.condemned is None else [day.condemned, *day.also_condemned]
    voters = _by_choice(day.standing)
    verdicts = (
        say("days.verdict", day=day.number, name=choice_name(each), voters=names_of(voters[each]))
        for each in condemned
    )
    outcome = join(*verdicts) or say("days.no_verdict", day=day.number)
    others = {seat: choice for seat, choice in day.standing.items() if choice not in condemned}
    dead = say("recounted.dead", dead=names_of(day.dead)) if day.dead else ""
    words = join(outcome, who_voted(others) if in_full else "", dead)
    return Renamed(tuple(game.names_at(day.last_entry)), words)


def tally(public: Public, in_full: bool) -> Words:
    if public.sealed:
        return say("table.sealed", names=names_of(public.sealed))
    if not public.votes:
        return say("table.no_votes", needed=public.needed)
    cast = _by_choice({vote.seat: vote.choice for vote in public.votes})
    ranked = sorted(cast.items(), key=lambda pair: -public.weight_of(pair[1]))
    leaders = [pair for pair in ranked if public.weight_of(pair[1]) > 1]
    shown = ranked if in_full or len(ranked) <= SHORT_TALLY or not leaders else leaders
    counts = (
        join(
            choice_name(choice),
            str(public.weight_of(seats)),
            join("(", names_of(seats), ")", by="") if in_full else "",
        )
        for choice, seats in shown
    )
    key = "table.tally" if shown == ranked else "table.leaders"
    standing = say(key, counts=join(*counts, by=", "), needed=public.needed)
    return join(standing, _needed_to_abstain(public) if ABSTAIN in dict(shown) else "")


def _needed_to_abstain(public: Public) -> Words:
    """It does not depend on what a verdict needs."""
    votes = public.weight_of(public.alive) - public.weight_of(public.absent)
    is_half = public.ruleset.rules.abstain_needs == "half"
    needed = (votes + 1) // 2 if is_half else votes // 2 + 1
    return say("table.to_abstain", choice=choice_name(ABSTAIN), needed=needed)


def choice_name(choice: Choice) -> Words:
    return say(f"words.{choice}") if isinstance(choice, str) else names_of([choice])


def _by_choice(votes: Mapping[Seat, Choice]) -> dict[Choice, list[Seat]]:
    grouped: dict[Choice, list[Seat]] = {}
    for seat, choice in votes.items():
        grouped.setdefault(choice, []).append(seat)
    return grouped
