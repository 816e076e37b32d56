"""Loading one role's file, to check it before any ruleset deals it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files import lookup
from wolfbot.files.convert import keyed
from wolfbot.files.problems import BadInput, Node, Problems
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.library import FOLDER, unwrapped
from wolfbot.files.roles.together import check_roles
from wolfbot.files.ruleset import KEYS, inherited, read_cast, with_roles
from wolfbot.text import as_id


def load_role_file(path: Path) -> RoleBook:
    """Its role, and those that it mentions. A team or a status that it names may be defined by
    any one ruleset beside its folder."""
    folder = path.parent if path.parent.name == FOLDER else path.resolve().parent
    home = folder.parent if folder.name == FOLDER else folder
    refusals = []
    for written in _settings_beside(home):
        try:
            return _load(path, home, written)
        except BadInput as refusal:
            refusals.append(refusal)
    # The ruleset that it was written for leaves only its real mistakes.
    raise min(refusals, key=lambda refusal: len(str(refusal).splitlines()))


def _load(path: Path, home: Path, written: dict[str, Node]) -> RoleBook:
    problems, name = Problems(), RoleId(as_id(path.stem))
    others = written["roles"].pairs if "roles" in written else {}
    entries = {key: node for key, node in others.items() if as_id(key) != name}
    if path.resolve().parent.name != FOLDER:
        entries[name] = unwrapped(read_yaml(path, problems), name)
    library, stock = read_cast(
        written | {"roles": Node(entries, str(path), None)}, [home], problems
    )
    book = with_roles(Ruleset((), stock=stock), library, [name]).book
    problems.raise_any()
    check_roles(book, library, problems)
    problems.raise_any()
    return book


def _settings_beside(home: Path) -> Iterator[dict[str, Node]]:
    """None at first, and then each ruleset's."""
    yield {}
    for path in lookup.named_files([home]).values():
        written: dict[str, Node] = {}
        with suppress(BadInput):  # it may be no ruleset, and it is not what is being checked
            node, _ = inherited(read_yaml(path, Problems()), path, (), Problems())
            written = keyed(node, KEYS, Problems()) if "setups" in node.keys else {}
        if written:
            yield written
