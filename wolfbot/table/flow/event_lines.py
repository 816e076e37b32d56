"""A move's events as lines: who gets each, how urgent it is, and when it goes stale."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wolfbot.engine import events as ev
from wolfbot.engine.cards import Holding
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.times import minutes
from wolfbot.table.flow.days import DayCount
from wolfbot.table.flow.retelling import retell_ending
from wolfbot.table.flow.vote_lines import announce_final_votes
from wolfbot.table.line import Kind
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table

LATE_VOTES = 3.0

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


def tell(table: Table, game: Game, events: Sequence[ev.Event]) -> None:
    is_ending = any(isinstance(event, ev.Unveiled) for event in events)
    is_followed = not table.is_scripted and not table.is_hurried
    narrator = table.narrator
    worded = (
        retell_ending(narrator, game, events, table.log)
        if is_ending
        else ((event, narrator.tell(event)) for event in events)
    )
    for event, text in worded:
        if isinstance(event, DayCount):
            table.emit(text, event="day_recounted", stands_alone=not event.nights_before)
        elif isinstance(event, ev.Voted | ev.Retracted | ev.Heard) and not table.is_scripted:
            if is_followed and not isinstance(event, ev.Heard):  # talk has been read as it was said
                game.new_voters = [*dict.fromkeys([*game.new_voters, event.player])]
                table.expect_news()
        elif not (isinstance(event, _FOR_THE_LIVING) and table.is_hurried):
            if is_followed and _closes_the_vote(event):
                announce_final_votes(table)
            _tell_event(table, game, event, text, cause=events[0])


def _closes_the_vote(event: ev.Event) -> bool:
    if isinstance(event, ev.NoLynch | ev.Ended):
        return event.why in ("abstained", "undecided", "true_peace", "false_peace")
    return isinstance(event, ev.Verdict)


def _tell_event(table: Table, game: Game, event: ev.Event, text: str, cause: ev.Event) -> None:
    narrator, own_part = table.narrator, ""
    more: dict[str, Any] = {"event": event.kind(), "stands_alone": isinstance(event, _STAND_ALONE)}
    if table.is_scripted:
        more["fields"] = narrator.data(event)
    if isinstance(event, _PASSING):
        more |= table.this_phase()
    if isinstance(event, _OPEN_A_PHASE) or (isinstance(event, ev.Verdict) and event.pause):
        text += " " + narrator.say("table.clock", time=minutes(game.phase_length))
        more["starts_clock"] = True

    kind: Kind = "narration" if event.to is ev.EVERYONE else "prompt"
    match event:
        case ev.Dealt():
            kind, more["starts_clock"], more["game"] = "card", True, game.number
            if _shares_a_card(table, game, event):
                text, own_part = _pack_card(narrator, event)
        case ev.Announced() if table.people() and not table.is_scripted:
            text += f" {narrator.say('table.look_in_private')}"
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
            kind, more["room"] = "chat", "wolves" if event.to else None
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
            table.emit(own_part, person.id, "secret", **more)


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
