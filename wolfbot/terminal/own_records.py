"""The games that a user plays on his own machine are kept in his data folder."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from wolfbot.files.catalogue import Catalogue
from wolfbot.files.places import own_database
from wolfbot.host.host import Host
from wolfbot.narration.theme import Theme
from wolfbot.store.causes import StoreError
from wolfbot.store.store import Store
from wolfbot.terminal import console


@contextmanager
def own_store(catalogue: Catalogue, theme: Theme) -> Iterator[Store]:
    """If the file cannot be used, the store is kept in memory so that he can still play."""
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
    """Resuming with no channels ends every unfinished game, since none has a table."""
    Host([], catalogue, store).resume()
