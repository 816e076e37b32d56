"""What a seat can do now, and the words that tell him so. All of it follows from his view.

A neighbour may glance at his screen. So all the living have the same buttons in a phase, and what
depends on the card is in a sheet that he opens, or is `secret`, which hides with the card.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from markupsafe import Markup, escape

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Asked, Chosen, Deed, Prompted
from wolfbot.engine.language.book import SUSPICION
from wolfbot.engine.moves import ABSTAIN, PEACE, Answer, Done, Pass, Retract, Use, Vote
from wolfbot.engine.view import Option, Public, View
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.phrase import capitalised
from wolfbot.table.flow.vote_lines import choice_name
from wolfbot.table.words import in_words
from wolfbot.web.page.pieces import Button, now, part, row_of
from wolfbot.web.page.tap_words import label

# The script fills these in: the player who was tapped, and what was picked in the sheet.
WHO: Any = "$who"
PICK: Any = "$pick"
_SLOTS = {WHO: Markup("<bdi data-who></bdi>"), PICK: Markup("<bdi data-pick>…</bdi>")}


class Confirmation(NamedTuple):
    sheets: Sequence[object]  # in which it is offered: players' seats, or a button's sheet
    question: str
    button: Button
    picks: Sequence[tuple[object, str]] = ()  # of which he must choose one, with their labels
    note: str = ""


class _SlotNarrator(Narrator):
    def role(self, role: RoleId) -> str:
        return role if role == PICK else super().role(role)


def call(narrator: Narrator, seen: View) -> str:
    said, secrets = _what_to_do(narrator, seen)
    return now(narrator, said, " ".join(filter(None, secrets)))


def buttons(narrator: Narrator, seen: View) -> str:
    return row_of(narrator.theme, *_buttons(narrator, seen))


def sheets(narrator: Narrator, seen: View) -> str:
    forms = list(_confirmations(narrator, seen))
    offered = {sheet for form in forms for sheet in form.sheets}
    aimed = [label(narrator.theme, each.power.verb) for each in seen.options if each.targets]
    return part(
        "deeds",
        narrator,
        forms=forms,
        idle=[seat for seat in range(len(narrator.names)) if seat not in offered],
        aimed=narrator.series(aimed, "or") if aimed else "",
        has_aimless="ability" in offered,
    )


def in_the_pause(narrator: Narrator, public: Public) -> str:
    """After a verdict, or while a dying player has his last move."""
    if public.dying is not None:
        return narrator.say("last_move", player=narrator.names[public.dying])
    assert public.condemned is not None
    return narrator.say("web.now.verdict", name=narrator.names[public.condemned])


def _is_out(seen: View) -> bool:
    return seen.seat not in (*seen.public.alive, seen.public.dying) and not seen.options


def _what_to_do(narrator: Narrator, seen: View) -> tuple[str, list[str]]:
    """What anyone in his place would be told, and what follows from his card."""
    say, public = narrator.say, seen.public
    chosen = [narrator.tell(deed.told_as(Chosen)) for deed in seen.orders]
    if seen.questions:
        asked = (deed.told_as(Asked) for deed in seen.questions)
        return say("web.now.confirm"), [_question(narrator, each) for each in asked]
    if _is_out(seen):
        return say("web.now.dead"), []
    if public.phase == "night":
        return _tonight(narrator, seen, chosen)
    secrets = [*chosen, *_how_to(narrator, seen.unused_options())]
    if public.phase != "day":
        return in_the_pause(narrator, public), secrets
    if not seen.ballot:
        return say("refused.absent"), secrets
    choice = next((vote.choice for vote in public.votes if vote.seat == seen.seat), None)
    if choice is None:
        return say("web.now.vote"), secrets
    whom = in_words(choice_name(choice), narrator)
    if public.sealed:
        return say("web.now.sealed"), [say("cast", choice=whom), *secrets]
    return say("web.now.voted", choice=whom), secrets


def _tonight(narrator: Narrator, seen: View, chosen: list[str]) -> tuple[str, list[str]]:
    say, unused = narrator.say, _still_to_use(seen)
    own = {deed.targets for deed in seen.orders}
    others = [narrator.deed(d) for d in seen.pack_choices if d.targets and d.targets not in own]
    so_far = say("pack_chose.so_far", choices="; ".join(others)) if others else ""
    if not unused:
        passed = say("passed") if seen.has_passed else ""
        return say("web.now.wait"), [passed, *chosen, so_far]
    or_done = say("web.now.or_done") if seen.orders else ""
    return say("web.now.move"), [*_how_to(narrator, unused), or_done, so_far]


def _how_to(narrator: Narrator, options: Sequence[Option]) -> Iterator[str]:
    if options and options[0].power is SUSPICION:
        yield narrator.say("web.now.suspect")
        return
    for key, has_targets in (("tap_player", True), ("tap_ability", False)):
        verbs = [e.power.verb for e in options if bool(e.targets) == has_targets]
        if verbs:
            labels = narrator.series((label(narrator.theme, verb) for verb in verbs), "or")
            yield narrator.say(f"web.now.{key}", verbs=labels)


def _options(seen: View) -> list[Option]:
    """Whoever has no move tonight may name a suspect, even where the night does not wait for it,
    so that everyone is seen to tap."""
    public, is_busy = seen.public, any(each.power.ability.is_nightly for each in seen.options)
    is_idle = not is_busy and not any(deed.role for deed in seen.orders)
    if seen.may_suspect or (is_idle and public.phase == "night" and seen.seat in public.alive):
        others = tuple(seat for seat in public.alive if seat != seen.seat)
        if others:  # some rules let a night begin with one player alive
            return [Option(SUSPICION, others, None), *seen.options]
    return list(seen.options)


def _still_to_use(seen: View) -> list[Option]:
    if seen.has_passed or seen.is_done:
        return []
    nightly = (each for each in _options(seen) if each.power.ability.is_nightly)
    return [each for each in nightly if not any(map(each.power.made, seen.orders))]


def _buttons(narrator: Narrator, seen: View) -> Iterator[Button]:
    seat, public = seen.seat, seen.public

    def text(key: str) -> str:
        return narrator.say(f"web.button.{key}")

    if seen.questions:
        yield Button(text("agree"), move=_sent(Answer(seat, True)), is_main=True)
        yield Button(text("refuse"), move=_sent(Answer(seat, False)))
        return
    if _is_out(seen):
        return
    yield Button(text("ability"), "ability")
    if seat == public.dying:
        yield Button(text("pass"), "pass")
        return
    if public.phase == "night":
        if seen.orders and _still_to_use(seen):
            yield Button(text("done"), move=_sent(Done(seat)))
        elif not seen.orders and not seen.has_passed:
            yield Button(text("pass"), "pass")
        if seen.orders or seen.has_passed:
            yield Button(text("retract"), move=_sent(Retract(seat)))
        return
    yield Button(text("claim"), "claim")
    yield from (Button(text(each), each) for each in (ABSTAIN, PEACE) if each in seen.ballot)
    if seen.ballot and any(vote.seat == seat for vote in public.votes):
        yield Button(text("retract"), move=_sent(Retract(seat)))


def _confirmations(narrator: Narrator, seen: View) -> Iterator[Confirmation]:
    seat = seen.seat

    def simple(sheets: Sequence[object], key: str, move: Vote | Pass) -> Confirmation:
        values = {"name": WHO} if key == "vote" else {}
        button = Button(narrator.say(f"web.button.{key}"), move=_sent(move))
        return Confirmation(sheets, _with_slots(narrator.say(f"web.ask.{key}", **values)), button)

    if candidates := [each for each in seen.ballot if isinstance(each, int)]:
        yield simple(candidates, "vote", Vote(seat, WHO))
    for choice in (each for each in seen.ballot if isinstance(each, str)):
        yield simple([choice], choice, Vote(seat, choice))
    if seen.may_pass:
        yield simple(["pass"], "pass", Pass(seat))
    elif seen.public.phase == "night":
        yield Confirmation(["pass"], narrator.say("refused.must_choose"), Button(""))
    for option in _options(seen):
        yield from _uses(narrator, seat, option)


def _uses(narrator: Narrator, seat: Seat, option: Option) -> Iterator[Confirmation]:
    power, ability = option.power, option.power.ability
    word = PICK if ability.names else ""
    drawn = narrator.tell(Prompted((seat,), (), (), option.drawn))

    def confirmation(*targets: Any, picks: Sequence[tuple[object, str]] = ()) -> Confirmation:
        slots = tuple(map(Seat, range(len(targets))))
        asked = Deed(Seat(0), power.role, power.verb, slots, word).told_as(Asked)
        question = _question(_SlotNarrator(narrator.theme, (WHO, PICK), narrator.salt), asked)
        move = _sent(Use(seat, power.verb, targets, sure=True, word=word))
        button = Button(label(narrator.theme, power.verb), move=move)
        sheets = option.targets or ["ability"]
        return Confirmation(sheets, _with_slots(question), button, picks, drawn)

    if ability.targets == 2:
        if ability.may_name_one:
            yield confirmation(WHO)
        if option.targets[1:]:
            yield confirmation(WHO, PICK, picks=[(s, narrator.names[s]) for s in option.targets])
        return
    name = narrator.team if ability.names == "team" else narrator.title
    words = [(each, capitalised(name(RoleId(each)))) for each in option.words]
    yield confirmation(WHO, picks=words) if ability.targets else confirmation(picks=words)


def _question(narrator: Narrator, asked: Asked) -> str:
    """Without the words on how to answer it."""
    return narrator.tell(asked, only=asked.phrases()[:1])


def _with_slots(text: str) -> Markup:
    html = escape(text)
    for placeholder, slot in _SLOTS.items():
        html = html.replace(placeholder, slot)
    return html


def _sent(move: msgspec.Struct) -> str:
    """The server knows his seat."""
    fields = msgspec.to_builtins(move)
    del fields["seat"]
    return msgspec.json.encode(fields).decode()
