"""Works out from the log what a player's next line may refer to."""

from collections import Counter
from collections.abc import Sequence

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import EVERYONE, Claimed, Died, Heard, Remarked, Voted
from wolfbot.engine.talk.topics import ACCUSING
from wolfbot.reading.spelling import parts
from wolfbot.reading.thread import Thread
from wolfbot.table import rooms
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table

_Talk = Heard | Remarked | Voted | Claimed

_RECENT, _EXCHANGE = 12, 4  # events
_TELLING = 3  # letters
_PASSED_ON = ("why", "role", "suspect", "trust", "defence", "findings")  # by "bob, and you?"
_ASKING = ("question", "silent")
_PROPOSING = ACCUSING | {"prey_claimed", "prey_trusted", "prey_any", "prey_guess", "day_plan"}
_PROPOSING_ANOTHER = ("prey_rather", "prey_spared", "crowd")


def thread_at(table: Table, game: Game, seat: Seat, to_pack: bool) -> Thread:
    # What was said in the pack's chat must not come out in the channel.
    entries = [each for each in table.log if each.turn == game.state.turn]
    events = (event for entry in entries for event in entry.events)
    all_talk = [each for each in events if isinstance(each, _Talk) and each.reaches(seat)]
    talk = [each for each in all_talk if (each.to is not EVERYONE) == to_pack]
    own = [each.acts for each in talk if isinstance(each, Heard) and each.player == seat]
    asked = [a for acts in own for a in acts if a.question in _PASSED_ON or a.verb == "deal"]
    own_suspects = [_suspect(each) for each in talk if each.player == seat]
    own_suspects += [act.target for acts in own for act in acts if act.wolf]  # above any guess
    recent = talk[-_RECENT:]
    spoken = [each for each in recent if not isinstance(each, Voted)]

    suspects: dict[Seat, Seat] = {}
    for event in (*(each for each in recent if isinstance(each, Voted)), *spoken):
        if event.player != seat and (suspect := _suspect(event)) is not None:
            suspects.pop(event.player, None)
            suspects[event.player] = suspect
    # His own exchange outranks what others have thrown in since.
    exchange = [e for e in spoken[-_EXCHANGE:] if seat in (e.player, getattr(e, "asker", None))]
    # In the pack's chat, "he" may be whom he has just accused in the channel.
    aloud = [e for e in all_talk if e.player == seat][-1:] if to_pack else []
    lately = (*recent, *spoken, *exchange, *(e for e in aloud if e.to is EVERYONE))
    named = [each for event in lately for each in _named(event, seat) if each != seat]
    claimers = [
        c.player for c in game.state.claims if c.player != seat and c.player in game.state.alive
    ]
    claim = next((each for each in game.state.claims if each.player == seat), None)
    roles = Counter(each.role for each in game.state.claims)
    remarks = [each for each in spoken if isinstance(each, Remarked)]
    last = spoken[-1] if spoken and spoken[-1].player != seat else None
    is_to_him = to_pack or (isinstance(last, Remarked) and last.asker == seat)
    return Thread(
        partner=_partner(table, game, seat, recent, to_pack),
        topic=named[-1] if named else None,
        earlier_topic=next((each for each in reversed(named) if each != named[-1]), None),
        claimer=claimers[-1] if claimers else None,
        echoes={word: each.player for each in remarks for word in _long_words(table, each)},
        suspects=suspects,
        is_proposed=is_to_him and last is not None and _suspect(last) not in (None, seat),
        is_for_the_vote=isinstance(last, Remarked) and last.topic in ("day_plan", "lie_low"),
        is_asked=_is_asked(spoken, seat),
        own_last=own[-1] if own else (),
        last_request=asked[-1] if asked else None,
        own_suspect=next((each for each in reversed(own_suspects) if each is not None), None),
        dead=frozenset(map(Seat, range(len(game.chairs)))).difference(game.state.alive),
        own_role=claim.role if claim else None,
        own_findings=frozenset(each.target for each in claim.reports) if claim else frozenset(),
        reported=frozenset(each.target for c in game.state.claims for each in c.reports),
        disputed=frozenset(c.player for c in game.state.claims if c.role and roles[c.role] > 1),
        holders=_holders(table, game),
        owes_a_result=not to_pack
        and not any(isinstance(e, Claimed) and e.player == seat for e in talk),
        has_reported=any(act.verb == "found" for acts in own for act in acts),
        computers=frozenset(seat for seat in game.state.alive if not game.chairs[seat].person),
        is_alone=len(table.seats.living_people()) == 1,
        in_pack=to_pack,
        mates=frozenset(_mates(table, game, seat) if to_pack else ()),
        is_night=game.state.phase == "night",
    )


