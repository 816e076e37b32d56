"""The reader of text, set up for a table, and its doubts as refusals."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.reading import arguments
from wolfbot.reading.names import Names
from wolfbot.reading.talk import Reader
from wolfbot.table.refusal import Cannot
from wolfbot.table.table import Table
from wolfbot.table.words import series
from wolfbot.text import shorten


def reader_at(table: Table) -> Reader:
    ruleset = table.current_ruleset()
    return reader_for(table.narrator.theme, ruleset, names_at(table))


def reader_for(theme: Theme, ruleset: Ruleset, names: Names) -> Reader:
    return Reader(
        theme.lexicon,
        names,
        ruleset.stock.wolf,
        wolves=theme.book.wolf_roles,
        finders=_finders(theme.book),
        roles=ruleset.dealable_roles,
    )


@lru_cache(maxsize=64)
def _finders(book: RoleBook) -> frozenset[RoleId]:
    roles = book.roles.values()
    return frozenset(role.id for role in roles if role.does("inspects"))


def names_at(table: Table) -> Names:
    chairs = list(enumerate(table.chairs))
    earlier = [(nick, Seat(seat)) for seat, chair in chairs for nick in chair.earlier_nicks]
    return _names(tuple(chair.name for _, chair in chairs), tuple(earlier))


_names = lru_cache(maxsize=64)(Names)  # every line of chat needs them


def find_seat(table: Table, word: str, among: Sequence[Seat]) -> Seat:
    with refusing_doubt(table.narrator):
        return arguments.find_seat(word, names_at(table), among)


@contextmanager
def refusing_doubt(narrator: Narrator) -> Iterator[None]:
    try:
        yield
    except arguments.Unclear as unclear:
        names = [narrator.names[seat] for seat in unclear.seats]
        is_choice = unclear.reason == "many_names"
        shown = series(names, "or") if is_choice else ", ".join(names)
        raise Cannot(unclear.reason, word=shorten(unclear.word), name=shown, names=shown) from None
