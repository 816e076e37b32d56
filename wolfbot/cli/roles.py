"""`wolfbot roles`: every role, or one in full."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

import yaml

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.role import Role
from wolfbot.files import shipped
from wolfbot.files.problems import BadInput
from wolfbot.files.roles.names import RoleNames
from wolfbot.files.roles.writing import role_as_written
from wolfbot.files.ruleset import load_ruleset
from wolfbot.files.theme import DEFAULT, load_theme
from wolfbot.narration.described.card import Description
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.phrase import capitalised
from wolfbot.text import as_id

_GROUPS = {
    "village": ("The village", "These win when the last wolf is dead."),
    "wolves": (
        "Wolves and their allies",
        "These win when the wolves are at least half of the living. Allies do not count as wolves.",
    ),
    "alone": ("Loners", "Each of these has its own way to win."),
    "trait": ("Traits", "A player has a trait in addition to a role."),
    "status": ("Statuses", "An ability lays a status on a player."),
}
_PREFACE = """\
# Every role

[Rules](rules.md) says what happens when roles meet. Each name below leads to the file that defines
the role, which you can copy to [write your own](writing-roles.md). Rulesets name a role by its id.

[lykos's modes](lykos.md) have [roles of their own](../rulesets/lykos/roles), some with these ids.
`wolfbot roles --ruleset lykos_random` explains them all. `hollow` and `aiwolf` also change a few.

<!-- Do not edit: this page is the output of `wolfbot roles --markdown`. -->\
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
    name = " ".join(args.name)
    ruleset = load_ruleset(args.ruleset) if args.ruleset else None
    if name and not ruleset and not theme.role_called(name):
        having = (each for each in shipped.files() if as_id(name) in shipped.outline(each).roles)
        ruleset = next(map(shipped.ruleset, having), None)
    narrator = Narrator(theme.for_ruleset(ruleset) if ruleset else theme)
    roles = list(narrator.theme.book.roles.values())
    if name:
        roles = [narrator.theme.book[_named(narrator, name)]]
    elif ruleset and ruleset.words:
        roles = [role for role in ruleset.roles if narrator.theme.shows(role.id)]
    if args.json:
        lines: Iterator[str] = (json.dumps(_data(narrator, role)) for role in roles)
    elif args.markdown:
        lines = _page(narrator, roles)
    else:
        lines = _in_full(narrator, roles[0]) if args.name else _listing(narrator, roles)
    print("\n".join(lines))
    if not (name or ruleset or args.json or args.markdown):
        print(
            "lykos's modes have roles of their own: wolfbot roles --ruleset lykos_random",
            file=sys.stderr,
        )
    return 0


def in_words(narrator: Narrator, role: Role) -> Iterator[str]:
    """What the definition makes it do, whatever its card says."""
    yield f"{narrator.title(role.id)} ({role.id}), as its holder would be told:"
    yield from (f"  {each}" for each in Description(narrator, narrator.theme, role).sentences())
    if role.card:
        yield f"  Its own card is sent in place of that: {role.card}"


def _in_full(narrator: Narrator, role: Role) -> Iterator[str]:
    yield _help(narrator, role)
    yield from ("", *in_words(narrator, role), "", "Its definition:")
    yield from (f"  {line}" for line in _definition(role).splitlines())


def _named(narrator: Narrator, name: str) -> RoleId:
    try:
        return RoleNames((), narrator.theme.role_names).role(name)
    except ValueError as error:
        mend = "For a role of your own, give --ruleset, or run 'wolfbot check' on its file."
        raise BadInput(f"{error} {mend}") from None


def _help(narrator: Narrator, role: Role) -> str:
    return narrator.say(f"roles.{role.id}.help")


def _definition(role: Role) -> str:
    return yaml.safe_dump(
        role_as_written(role), default_flow_style=None, sort_keys=False, width=100
    )


def _data(narrator: Narrator, role: Role) -> dict[str, object]:
    words = {"name": narrator.title(role.id), "help": _help(narrator, role)}
    return {"id": role.id, "pack": role.pack, "trait": role.trait} | role_as_written(role) | words


def _group_of(role: Role) -> str:
    return "status" if not role.on_card else "trait" if role.trait else role.team


def _grouped(narrator: Narrator, roles: list[Role]) -> Iterator[tuple[str, str, list[Role]]]:
    """Each group's title, what it has in common, and its roles."""
    teams = {
        team: (capitalised(narrator.team(team)), "These win together.")
        for team in narrator.theme.book.teams
    }
    groups = {"village": _GROUPS["village"]} | teams | _GROUPS
    for group, (title, about) in groups.items():
        if members := [role for role in roles if group == _group_of(role)]:
            yield title, about, members


def _listing(narrator: Narrator, roles: list[Role]) -> Iterator[str]:
    width = max(len(role.id) for role in roles)
    for title, _, members in _grouped(narrator, roles):
        yield title
        yield from (f"  {role.id:{width}}  {_help(narrator, role)}" for role in members)


def _page(narrator: Narrator, roles: list[Role]) -> Iterator[str]:
    yield _PREFACE
    for title, about, members in _grouped(narrator, roles):
        yield from (
            "",
            f"## {title}",
            "",
            about,
            "",
            "| Role | Id | What it does |",
            "|---|---|---|",
        )
        for role in members:
            name = narrator.title(role.id)
            linked = name if role.is_custom else f"[{name}](../rulesets/roles/{role.id}.yaml)"
            yield f"| {linked} | `{role.id}` | {_help(narrator, role)} |"
