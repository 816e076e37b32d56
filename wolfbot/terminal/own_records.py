"""The games that a user plays on his own machine are kept in his data folder."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from wolfbot.files.catalogue import Catalogue
from wolfbot.files.places import own_database
from wolfbot.narration.theme import Theme
from wolfbot.store.causes import StoreError
from wolfbot.store.store import Store
from wolfbot.table.line import Line
from wolfbot.table.tables import Tables
from wolfbot.terminal import console


@contextmanager
def own_store(catalogue: Catalogue, theme: Theme) -> Iterator[Store]:
    """One in memory, if the file cannot be used: that is no reason not to play."""
    path = own_database()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        store = Store(path)
    except (OSError, StoreError) as error:
        console.note(theme, "not_kept", why=str(error))
        store = Store()
    with closing(store):
        _close_unfinished_games(store, catalogue)
        yield store
        _close_unfinished_games(store, catalogue)


def _close_unfinished_games(store: Store, catalogue: Catalogue) -> None:
    """Tables with no channels take up none of them."""
    unsent: list[Line] = []
    tables = Tables([], catalogue, store, unsent.extend)
    tables.resume()
    tables.forget_lines(unsent)
