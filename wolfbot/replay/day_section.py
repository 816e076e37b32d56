"""A day on the page: its claims, its votes as a grid, and what came of them."""

from collections import Counter

from msgspec.structs import replace

from wolfbot.engine.cards import NOT_WOLF, WOLF, Card, RoleId, Seat
from wolfbot.engine.events import Claimed
from wolfbot.engine.moves import Choice
from wolfbot.replay.chapters import Day, Told
from wolfbot.replay.markup import Content, Element, el
from wolfbot.replay.page_words import PageWords

_LEGEND = "Numbers give the order of voting. A hollow vote was changed or dropped."


def day_section(day: Day, words: PageWords) -> Element:
    claims = [_claim(claim, words) for claim in day.claims.values()]
    remarks = [el("p", words.tell(told)) for told in day.remarks]
    talk = [
        el("h3", "Claims"),
        el("ul.claims", claims) if claims else el("p.note", "None today."),
        [el("h3", "Table talk"), el("div.remarks", remarks)] if remarks else None,
    ]
    outcome = [el("p", words.tell(told)) for told in day.happenings]
    outcome += [el("p", "In secret, ", words.name(s), " stepped in.") for s in day.saviours]
    return el(
        "section.day",
        el("h2", day.title),
        el("div.halves", el("div", talk), el("div", el("h3", "Votes"), _votes(day, words))),
        el("div.outcome", outcome),
        id=day.anchor,
    )


def _claim(claim: Claimed, words: PageWords) -> Element:
    def untrue(seat: Seat, role: RoleId | None) -> Content:
        is_true = role is None or _fits(words, words.cards[seat], role)
        return None if is_true else [" ", el("span.tag", "untrue")]

    opening = words.tell(Told(0, replace(claim, reports=())))
    reports = [
        el("li", words.report(report), untrue(report.target, report.seen))
        for report in claim.reports
    ]
    return el("li", opening, untrue(claim.player, claim.role), el("ul", reports))


def _fits(words: PageWords, card: Card, role: RoleId) -> bool:
    return role in (*card.parts, WOLF if words.book.is_wolf(card) else NOT_WOLF)


def _votes(day: Day, words: PageWords) -> Content:
    if not day.votes:
        return el("p.note", "None today.")
    silent = sorted(set(day.alive) - {vote.player for vote in day.votes})
    return [
        _grid(day, words),
        el("p.note", "Cast no vote: ", words.names(silent), ".") if silent else None,
        el("p.note.legend", _LEGEND),
    ]


def _grid(day: Day, words: PageWords) -> Element:
    counts = Counter(day.standing.values())
    choices = sorted(dict.fromkeys(vote.choice for vote in day.votes), key=lambda c: -counts[c])
    order = {(vote.player, vote.choice): place for place, vote in enumerate(day.votes, start=1)}

    def column(tag: str, choice: Choice) -> str:
        return f"{tag}.condemned" if choice == day.condemned else tag

    def heading(choice: Choice) -> Element:
        label = words.line(f"words.{choice}") if isinstance(choice, str) else words.name(choice)
        return el(column("th", choice), el("span", label), scope="col")

    def cell(voter: Seat, choice: Choice) -> Element:
        if (voter, choice) not in order:
            return el(column("td", choice))
        tag = "b" if day.standing.get(voter) == choice else "s"
        mark = el(f"{tag}.vote.{words.side(voter)}", str(order[voter, choice]))
        return el(column("td", choice), mark)

    rows = (
        el("tr", el("th", words.name(voter), scope="row"), (cell(voter, c) for c in choices))
        for voter in sorted({vote.player for vote in day.votes})
    )
    totals = (el(column("td", choice), str(counts[choice])) for choice in choices)
    table = el(
        "table.crowded" if len(choices) > 5 else "table.busy" if len(choices) > 2 else "table",
        el("thead", el("tr", el("td.note", "votes for →"), map(heading, choices))),
        el("tbody", rows),
        el("tfoot", el("tr", el("th", "Total", scope="row"), totals)),
    )
    return el("div.grid", table)
