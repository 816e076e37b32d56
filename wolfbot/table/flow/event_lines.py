"""A move's events as lines: who gets each, how urgent it is, and when it goes stale."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wolfbot.engine import events as ev
from wolfbot.engine.abilities import question
from wolfbot.engine.cards import Holding, Seat
from wolfbot.engine.moves import ABSTAIN, Choice, Vote
from wolfbot.engine.view import Public, View, public_view
from wolfbot.narration.narrator import Narrator, minutes
from wolfbot.table.line import Kind
from wolfbot.table.records import Game
from wolfbot.table.table import Table

LATE_VOTES = 3.0
SHORT_TALLY = 3  # candidates; past that, those with a lone vote are left out

_OPEN_A_PHASE = (ev.NightFell, ev.DayBegan)
_STAND_ALONE = (
    ev.Dawned,
    ev.DayBegan,
    ev.Dealt,
    ev.Became,
    ev.Claimed,
    ev.Remarked,
    ev.Ended,
    ev.Unveiled,
)
_FOR_THE_LIVING = (ev.Remarked, ev.Claimed, *_OPEN_A_PHASE)
_ANSWERS = (ev.Asked, ev.Chosen, ev.Dropped, ev.Passed, ev.Finished, ev.Withdrawn, ev.Refused)
_PASSING = (ev.Prompted, ev.Asked, ev.PackChose, ev.PackWithdrew, ev.Voided, ev.Remarked)


def phase_length(game: Game) -> float:
    length: float = getattr(game.state.ruleset.timers, game.state.phase)
    return length


def is_hurried(table: Table) -> bool:
    """People sat down, and none is left alive."""
    return not table.living_people() and any(c.person or c.former for c in table.chairs)


def tell(table: Table, game: Game, events: Sequence[ev.Event]) -> None:
    for event in events:
        if isinstance(event, ev.Voted | ev.Retracted) and not table.is_scripted:
            game.new_voters = [*dict.fromkeys([*game.new_voters, event.player])]
            table.expect_news()
        elif isinstance(event, ev.Heard) and not table.is_scripted:
            pass  # its audience has the line itself
        elif not (isinstance(event, _FOR_THE_LIVING) and is_hurried(table)):
            _tell_event(table, game, event, cause=events[0])


def _tell_event(table: Table, game: Game, event: ev.Event, cause: ev.Event) -> None:
    narrator = table.narrator
    text, own_part = narrator.tell(event), ""
    more: dict[str, Any] = {"event": event.kind(), "stands_alone": isinstance(event, _STAND_ALONE)}
    if table.is_scripted:
        more["fields"] = narrator.data(event)
    if isinstance(event, _PASSING):
        more |= table.this_phase()
    if isinstance(event, _OPEN_A_PHASE) or (isinstance(event, ev.Verdict) and event.pause):
        text += " " + narrator.say("table.clock", time=minutes(phase_length(game)))
        more["starts_clock"] = True

    kind: Kind = "narration" if event.to is ev.EVERYONE else "prompt"
    match event:
        case ev.Dealt():
            kind, more["starts_clock"], more["game"] = "card", True, game.number
            if _shares_a_card(table, game, event):
                text, own_part = _pack_card(narrator, event)
        case ev.Prompted():
            more["starts_clock"] = True
        case ev.PackChose():
            kind, more["topic"], more["room"] = "secret", "pack", "wolves"
        case ev.PackWithdrew():
            kind = "secret"
        case ev.Claimed():
            kind, more["topic"] = "talk", f"claim {event.player}"
            text += f" {narrator.say('typing.misheard')}" if isinstance(cause, ev.Heard) else ""
        case ev.Remarked():
            kind = "talk"
        case ev.Recounted():
            more["stands_alone"] = event.night == 1
        case ev.Refused(reason="verdict_final" | "only_by_day") if _has_just_begun(table, game):
            # A rush of votes overshoots the verdict, and their answers must not hold up the night.
            kind = "aside"
            more |= table.this_phase()
        case _ if isinstance(event, _ANSWERS):
            kind = "answer"

    if event.to is ev.EVERYONE:
        table.emit(text, None, kind, **more)
    for seat in event.to or ():
        if person := game.chairs[seat].person:
            table.emit(text, person.id, kind, **more)
            table.emit(own_part, person.id, "secret", **more | {"stands_alone": False})


def _shares_a_card(table: Table, game: Game, dealt: ev.Dealt) -> bool:
    has_company = any(game.chairs[wolf.player].person for wolf in dealt.pack)
    return has_company and table.settings.group_cards and not table.is_scripted


def _pack_card(narrator: Narrator, dealt: ev.Dealt) -> tuple[str, str]:
    """A card that names the whole pack, so that one line serves all; and this wolf's traits."""
    whole = [*dealt.pack, *(Holding(seat, dealt.card) for seat in dealt.to or ())]
    shared = replace(dealt, pack=tuple(sorted(whole, key=lambda wolf: wolf.player)))
    traits = {f"roles.{trait}.card" for trait in dealt.card.traits}
    return narrator.tell(shared, set(dealt.phrases()) - traits), narrator.tell(dealt, traits)


def _has_just_begun(table: Table, game: Game) -> bool:
    return not game.is_dealing and (game.began is None or table.now - game.began < LATE_VOTES)


def open_questions(narrator: Narrator, seen: View) -> str:
    return " ".join(narrator.tell(question(deed)) for deed in seen.questions)


def acknowledge_votes(table: Table, game: Game) -> None:
    """One line for all the votes since the last."""
    voters, game.new_voters = game.new_voters, []
    if not voters or is_hurried(table):
        return
    narrator, public = table.narrator, public_view(game.state)
    fresh = [vote for vote in public.votes if vote.seat in voters]
    sentences = [
        narrator.say(
            "table.abstained" if choice == ABSTAIN else "table.voted",
            names=narrator.players(seats),
            choice=_name(narrator, choice),
        )
        for choice, seats in _by_choice(fresh).items()
    ]
    if withdrawn := [seat for seat in voters if all(vote.seat != seat for vote in fresh)]:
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


def tally(narrator: Narrator, public: Public, in_full: bool) -> str:
    if not public.votes:
        return narrator.say("table.no_votes", needed=public.needed)
    ranked = sorted(_by_choice(public.votes).items(), key=lambda pair: -public.weight_of(pair[1]))
    leaders = [pair for pair in ranked if public.weight_of(pair[1]) > 1]
    shown = ranked if in_full or len(ranked) <= SHORT_TALLY or not leaders else leaders
    # Abstainers need more than half, whatever a verdict needs.
    votes = public.weight_of(public.alive) - public.weight_of(public.wounded)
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


def _by_choice(votes: Sequence[Vote]) -> dict[Choice, list[Seat]]:
    grouped: dict[Choice, list[Seat]] = {}
    for vote in votes:
        grouped.setdefault(vote.choice, []).append(vote.seat)
    return grouped
