"""The rulesets: who is dealt in each, and how each has gone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from wolfbot.engine.language.role import Role
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files import translation
from wolfbot.narration.narrator import Narrator
from wolfbot.site import paths
from wolfbot.site.decks import Deck, decks_of
from wolfbot.site.folder import Page, digest
from wolfbot.site.guide_pages import RoleCard, role_cards
from wolfbot.site.layout import Layout
from wolfbot.site.overview import Overview
from wolfbot.store.totals import RulesetTotal
from wolfbot.table.flow.lobby import size_range
from wolfbot.text import as_id


@dataclass(frozen=True)
class Summary:
    """With no `sizes`, the ruleset is known only from the records."""

    name: str
    results: dict[int, dict[str, int]]  # by size of table, each winner's games
    description: str
    sizes: str = ""
    is_usual: bool = False
    choice: str | None = None  # what a player types to choose it
    decks: Sequence[tuple[int, list[Deck]]] = ()
    roles: Sequence[RoleCard] = ()

    def title(self, role: str) -> str:
        return next(card.name for card in self.roles if card.id == role)

    @property
    def path(self) -> str:
        return paths.ruleset(self.name)

    @property
    def games(self) -> int:
        return sum(sum(wins.values()) for wins in self.results.values())


def ruleset_pages(layout: Layout, overview: Overview) -> Iterator[Page]:
    retired = layout.narrator.say("site.rulesets.retired")
    spelt = {as_id(game.ruleset): game.ruleset for game in overview.games.values()}
    summaries = {
        name: Summary(spelt.get(name, name), _by_size(totals), retired)
        for name, totals in overview.results.items()
        if totals
    }
    usual = {as_id(name) for each in layout.channels for name in each.rotation or [each.ruleset]}
    theme = layout.catalogue.theme(layout.channels[0].theme, layout.channels[0].prefix)
    for key, ruleset in layout.rulesets.items():
        narrator = Narrator(theme.for_ruleset(ruleset))
        summaries[as_id(ruleset.name)] = Summary(
            ruleset.name,
            _by_size(overview.results.get(as_id(ruleset.name), [])),
            translation.describe(ruleset, narrator.theme),
            size_range(ruleset),
            key in usual,
            None if "/" in key else key.replace("_", "-"),
            list(decks_of(ruleset)),
            role_cards(narrator, _met_in(ruleset)),
        )
    ordered = sorted(summaries.values(), key=lambda s: (not s.is_usual, not s.sizes, -s.games))
    for each in ordered:
        render = partial(layout.render, each.path, "rulesets", "ruleset", ruleset=each)
        yield Page(each.path, digest(layout.digest, each), render)
    yield layout.section_page("rulesets", rulesets=ordered)


def _met_in(ruleset: Ruleset) -> list[Role]:
    """The roles that it deals, and the statuses that those draw, such as totems."""
    dealt = [role for role in ruleset.roles if role.id in ruleset.dealable_roles]
    drawn = {id for role in dealt for each in role.abilities for id in ruleset.pool(each.draws)}
    statuses = (role for role in ruleset.roles if role.id in drawn and not role.on_card)
    return list(dict.fromkeys([*dealt, *statuses]))


def _by_size(totals: Sequence[RulesetTotal]) -> dict[int, dict[str, int]]:
    """The village comes first in each, and the wolves last."""
    results: dict[int, dict[str, int]] = {}
    for total in sorted(
        totals, key=lambda t: (t.players, t.winner != "village", t.winner == "wolves")
    ):
        results.setdefault(total.players, {})[total.winner] = total.games
    return results
