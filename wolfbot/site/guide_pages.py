"""How to join and play, for each channel."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from urllib.parse import quote

from wolfbot.commands import COMMANDS
from wolfbot.engine.language.role import Role
from wolfbot.narration.narrator import Narrator
from wolfbot.settings import ChannelSettings, Server, table_path
from wolfbot.site import paths
from wolfbot.site.folder import Page, ready_page
from wolfbot.site.layout import Layout

_PLACES = {"village": 0, "wolves": 1, "alone": 3}
_OTHER_TEAMS = 2


@dataclass(frozen=True)
class RoleCard:
    id: str
    name: str
    team: str
    help: str


def guide_pages(layout: Layout) -> Iterator[Page]:
    for index, channel in enumerate(layout.channels):
        path, narrator = paths.guide(index), layout.narrator_in(channel)
        page = layout.render(
            path,
            "play",
            "play",
            channel,
            name=channel.name,
            door=link_into(layout, channel),
            table=link_to_table(layout, channel),
            steps=steps_to_join(layout, channel),
            commands=_commands(narrator, channel),
            roles=role_cards(narrator, narrator.theme.book.roles.values()),
            families={
                name: _cards((Narrator(theme), theme.book[role]) for role, theme in roles.items())
                for name, roles in layout.families_in(channel).items()
            },
        )
        yield ready_page(path, page)


def steps_to_join(layout: Layout, channel: ChannelSettings) -> list[str]:
    if not layout.server:
        return []
    say, address = layout.narrator_in(channel).say, _public_address(layout.server)
    key = "site.play.connect" if address else "site.play.enter"
    return [
        say(key, server=address, channel=channel.name),
        *([say("site.play.log_in")] if channel.require_account else []),
        say("site.play.join"),
        say("site.play.card", bot=layout.server.nick),
    ]


def link_into(layout: Layout, channel: ChannelSettings) -> str | None:
    """An address that an IRC client opens. It never holds the channel's key."""
    address = _public_address(layout.server) if layout.server else None
    return address and f"{address}/{quote(channel.name, safe='#')}"


def link_to_table(layout: Layout, channel: ChannelSettings) -> str | None:
    """For a browser. With no `url`, it holds only where the bot serves the site itself."""
    return f"{layout.web.url or '.'}/{table_path(channel.name)}" if layout.web else None


def role_cards(narrator: Narrator, roles: Iterable[Role]) -> list[RoleCard]:
    return _cards((narrator, role) for role in roles)


def _cards(roles: Iterable[tuple[Narrator, Role]]) -> list[RoleCard]:
    def place(role: Role) -> tuple[bool, int, str, bool]:
        return not role.on_card, _PLACES.get(role.team, _OTHER_TEAMS), role.team, role.trait

    ordered = sorted(roles, key=lambda each: place(each[1]))
    return [_card(narrator, role) for narrator, role in ordered]


def _card(narrator: Narrator, role: Role) -> RoleCard:
    """The name is the card's heading, so its help need not open with it."""
    name, text = narrator.title(role.id), narrator.say(f"roles.{role.id}.help")
    return RoleCard(role.id, name, role.team, text.removeprefix(f"{name}: "))


def _commands(narrator: Narrator, channel: ChannelSettings) -> list[str]:
    """Returns the help for each command that a player can use in the channel."""
    is_offered = {"fill": channel.computers, "spectate": channel.spectators}
    names = dict.fromkeys(spec.name for spec in COMMANDS.values() if spec.group != "admin")
    roles = ", ".join(map(narrator.title, narrator.theme.book.roles))
    return [narrator.say(f"help.{n}", names=roles) for n in names if is_offered.get(n, True)]


def _public_address(server: Server) -> str | None:
    """Returns None if the server may be a bouncer, or a machine that only the bot can reach."""
    is_public = re.search(r"\.[^\W\d]{2,}\.?$", server.host) and not server.password
    is_private = re.search(r"(?i)\.(local|localhost|localdomain|lan|internal)\.?$", server.host)
    host, port = server.address
    scheme = "ircs" if server.tls else "irc"
    return f"{scheme}://{host}:{port}" if is_public and not is_private else None
