"""Format 3: a game's moves and events, changed in place as plain data."""

from collections.abc import Iterable
from typing import Any

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import RoleBook


def renew_move(move: Any) -> None:
    if move and move["type"] == "Use":
        move["targets"] = _targets(move)


def renew_event(event: Any, book: RoleBook) -> None:
    """Format 1 named no verbs, and no role where only one was possible."""
    match event["event"]:
        case "asked" | "chosen":
            event["verb"] = event.get("verb") or _only_verb(event["role"], book)
        case "prompted":
            event["verbs"] = event.get("verbs") or [_only_verb(r, book) for r in event["roles"]]
        case "pack_chose":
            renew_deeds(event["choices"], book)
        case "recounted":
            renew_deeds([*event["deeds"], *event.get("choices", ())], book)
        case "charged":
            event.setdefault("role", "warrior")
        case "scrying":
            event.update(has_role=event.pop("seer"), role=event.get("role", "seer"))
        case "watch":
            event.update(struck=event.pop("assassin"), striker=event.get("striker", "assassin"))
        case "ended":
            event["team"] = event["winner"]


def renew_deeds(deeds: Iterable[Any], book: RoleBook) -> None:
    for deed in deeds:
        deed.update(verb=deed.get("verb") or _only_verb(deed["role"], book), targets=_targets(deed))


def add_wolves_choices(events: list[Any], accounts: Iterable[Any], book: RoleBook) -> None:
    """In format 1 a night's account left them out."""
    choices: dict[int, dict[int, Any]] = {}  # by night and wolf
    tonight: dict[int, Any] = {}
    for event in events:
        if event["event"] == "night_fell":
            tonight = choices[event["night"]] = {}
        elif event["event"] == "chosen" and event["role"] == book.stock.wolf:
            (wolf,), order = event["to"], {key: event[key] for key in ("role", "verb")}
            tonight[wolf] = order | {"player": wolf, "targets": _targets(dict(event))}
    for account in (*accounts, *(each for each in events if each["event"] == "recounted")):
        account.setdefault("choices", list(choices.get(account["night"], {}).values()))


def _targets(order: Any) -> list[int]:
    named = (order.pop("target", None), order.pop("second", None))
    return [seat for seat in named if seat is not None]


def _only_verb(role: RoleId, book: RoleBook) -> str:
    own = book[role].chosen
    return own[0].verb if own else book.pack_kill.verb
