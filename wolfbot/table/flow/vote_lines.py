"""Votes as lines: as they come in, as a day closes on them, and as they are retold."""

from collections.abc import Mapping

from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, Choice
from wolfbot.engine.view import Public, public_view
from wolfbot.narration.narrator import Narrator
from wolfbot.table.flow.days import DayCount, days_of
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table

SHORT_TALLY = 3  # candidates; past that, those with a lone vote are left out


def acknowledge_votes(table: Table, game: Game) -> None:
    """One line for all the votes since the last."""
    voters, game.new_voters = game.new_voters, []
    if not voters:
        return
    narrator, public = table.narrator, public_view(game.state)
    fresh = {vote.seat: vote.choice for vote in public.votes if vote.seat in voters}
    sentences = [who_voted(narrator, fresh)] if fresh else []
    if withdrawn := [seat for seat in voters if seat not in fresh]:
        sentences.append(narrator.say("table.retracted", names=narrator.players(withdrawn)))
    lone = game.chairs[voters[0]].person if len(voters) == 1 else None
    table.emit(
        " ".join([*sentences, tally(narrator, public, in_full=False)]),
        kind="talk",
        event="votes",
        stands_alone=True,
        asker=lone.id if lone else None,
        **table.this_phase(),
    )


def announce_final_votes(table: Table) -> None:
    """Repeats the votes before a day's outcome, since unsent lines about them are now dropped."""
    assert table.game
    day, news = days_of(table.log)[-1], table.game.new_voters
    verdict_says_all = len(news) <= 1 and set(day.standing.values()) <= {day.condemned}
    if day.standing and not verdict_says_all:
        text = table.narrator.say("days.final", votes=who_voted(table.narrator, day.standing))
        table.emit(text, event="votes", stands_alone=True)


def who_voted(narrator: Narrator, votes: Mapping[Seat, Choice]) -> str:
    return " ".join(
        narrator.say(
            "table.abstained" if choice == ABSTAIN else "table.voted",
            names=narrator.players(seats),
            choice=_name(narrator, choice),
        )
        for choice, seats in sorted(_by_choice(votes).items(), key=lambda pair: -len(pair[1]))
    )


def retell_day(narrator: Narrator, day: DayCount, in_full: bool = False) -> str:
    if day.condemned is None:
        outcome = narrator.say("days.no_verdict", day=day.number)
    else:
        voters = narrator.players(_by_choice(day.standing)[day.condemned])
        name = narrator.names[day.condemned]
        outcome = narrator.say("days.verdict", day=day.number, name=name, voters=voters)
    others = {seat: choice for seat, choice in day.standing.items() if choice != day.condemned}
    dead = narrator.say("recounted.dead", dead=narrator.players(day.dead)) if day.dead else ""
    return " ".join(filter(None, [outcome, who_voted(narrator, others) if in_full else "", dead]))


def tally(narrator: Narrator, public: Public, in_full: bool) -> str:
    if not public.votes:
        return narrator.say("table.no_votes", needed=public.needed)
    cast = _by_choice({vote.seat: vote.choice for vote in public.votes})
    ranked = sorted(cast.items(), key=lambda pair: -public.weight_of(pair[1]))
    leaders = [pair for pair in ranked if public.weight_of(pair[1]) > 1]
    shown = ranked if in_full or len(ranked) <= SHORT_TALLY or not leaders else leaders
    # Abstainers need more than half, whatever a verdict needs.
    votes = public.weight_of(public.alive) - public.weight_of(public.absent)
    out_of: dict[Choice, str] = {ABSTAIN: f"/{votes // 2 + 1}"}
    counts = ", ".join(
        f"{_name(narrator, choice)} {public.weight_of(seats)}{out_of.get(choice, '')}"
        + (f" ({narrator.players(seats)})" if in_full else "")
        for choice, seats in shown
    )
    key = "table.tally" if shown == ranked else "table.leaders"
    return narrator.say(key, counts=counts, needed=public.needed)


def _name(narrator: Narrator, choice: Choice) -> str:
    return narrator.say(f"words.{choice}") if isinstance(choice, str) else narrator.names[choice]


def _by_choice(votes: Mapping[Seat, Choice]) -> dict[Choice, list[Seat]]:
    grouped: dict[Choice, list[Seat]] = {}
    for seat, choice in votes.items():
        grouped.setdefault(choice, []).append(seat)
    return grouped
