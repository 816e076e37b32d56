"""`wolfbot roles`: every role, or one in full."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

import yaml

from wolfbot.engine.cards import RoleId
from wolfbot.engine.role import Role
from wolfbot.files.problems import BadInput
from wolfbot.files.roles.names import RoleNames
from wolfbot.files.roles.writing import role_as_written
from wolfbot.files.ruleset import load_ruleset
from wolfbot.files.theme import DEFAULT, load_theme
from wolfbot.narration.description import Description
from wolfbot.narration.narrator import Narrator

_GROUPS = {"village": "The village", "wolves": "Wolves and their allies", "alone": "Loners"}
_TRAITS = "Traits, which lie on another role's card"
_PREFACE = """\
# Every role

This page is made from the files in [rulesets/roles](../rulesets/roles), with
`wolfbot roles --markdown`. [Rules](rules.md) says how roles meet, and
[Writing roles](writing-roles.md) explains the definitions.\
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="*", metavar="NAME", help="show this role in full")
    parser.add_argument("--ruleset", metavar="R", help="with this ruleset's own roles")
    parser.add_argument("--theme", default=DEFAULT, metavar="T", help="in this theme's words")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object a line")
    output.add_argument("--markdown", action="store_true", help="print a page of the manual")


def run(args: Namespace) -> int:
    theme = load_theme(args.theme)
    narrator = Narrator(theme.for_ruleset(load_ruleset(args.ruleset)) if args.ruleset else theme)
    roles = list(narrator.theme.book.roles.values())
    if args.name:
        roles = [narrator.theme.book[_named(narrator, " ".join(args.name))]]
    if args.json:
        lines: Iterator[str] = (json.dumps(_data(narrator, role)) for role in roles)
    elif args.markdown:
        lines = _page(narrator, roles)
    else:
        lines = in_full(narrator, roles[0]) if args.name else _listing(narrator, roles)
    print("\n".join(lines))
    return 0


def in_words(narrator: Narrator, role: Role) -> Iterator[str]:
    """What the definition makes it do, whatever its card says."""
    yield f"{narrator.title(role.id)} ({role.id}), as its holder would be told:"
    yield from (f"  {each}" for each in Description(narrator, narrator.theme, role).sentences())


def in_full(narrator: Narrator, role: Role) -> Iterator[str]:
    yield _help(narrator, role)
    yield from ("", *in_words(narrator, role), "", "Its definition:")
    yield from (f"  {line}" for line in _definition(role).splitlines())


def _named(narrator: Narrator, name: str) -> RoleId:
    try:
        return RoleNames((), narrator.theme.role_names).role(name)
    except ValueError as error:
        raise BadInput(f"{error} For a role of your own, give --ruleset.") from None


def _help(narrator: Narrator, role: Role) -> str:
    return narrator.say(f"roles.{role.id}.help")


def _definition(role: Role) -> str:
    return yaml.safe_dump(
        role_as_written(role), default_flow_style=None, sort_keys=False, width=100
    )


def _data(narrator: Narrator, role: Role) -> dict[str, object]:
    words = {"name": narrator.title(role.id), "help": _help(narrator, role)}
    return {"id": role.id, "pack": role.pack, "trait": role.trait} | role_as_written(role) | words


def _grouped(roles: list[Role]) -> dict[str, list[Role]]:
    groups: dict[str, list[Role]] = {title: [] for title in (*_GROUPS.values(), _TRAITS)}
    for role in roles:
        groups[_TRAITS if role.trait else _GROUPS[role.team]].append(role)
    return {title: members for title, members in groups.items() if members}


def _listing(narrator: Narrator, roles: list[Role]) -> Iterator[str]:
    width = max(len(role.id) for role in roles)
    for title, members in _grouped(roles).items():
        yield title
        yield from (f"  {role.id:{width}}  {_help(narrator, role)}" for role in members)


def _page(narrator: Narrator, roles: list[Role]) -> Iterator[str]:
    yield _PREFACE
    for title, members in _grouped(roles).items():
        yield from ("", f"## {title}", "", "| Role | What it does | Definition |", "|---|---|---|")
        for role in members:
            written = yaml.safe_dump(
                role_as_written(role), default_flow_style=True, sort_keys=False, width=1000
            )
            yield f"| `{role.id}` | {_help(narrator, role)} | `{written.strip()[1:-1]}` |"
