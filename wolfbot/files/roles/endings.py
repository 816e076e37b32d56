"""Reading endings, in a role or a ruleset."""

from msgspec import Struct, field

from wolfbot.engine.language.role import USUAL_RANK, Ending
from wolfbot.files.convert import convert, read
from wolfbot.files.problems import Node, Problems
from wolfbot.files.roles.filters import NOBODY, read_filter
from wolfbot.files.roles.names import RoleNames, named_entries

MAX_ENDINGS = 30


class _Written(Struct):
    condition: Node = field(name="if")
    rank: int = USUAL_RANK
    winner: Node | None = None
    winners: Node | None = None
    alone: bool = False


def read_endings(
    node: Node | None, names: RoleNames, problems: Problems
) -> dict[str, Ending | None]:
    """One with an empty value removes the ending of that name."""
    entries = named_entries(node, "endings", MAX_ENDINGS, problems)
    return {
        why: _ending(why, at, names, problems) if at.value else None for why, at in entries.items()
    }


def _ending(why: str, node: Node, names: RoleNames, problems: Problems) -> Ending | None:
    if not (written := convert(node, _Written, problems, why)):
        return None
    winner = written.winner and read(
        written.winner, lambda text: names.role_or(text, names.winners), problems, "winner"
    )
    return Ending(
        why,
        read_filter(written.condition, names, problems, "if") or NOBODY,
        written.rank,
        winner or "",
        read_filter(written.winners, names, problems, "winners"),
        written.alone,
    )
