"""Banning and warning someone, lifting either, and looking them up."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wolfbot.reading.names import GUEST_MARK, fold
from wolfbot.store.people import ACCOUNT
from wolfbot.store.sanctions import Kind, Sanction
from wolfbot.table.commands.ban_time import period, time_and_reason
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import sanctions
from wolfbot.table.masks import (
    CONNECTION,
    SPARES,
    connection_mask,
    holds_for,
    is_mask,
    masks_for,
    masks_for_a_guests_ban,
    nick_mask,
    own_mask,
)
from wolfbot.table.person import HOME, Person, called, realm_of, sharers
from wolfbot.table.refusal import Cannot
from wolfbot.table.table import Table
from wolfbot.table.words import Words, join, say, series
from wolfbot.text import shorten

LONGEST_REASON = 150
MOST_LISTED = 8

_HEADINGS = {"ban": "admin.bans", "warning": "sanctions.warned_ones"}


@dataclass(frozen=True)
class _Subject:
    """Whom an admin has named."""

    name: str
    masks: tuple[str, ...]
    person: Person | None = None  # if the bot has seen him since it started

    def has(self, sanction: Sanction) -> bool:
        if self.person:
            return holds_for(sanction, self.person)
        return not set(self.masks).isdisjoint(sanction.masks)


def ban(request: Request) -> None:
    """It replaces an earlier ban on the same person, so it can shorten one too."""
    table, subject = request.table, _subject(request)
    note = _note_on_sharers(table, subject)
    if subject.person and subject.person.is_guest:
        masks = masks_for_a_guests_ban(subject.person, _everyone(table))
        reach = "guest_banned" if subject.person.has_origin else "browser_banned"
        subject = replace(subject, masks=masks)
        spared = sum(each.startswith(SPARES) for each in masks)
        note = join(
            say(f"sanctions.{reach}"),
            say("sanctions.guests_spared", count=spared) if spared else "",
        )
    given = _sanction(request, "ban", subject, *time_and_reason(table, request.command.args[1:]))
    store = table.store.sanctions
    store.lift(s for s in _named(table, subject.name, "ban") if subject.has(s))
    store.add(given)
    done = say("admin.banned", name=subject.name)
    request.reply(done, sanctions.details(table, given), note)
    if subject.person:
        sanctions.tell_news(table, subject.person)


def warn(request: Request) -> None:
    table, subject = request.table, _subject(request)
    words = request.command.args[1:]
    lasts = period(table, words[:1])  # one word only: "3 days idle" is a reason
    reason = " ".join(words[1:] if lasts else words) or table.narrator.say("sanctions.other")
    given = _sanction(request, "warning", subject, lasts or table.settings.warning_expiry, reason)
    earlier = sum(each.kind == "warning" for each in _against(table, subject))
    sit_out = sanctions.warn(table, given, earlier)
    done = say("sanctions.warned", name=subject.name, count=earlier + 1)
    request.reply(done, _listing(table, [sit_out]) if sit_out else "")
    if subject.person:
        sanctions.tell_news(table, subject.person)


def unban(request: Request) -> None:
    table, word = request.table, request.nick()
    kinds: tuple[Kind, ...] = ("ban", "sit_out", "sit_out_one_game")
    person = _person_called(table, word)
    bars = (
        [each for each in sanctions.against(table, person) if each.kind in kinds] if person else []
    )
    named = _named(table, word, *kinds) or [b for b in bars if person and _is_own(table, b, person)]
    if not named and not bars:
        raise Cannot("not_banned", word=shorten(word))
    table.store.sanctions.lift(named)
    names = series(sorted({each.name for each in named}))
    if others := sorted({each.name for each in bars if each not in named}):
        lifted = say("sanctions.lifted", name=names) if named else ""
        request.reply(lifted, say("sanctions.still_barred", name=word, names=", ".join(others)))
    else:
        request.reply(say("admin.unbanned", name=names))


def unwarn(request: Request) -> None:
    """Takes back the latest warning, and with it any sitting out."""
    table, subject = request.table, _subject(request)
    against = _against(table, subject)
    if not (warnings := [each for each in against if each.kind == "warning"]):
        raise Cannot("not_warned", word=shorten(subject.name))
    table.store.sanctions.lift(
        [warnings[-1], *(s for s in against if s.kind.startswith("sit_out"))]
    )
    left = len(warnings) - 1
    request.reply(say("sanctions.unwarned", name=subject.name, count=left))


def bans(request: Request) -> None:
    table = request.table
    bars = [each for each in table.store.sanctions.in_force() if each.kind != "warning"]
    listing = _listing(table, bars) or say("admin.bans", names=series([]))
    request.reply(listing, private=True)


def warnings(request: Request) -> None:
    """Lists the asker's own. An admin may name someone else."""
    table = request.table
    if request.is_admin and request.word():
        subject = _subject(request)
        text = _listing(table, _against(table, subject)) or say("sanctions.none", name=subject.name)
    elif (named := _person_called(table, request.nick())) and named.id != request.person.id:
        raise Cannot("admin_only")
    elif own := sanctions.against(table, request.person):
        table.store.sanctions.mark_told(own)
        text = sanctions.summary(table, own[-MOST_LISTED:])
    else:
        text = say("sanctions.you_have_none")
    request.reply(text, private=True)


