"""Giving warnings and bans, finding whom they bar, and telling him why and until when."""

import time
from collections.abc import Sequence
from dataclasses import replace

from wolfbot.engine.moves import Departure
from wolfbot.narration.times import date, span
from wolfbot.store.sanctions import Kind, Sanction
from wolfbot.table.masks import holds_for, masks_for
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair
from wolfbot.table.table import Table
from wolfbot.table.words import Words, join, say

BREACH_BAN = 24 * 3600

_VERDICTS: dict[Kind, str] = {
    "ban": "cannot.banned",
    "warning": "sanctions.your_warning",
    "sit_out": "sanctions.your_sit_out",
    "sit_out_one_game": "sanctions.your_sit_out_one_game",
}


def against(table: Table, person: Person) -> list[Sanction]:
    return [each for each in table.store.sanctions.in_force() if holds_for(each, person)]


def bar_on(table: Table, person: Person) -> Sanction | None:
    """What keeps him from playing for longest."""
    bars = (each for each in against(table, person) if each.kind != "warning")
    return max(bars, key=lambda bar: bar.expires_at or float("inf"), default=None)


def is_banned(table: Table, person: Person) -> bool:
    return any(each.kind == "ban" for each in against(table, person))


def warn(table: Table, warning: Sanction, earlier: int) -> Sanction | None:
    """From his second warning on, a person also sits out. Returns that sanction, if any."""
    table.store.sanctions.add(warning)
    if not (spells := table.settings.sit_out[:earlier]):
        return None
    kind: Kind = "sit_out_one_game" if earlier == 1 else "sit_out"
    reason = table.narrator.say("sanctions.repeated", count=earlier + 1, reason=warning.reason)
    sit_out = replace(warning, kind=kind, expires_at=time.time() + spells[-1], reason=reason)
    table.store.sanctions.add(sit_out)
    return sit_out


def note_departure(table: Table, chair: Chair, how: Departure) -> None:
    """Warns a living player who leaves, unless he was cut off. A silent guest's phone may sleep."""
    is_excused = chair.is_cut_off or (chair.person and chair.person.is_guest and how != "left")
    if chair.person and how != "removed" and not is_excused:
        _warn_for(table, chair.person, how)
        tell_news(table, chair.person)


def note_breach(table: Table, person: Person) -> None:
    if table.settings.on_breach == "stop":
        table.store.sanctions.add(_for_offence(table, "ban", person, "breach", BREACH_BAN))
    _warn_for(table, person, "breach")
    tell_news(table, person)


def note_a_deal(table: Table) -> None:
    """Whoever had to sit out one game has now done so."""
    sanctions = table.store.sanctions
    sanctions.lift(each for each in sanctions.in_force() if each.kind == "sit_out_one_game")


def tell_news(table: Table, person: Person) -> None:
    """Someone who has gone is told when he is back."""
    news = [each for each in against(table, person) if not each.is_told]
    if news and table.fronts.find_here(person):
        text = summary(table, news)
        table.emit(text, person.id, "secret", event="sanction")
        table.store.sanctions.mark_told(news)


def summary(table: Table, sanctions: Sequence[Sanction]) -> Words:
    """Worded for the person whom they are against."""
    told = [to_subject(table, each) for each in sanctions]
    if table.settings.sit_out and all(each.kind == "warning" for each in sanctions):
        told.append(say("sanctions.next_time"))
    return join(*told)


def to_subject(table: Table, sanction: Sanction) -> Words:
    return join(say(_VERDICTS[sanction.kind]), details(table, sanction))


def details(table: Table, sanction: Sanction) -> Words:
    """Why, until when, and from whom."""
    theme, end = table.narrator.theme, sanction.expires_at
    sentences = [say("sanctions.reason", reason=sanction.reason)] if sanction.reason else []
    if end is None:
        sentences.append(say("sanctions.endless"))
    else:
        key = "sanctions.ends_by" if sanction.kind == "sit_out_one_game" else "sanctions.ends"
        sentences.append(say(key, time=span(theme, end - time.time()), date=date(theme, end)))
    if sanction.author:
        issued = date(theme, sanction.issued_at)
        sentences.append(say("sanctions.by", name=sanction.author, date=issued))
    return join(*sentences)


def _warn_for(table: Table, person: Person, offence: str) -> None:
    if table.settings.warnings:
        earlier = sum(each.kind == "warning" for each in against(table, person))
        lasts = table.settings.warning_expiry
        warn(table, _for_offence(table, "warning", person, offence, lasts), earlier)


def _for_offence(table: Table, kind: Kind, person: Person, offence: str, lasts: float) -> Sanction:
    reason = table.narrator.say(f"sanctions.offence.{offence}", number=table.game_number)
    masks = masks_for(person, [*table.fronts.onlookers(), *table.seats.people().values()])
    return Sanction(kind, person.nick, masks, time.time() + lasts, reason)