def _holders(table: Table, game: Game) -> dict[RoleId, Seat]:
    """Who has been shown to have each role, or else has claimed it last."""
    deaths = (event for event in table.events() if isinstance(event, Died))
    claimed = {claim.role: claim.player for claim in game.state.claims if claim.role}
    return claimed | {died.shown: died.player for died in deaths if died.shown}


def _long_words(table: Table, remark: Remarked) -> list[str]:
    return [word for word in parts(table.narrator.tell(remark)) if len(word) >= _TELLING]


def _suspect(event: _Talk) -> Seat | None:
    match event:
        case Voted():
            return None if isinstance(event.choice, str) else event.choice
        case Remarked() if event.topic in _PROPOSING_ANOTHER:
            return event.target if event.topic == "crowd" else event.other
        case Remarked() if event.topic in _PROPOSING:
            return event.target
        case Heard():
            return next((a.target for a in event.acts if a.verb == "accuse" or a.wolf), None)
    return None


def _named(event: _Talk, reader: Seat) -> list[Seat]:
    """Whom it is about, the likeliest last. One who speaks of the reader is "he" himself."""
    match event:
        case Heard():
            seats = [act.target if act.about is None else act.about for act in event.acts]
        case Remarked() if event.topic in _ASKING:
            seats = [event.target]
        case Remarked():
            seats = [event.player if event.target == reader else event.target, _suspect(event)]
        case _:
            seats = [event.player, _suspect(event)]
    return [seat for seat in seats if seat is not None]


def _is_asked(spoken: Sequence[_Talk], seat: Seat) -> bool:
    for event in reversed(spoken):
        if isinstance(event, Heard) and event.player == seat:
            if any(act.verb in ("accuse", "unsure", "ask") for act in event.acts):
                break
        elif isinstance(event, Remarked) and event.topic in _ASKING and event.target == seat:
            return True
    return False


def _mates(table: Table, game: Game, seat: Seat) -> list[Seat]:
    room = table.seats.room_of(table.seats.people()[seat].id)
    return [each for each in rooms.seats_in(game.state, room) if each != seat] if room else []


def _partner(
    table: Table, game: Game, seat: Seat, recent: list[_Talk], to_pack: bool
) -> Seat | None:
    """Whom "why me?" is said to: the computer that has just spoken to him, or voted for him. For
    a person with no other to talk to, failing that, the last that spoke."""
    speakers = []
    # One who has only asked for his suspect comes after one who has accused him.
    for event in sorted(recent, key=lambda e: not _is_asked([e], seat))[::-1]:
        if isinstance(event, Heard | Claimed) or game.chairs[event.player].person:
            continue
        if seat in ((event.choice,) if isinstance(event, Voted) else (event.target, event.asker)):
            return event.player
        if isinstance(event, Remarked):
            speakers.append(event.player)
    mates = _mates(table, game, seat) if to_pack else []
    if mates and not any(game.chairs[mate].person for mate in mates):
        return (*speakers, *mates)[0]
    return speakers[0] if speakers and len(table.seats.living_people()) == 1 else None