def _subject(request: Request) -> _Subject:
    """Someone who has gone is looked for among those seen lately, those already sanctioned, and
    those who have played."""
    subject = _look_up(request.table, request.nick())
    if subject.person is None:
        # Whoever is logged in to that account now must not get round it by logging out.
        here = (each for table in request.table.neighbours for each in table.fronts.onlookers())
        if owner := next((p for p in here if p.account and own_mask(p) in subject.masks), None):
            masks = dict.fromkeys((*subject.masks, *masks_for(owner, ())))
            return _Subject(subject.name, tuple(masks), owner)
    return subject


def _look_up(table: Table, word: str) -> _Subject:
    if is_mask(word):
        is_whole = word.casefold().startswith(ACCOUNT) or "!" in word
        return _Subject(word, (word.casefold() if is_whole else f"*!{word.casefold()}",))
    if person := _person_called(table, word):
        return _Subject(person.nick, masks_for(person, table.fronts.onlookers()), person)
    if earlier := _given_to(table, word, table.store.sanctions.in_force()):
        return _Subject(earlier[-1].name, earlier[-1].masks)
    people = table.store.archive.people
    for name in (word, word + GUEST_MARK) if word else ():
        if (known := people.find(name)) is not None:
            keys = (
                Person(each, name) for each in people.identities(known) if realm_of(each) != HOME
            )
            masks = (*people.accounts(known), *map(connection_mask, keys))
            return _Subject(name, masks or (nick_mask(name),))
    raise Cannot("nobody_to_ban", word=shorten(word)) if word else Cannot("whom")


def _person_called(table: Table, nick: str) -> Person | None:
    """Whoever has or had this very nick comes before a guest who has it with an ending."""
    tables = [table, *(each for each in table.neighbours if not each.is_private)]
    found = [*(called(nick, _people_at(each)) for each in tables), table.bot_wide.last_called(nick)]
    return min(filter(None, found), key=lambda each: fold(each.nick) != fold(nick), default=None)


def _people_at(table: Table) -> list[Person]:
    return [*table.fronts.onlookers(), *(chair.person for chair in table.chairs if chair.person)]


def _everyone(table: Table) -> list[Person]:
    """At any table, since a ban holds at all of them."""
    return [person for each in table.neighbours for person in _people_at(each)]


def _given_to(table: Table, name: str, found: Sequence[Sanction]) -> list[Sanction]:
    exact, person = [s for s in found if fold(s.name) == fold(name)], _person_called(table, name)
    if exact or (person and not person.is_guest):
        return exact
    return [each for each in found if fold(each.name) == fold(name + GUEST_MARK)]


def _against(table: Table, subject: _Subject) -> list[Sanction]:
    return list(filter(subject.has, table.store.sanctions.in_force()))


def _named(table: Table, word: str, *kinds: Kind) -> list[Sanction]:
    """Those that were given under this name, or else that have this very mask."""
    found = [each for each in table.store.sanctions.in_force() if each.kind in kinds]
    return _given_to(table, word, found) or [
        each for each in found if fold(word) in map(fold, each.masks)
    ]


def _is_own(table: Table, bar: Sanction, person: Person) -> bool:
    """Whether it was given to this person under an earlier nick, as far as can be told."""
    if is_mask(bar.name):
        return bar.masks[0] == f"{ACCOUNT}{person.account}".casefold()
    other = _person_called(table, bar.name)
    return other is None or other.id == person.id or person.account is not None


def _sanction(
    request: Request, kind: Kind, subject: _Subject, lasts: float | None, reason: str
) -> Sanction:
    end = None if lasts is None else time.time() + lasts
    reason = shorten(reason.rstrip("."), LONGEST_REASON)
    return Sanction(kind, subject.name, subject.masks, end, reason, request.person.nick)


def _note_on_sharers(table: Table, subject: _Subject) -> Words:
    person = subject.person
    if not person or person.account or not (others := sharers(person, table.fronts.onlookers())):
        return ""
    return say("sanctions.shared_host", name=person.nick, count=len(others))


def _listing(table: Table, found: Sequence[Sanction]) -> Words:
    """Worded for an admin, with the newest first."""
    sentences = []
    for each in reversed(found[-MOST_LISTED:]):
        masks = ", ".join(mask for mask in each.masks if not mask.startswith((CONNECTION, SPARES)))
        name = each.name if is_mask(each.name) or not masks else f"{each.name} ({masks})"
        heading = say(_HEADINGS.get(each.kind, "sanctions.sitting_out"), names=name)
        sentences += [heading, sanctions.details(table, each)]
    if older := [each.name for each in reversed(found[:-MOST_LISTED])]:
        names = shorten(", ".join(dict.fromkeys(older)), 600)
        sentences.append(say("sanctions.older", count=len(older), names=names))
    return join(*sentences)
