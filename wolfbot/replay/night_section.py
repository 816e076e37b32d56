"""A night on the page: who did what in secret, what they found, and what dawn showed."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Deed
from wolfbot.replay.chapters import Night
from wolfbot.replay.markup import Content, Element, el
from wolfbot.replay.page_words import PageWords


def night_section(night: Night, words: PageWords) -> Element:
    deeds = [Deed(player, role, target) for (player, role), target in sorted(night.orders.items())]
    moves = [
        *_attack(night, [deed for deed in deeds if deed.role == words.book.stock.wolf], words),
        *(_deed(night, deed, words) for deed in deeds if deed.role != words.book.stock.wolf),
    ]
    return el(
        "section.night",
        el("h2", night.title),
        el("ul.moves", moves) if moves else el("p.note", "Nobody had moved."),
        el("div.outcome", (el("p", words.tell(told)) for told in night.happenings)),
        id=night.anchor,
    )


def _attack(night: Night, wishes: list[Deed], words: PageWords) -> list[Element]:
    victim = night.account.victim if night.account else None
    if victim is None and not wishes:
        return []
    target: Content = "No attack" if victim is None else ["Attack on ", words.name(victim)]
    has_survived = victim is not None and all(death.player != victim for death in night.deaths())
    headline: Content = [target, " ", el("span.tag", "survived") if has_survived else None]
    details: Content = [el("span", words.deed(wish)) for wish in wishes]
    if victim is not None and {wish.target for wish in wishes} == {victim}:
        details = ["Chosen by ", words.names(wish.player for wish in wishes)]
    return [_move(words.book.stock.wolf, "wolves", headline, details, words)]


def _deed(night: Night, deed: Deed, words: PageWords) -> Element:
    finding = night.findings.get(deed.player)
    headline = words.deed(deed)
    details = el("q", words.tell(finding)) if finding else None
    return _move(deed.role, words.side(deed.player), headline, details, words)


def _move(
    role: RoleId, side: str, headline: Content, details: Content, words: PageWords
) -> Element:
    return el(
        f"li.{side}",
        el("p.eyebrow", words.title(role)),
        el("p", headline),
        el("p.details", details) if details else None,
    )
