"""The shipped roles, and rulesets made in code that know them all."""

from msgspec.structs import replace

from wolfbot.engine.cards import Card
from wolfbot.engine.language.book import book_of
from wolfbot.files.roles.library import shipped_roles
from wolfbot.files.roles.teams import usual_stock

BOOK = book_of(shipped_roles(), usual_stock())
ROLES = BOOK.roles
FIRST_ROLES = (
    *("werewolf", "villager", "seer", "investigator", "guardian", "assassin", "warrior", "angel"),
    *("survivalist", "silver_bullet", "doctor", "hunter"),
    *("sibling", "alpha", "wizard", "fighter", "unseen", "stealthy"),
)


def with_every_role(ruleset):
    stock = ruleset.stock if ruleset.stock.teams else BOOK.stock
    return replace(ruleset, roles=tuple((ROLES | ruleset.book.roles).values()), stock=stock)


def card(written: str) -> Card:
    """`seer+sibling`, `wolf`, or a wolf by his traits alone: `alpha+fighter`."""
    parts = ["werewolf" if part == "wolf" else part for part in written.split("+")]
    if parts[0] in ROLES and ROLES[parts[0]].trait:
        parts.insert(0, "werewolf")
    return Card(parts[0], tuple(parts[1:]))
