"""What all pages of a site share: whose site it is, its words and its menu."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from wolfbot import replay
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.package import THEMES
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.replay.templating import render
from wolfbot.settings import ChannelSettings, Server, Web, replay_path
from wolfbot.site import paths
from wolfbot.site.folder import Page, digest, ready_page
from wolfbot.site.typed_words import typed_pattern
from wolfbot.text import as_id

_SECTIONS = ("index", "play", "rulesets", "leaderboard", "players", "games")


@dataclass(frozen=True)
class Layout:
    server: Server | None
    channels: Sequence[ChannelSettings]  # the first gives the site its theme
    catalogue: Catalogue
    web: Web | None = None
    played: frozenset[str] = frozenset()  # the ids of the rulesets in the records

    @cached_property
    def rulesets(self) -> dict[str, Ruleset]:
        """lykos's modes take seconds to load, so they are shown only where one is played."""
        offered = self.catalogue.rulesets
        modes = {name for name in offered if offered.outline(name).has_own_roles}
        usual = {as_id(name) for each in self.channels for name in (each.ruleset, *each.rotation)}
        left_out = modes if modes.isdisjoint(usual | self.played) else ()
        return {name: offered[name] for name in offered if name not in left_out}

    def narrator_in(self, channel: ChannelSettings) -> Narrator:
        """Returns a narrator for the channel that knows the roles of every ruleset."""
        if channel.name not in self._narrators:
            theme = self.catalogue.theme(channel.theme, channel.prefix)
            for ruleset in (each for each in self.rulesets.values() if not each.words):
                theme = theme.for_ruleset(ruleset)
            # Records know a role only by its id, so a family's names fill the gaps among ours.
            names = {
                key: each.wordings[key]
                for themes in self.families_in(channel).values()
                for each in dict.fromkeys(themes.values())
                for key in each.family_keys
                if key.startswith(("forms.", "teams.")) or key.endswith((".name", ".a"))
            }
            theme = replace(theme, wordings=names | dict(theme.wordings))
            self._narrators[channel.name] = Narrator(theme)
        return self._narrators[channel.name]

    def families_in(self, channel: ChannelSettings) -> dict[str, dict[RoleId, Theme]]:
        """Each family's own roles, with the theme that words each. Its usual game comes first."""
        theme = self.catalogue.theme(channel.theme, channel.prefix)
        families: dict[str, dict[RoleId, Theme]] = {}
        rulesets = (each for each in self.rulesets.values() if each.words)
        for ruleset in sorted(
            rulesets, key=lambda each: (len(each.words), (each.name,) != each.words)
        ):
            own = theme.for_ruleset(ruleset)
            for role in (each for each in ruleset.roles if each.is_custom and own.shows(each.id)):
                families.setdefault(ruleset.words[0], {}).setdefault(role.id, own)
        return families

    @cached_property
    def _narrators(self) -> dict[str, Narrator]:
        return {}

    @cached_property
    def _families(self) -> dict[str, dict[RoleId, Theme]]:
        return self.families_in(self.channels[0])

    @cached_property
    def _families_verbs(self) -> set[str]:
        return {
            theme.word_for(ability.verb)
            for roles in self._families.values()
            for role, theme in roles.items()
            for ability in theme.book[role].chosen
        }

    @cached_property
    def narrator(self) -> Narrator:
        return self.narrator_in(self.channels[0])

    @cached_property
    def name(self) -> str:
        return self.narrator.series(channel.name for channel in self.channels)

    @cached_property
    def menu(self) -> list[tuple[str, str]]:
        return [(section, self.narrator.say(f"site.menu.{section}")) for section in _SECTIONS]

    @cached_property
    def digest(self) -> str:
        """Changes with the program and with the site's words, either of which outdates any page."""
        folders = (Path(__file__).parent, Path(replay.__file__).parent)
        files = sorted(f for d in folders for f in (*d.glob("*.py"), *d.glob("templates/*")))
        # Every built-in theme counts, since a game may have been played in any of them.
        files += sorted(THEMES.rglob("*.yaml"))
        themes = [(t.language, t.wordings, t.aliases) for t in self.catalogue.configured_themes]
        channels = [(channel.name, channel.theme, channel.prefix) for channel in self.channels]
        roles = [(role.id, role.name) for role in self.narrator.theme.book.roles.values()]
        roles += [(role, name) for name, own in self._families.items() for role in own]
        return digest([file.read_bytes() for file in files], themes, channels, roles)

    def frame(self, path: str, section: str, family: str = "") -> dict[str, object]:
        """The values that make a page part of the site. `family` is that of the page's roles."""
        root = "../" * path.count("/")

        def role_page(role: str) -> str | None:
            """A role whose file is gone has none."""
            page = f"{root}{paths.guide(0)}#role-"
            having = [name for name, roles in self._families.items() if role in roles]
            if family in having:
                return f"{page}{family}-{role}"
            if role in self.narrator.theme.book.roles:
                return f"{page}{role}"
            return next((f"{page}{name}-{role}" for name in having), None)

        return {"layout": self, "root": root, "section": section, "role_page": role_page}

    def render(
        self,
        path: str,
        section: str,
        template: str,
        channel: ChannelSettings | None = None,
        /,
        **values: object,
    ) -> str:
        values |= self.frame(path, section) | {"paths": paths, "replay_path": replay_path}
        narrator = self.narrator_in(channel) if channel else self.narrator
        prefix = (channel or self.channels[0]).prefix
        rulesets = (name.replace("_", "-") for name in self.catalogue.rulesets)
        values["typed_pattern"] = typed_pattern(
            narrator.theme, prefix, rulesets, self._families_verbs
        )
        return render(f"site/templates/{template}.html", narrator, **values)

    def section_page(self, section: str, **values: object) -> Page:
        """The page that the menu leads to."""
        path = f"{section}.html"
        return ready_page(path, self.render(path, section, section, None, **values))
