"""What `wolfbot check` shows of a ruleset."""

from collections import Counter
from collections.abc import Collection, Iterable

from msgspec.structs import asdict
from rich import box
from rich.console import Console
from rich.table import Table

from wolfbot.cli.roles import in_words
from wolfbot.engine.language.role import VILLAGE, WOLVES
from wolfbot.engine.language.ruleset import Draw, Row, Ruleset, Variant
from wolfbot.files.defaults import defaults
from wolfbot.files.ruleset_warnings import ruleset_warnings
from wolfbot.files.theme import DEFAULT, load_theme
from wolfbot.files.theme_warnings import shared_names
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.times import minutes


def show_ruleset(rules: Ruleset, shipped: Collection[str], out: Console) -> None:
    out.print(f"{rules.name}: {rules.description}".removesuffix(": "), style="bold")
    rows = [(row, size) for row in rules.setups for size in row.players.each()]
    cells = [_cells(rules, row, size) for row, size in sorted(rows, key=lambda pair: pair[1])]
    shown = [column for column in cells[0] if any(each[column] not in ("", "0") for each in cells)]
    table = Table(*shown, box=box.SIMPLE_HEAD)
    for each in cells:
        table.add_row(*(each[column] for column in shown))
    out.print(table, soft_wrap=False)

    outcomes = [outcome for row in rules.setups for outcome in row.outcomes()]
    timers = asdict(rules.timers)
    small_day, small_table = timers.pop("small_day"), timers.pop("small_table")
    facts = {
        "rules": ", ".join(f"{key} {str(v).lower()}" for key, v in asdict(rules.rules).items()),
        "timers": ", ".join(f"{key} {minutes(v)}" for key, v in timers.items()),
    }
    if small_day:
        facts["timers"] += f"; with {small_table} or fewer alive, day {minutes(small_day)}"
    if any(row.blind for row in outcomes):
        facts["blind roles"] = ", ".join(rules.blind_pool)
        facts["at least one of"] = "; ".join(map(", ".join, rules.assure))
        facts["at most one of"] = "; ".join(map(", ".join, rules.never_together))
    if any(row.abilities for row in outcomes):
        facts["wolf abilities"] = ", ".join(rules.ability_pool)
    if rules.alpha_chance:
        facts["alpha chance"] = f"{rules.alpha_chance:.0%} of packs of two or more"
    if (kin := rules.siblings).chance:
        facts["siblings"] = f"{kin.size}, in {kin.chance:.0%} of games of {kin.min_players} or more"
    facts |= {f"pool {pool.name}": _listed(pool.roles) for pool in rules.pools}
    narrator = Narrator(load_theme(DEFAULT).for_ruleset(rules))
    for team in (team for team in rules.book.teams if team not in (VILLAGE, WOLVES)):
        members = (role.id for role in rules.roles if team in (role.team, role.joins))
        facts[f"team {team}"] = f"{narrator.team(team)} ({_listed(members)})"
    for label, fact in facts.items():
        if fact:
            out.print(f"{label}: {fact}")
    for role in (role for role in rules.roles if role.is_custom and role.id not in shipped):
        out.print("\n".join(in_words(narrator, role)))
    warn(out, [*ruleset_warnings(rules, shipped), *shared_names(narrator.theme)])


def warn(out: Console, warnings: Iterable[str]) -> None:
    for warning in warnings:
        out.print(f"warning: {warning}", style="yellow")


def _cells(rules: Ruleset, row: Row, size: int) -> dict[str, str]:
    roles = [role for role in row.roles if role != rules.stock.plain]
    plain = "villagers" if rules.stock.plain == defaults().stock.plain else rules.stock.plain
    villagers = size + row.discard - row.wolves - len(roles) - row.blind
    total = sum(variant.weight for variant in row.one_of)
    return {
        "players": str(size),
        "wolves": str(row.wolves),
        "special wolves": _listed(row.pack),
        "roles": _listed(roles),
        "traits": _listed(row.traits),
        "blind": str(row.blind),
        "drawn": _draws(row.draw),
        "one of": "\n".join(f"{each.weight / total:.0%}: {_adds(each)}" for each in row.one_of),
        plain: "the rest" if row.has_secret_picks else str(villagers),
        "abilities": str(row.abilities),
        "put aside": str(row.discard),
    }


def _adds(variant: Variant) -> str:
    counts = {"blind": variant.blind, "with an ability": variant.abilities}
    parts = [_listed(variant.pack + variant.roles + variant.traits), _draws(variant.draw)]
    parts += [f"{count} {what}" for what, count in counts.items() if count]
    return ", ".join(filter(None, parts)) or "nothing"


def _draws(draws: Iterable[Draw]) -> str:
    return ", ".join(f"{draw.count} of {draw.pool}" for draw in draws)


def _listed(roles: Iterable[str]) -> str:
    return ", ".join(f"{role} x{n}" if n > 1 else role for role, n in Counter(roles).items())
