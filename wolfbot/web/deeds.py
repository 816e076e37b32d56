"""What a browser says and does."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from wolfbot.table.commands.submission import Submitted
from wolfbot.table.notice import Notice, Phase
from wolfbot.table.person import Person
from wolfbot.table.words import say
from wolfbot.text import MAX_LINE, clean
from wolfbot.web import page
from wolfbot.web.front import WebFront
from wolfbot.web.viewers import Viewer


class Deed(Struct):
    """With no `k` it only asks for an answer."""

    k: Annotated[int, Meta(ge=0, le=2**53)] = 0
    say: str = ""
    room: Literal["village", "private"] = "village"
    move: dict[str, Any] | None = None
    phase: Phase | None = None


read = msgspec.json.Decoder(Deed).decode


def do(front: WebFront, viewer: Viewer, deed: Deed, page_id: str, is_admin: bool) -> None:
    table, person = viewer.table, viewer.person
    if person is None:
        return None
    if not viewer.allowance.take():
        return _refuse(viewer, person, "too_fast")
    if len(deed.say) > MAX_LINE:
        return _refuse(viewer, person, "too_long")
    text = clean(deed.say)
    _, command = front.host.tables.read(person, text, table)
    seat = table.seats.seat_of(person.id)
    if seat is not None and (
        deed.move or command.marked or (command.spec and deed.room != "village")
    ):
        # It is stored with what the deed changes, so a restart cannot part the two.
        chair = table.chairs[seat]
        last_page, _, last_k = chair.receipt.partition(" ")
        if last_page == page_id and deed.k <= int(last_k):
            return None
        chair.receipt = f"{page_id} {deed.k}"
    if deed.move:
        _move(front, viewer, person, deed)
    elif text:
        # A button's or a command's answer is for him alone, and a vote is public wherever typed.
        is_a_days_move = command.spec is not None and command.spec.group == "day"
        is_aloud = is_a_days_move if command.marked else deed.room == "village"
        if not is_aloud and not command.marked:
            viewer.tell(page.own_line(table, person, text))
        front.host.tables.hear(person, text, table, is_admin, not is_aloud, via=front.realm)
    return front.refresh(table)


def _move(front: WebFront, viewer: Viewer, person: Person, deed: Deed) -> None:
    table = viewer.table
    try:
        own = {**(deed.move or {}), "seat": table.seats.seat_of(person.id)}
        move = msgspec.convert(own, Submitted)
        is_now = deed.phase is not None and deed.phase == table.phase
        if not (
            is_now
            and deed.phase
            and front.host.tables.submit(person, move, deed.phase, front.realm)
        ):
            _refuse(viewer, person, "late")
    except (msgspec.ValidationError, ValueError):
        _refuse(viewer, person, "bad_move")


def _refuse(viewer: Viewer, person: Person, reason: str) -> None:
    table = viewer.table
    notice = Notice(
        table.channel, person.id, say(f"door.{reason}"), "reply", table.voice, "refused"
    )
    viewer.tell(page.line(table, notice))
