"""Notices as IRC lines: which may share a line, and which cards can be sent as one."""

import logging
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wolfbot.engine.cards import Holding, Seat
from wolfbot.engine.events import Dealt
from wolfbot.faults import log_fault
from wolfbot.irc.sending.line import Line
from wolfbot.table.notice import Kind, Notice
from wolfbot.table.table import Table
from wolfbot.table.words import Words, narrate

log = logging.getLogger(__name__)

_STAND_ALONE = {
    *("dawned", "day_began", "dealt", "became", "claimed", "remarked", "ended", "unveiled"),
    *("joined", "filled", "again", "votes", "warning", "briefing", "sanction", "storage", "said"),
}
_RETELLING = ("recounted", "day_recounted")


def lines_of(table: Table, notices: Sequence[Notice]) -> list[Line]:
    """A notice that cannot be worded costs no other its line."""
    cards = [card for notice in notices if isinstance(card := notice.happening, Dealt)]
    in_packs = {wolf.player for card in cards for wolf in card.pack}
    company = {seat for card in cards for seat in card.to or () if seat in in_packs}
    lines: list[Line] = []
    for notice in notices:
        is_alone = _stands_alone(notice, lines[-1].event if lines else "")
        try:
            for kind, words in _parts(notice, company if table.settings.group_cards else set()):
                if kind == "prompt" and table.is_dealing:
                    kind = "secret"  # ahead of the cards, it would show whose card brings one
                if text := table.wording.text(notice, words):
                    lines.append(_line(notice, text, kind, is_alone))
        except Exception:
            log_fault(log, f"could not put a notice into words ({notice.event})")
    return lines


def _stands_alone(notice: Notice, previous_event: str) -> bool:
    if notice.kind == "reply":
        return notice.event not in ("refused", "reminder")
    if notice.event in _RETELLING:
        return previous_event not in _RETELLING
    return notice.event in _STAND_ALONE


def _parts(notice: Notice, company: set[Seat]) -> Iterator[tuple[Kind, Words]]:
    """A wolf's card names the whole pack, so that one line serves all. His traits follow it."""
    dealt = notice.happening
    if not isinstance(dealt, Dealt) or company.isdisjoint(wolf.player for wolf in dealt.pack):
        yield notice.kind, notice.words
        return
    whole = [*dealt.pack, *(Holding(seat, dealt.card) for seat in dealt.to or ())]
    shared = replace(dealt, pack=tuple(sorted(whole, key=lambda wolf: wolf.player)))
    traits = tuple(f"roles.{trait}.card" for trait in dealt.card.traits)
    yield "card", narrate(shared, tuple(key for key in dealt.phrases() if key not in traits))
    yield "secret", narrate(dealt, traits)


def _line(notice: Notice, text: str, kind: Kind, stands_alone: bool) -> Line:
    made = ("text", "kind", "stands_alone", "lapses_at")
    same = {name: getattr(notice, name) for name in Line.__struct_fields__ if name not in made}
    return Line(text=text, kind=kind, stands_alone=stands_alone, **same)
