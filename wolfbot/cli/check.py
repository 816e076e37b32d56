"""`wolfbot check`: validates configs, rulesets, themes and scripts, and shows what they mean."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict
from rich import box
from rich.console import Console
from rich.table import Table

from wolfbot.engine.rules import Row, Ruleset
from wolfbot.files import lookup, ruleset, theme, translation
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config import load_config
from wolfbot.files.doubts import doubts
from wolfbot.files.problems import BadInput, Problems
from wolfbot.files.reading import read_yaml
from wolfbot.files.script import load_script
from wolfbot.irc.connecting.tls import tls_context
from wolfbot.narration.language import is_english
from wolfbot.narration.narrator import minutes
from wolfbot.narration.theme import Theme
from wolfbot.text import as_id


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a path, or a built-in's name")
    parser.add_argument(
        "--missing",
        action="store_true",
        help="print what a translation lacks, to fill in",
    )


def run(args: Namespace) -> int:
    if args.missing:
        _print_missing(args.files)
        return 0
    # Without markup, what a file says is printed as it stands.
    out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    complaints = []
    for name in args.files:
        try:
            _check(name, out)
        except BadInput as error:
            complaints.append(str(error))
    if complaints:
        raise BadInput("\n".join(complaints))
    return 0


def _check(name: str, out: Console) -> None:
    if name.lower().endswith(".toml"):
        _check_config(Path(name), out)
        return
    path = Path(name)
    if not path.is_file():
        path = lookup.find(name, "ruleset or theme", [ruleset.BUILT_IN, theme.BUILT_IN], Path())
    kind, located = _kind(path), str(path if lookup.is_path(str(path)) else path.absolute())
    if kind == "script":
        script = load_script(path)
        out.print(f"{name}: a good script, with {len(script.moves)} moves.")
    elif kind == "theme":
        words = theme.load_theme(located)
        out.print(f"{name}: a good theme. {words.description}".strip())
        if not is_english(words.language):
            _show_translation(name, words, out)
    else:
        rules = ruleset.load_ruleset(located)
        _show_ruleset(rules, out)
        out.print(f"{name}: a good ruleset.")


def _kind(path: Path) -> str:
    """By its keys, and those of what it extends."""
    root = read_yaml(path, Problems())
    chain = [root]
    with suppress(BadInput):  # reported once the kind is known
        chain = lookup.lineage(root, path, "file", [ruleset.BUILT_IN, theme.BUILT_IN], Problems())
    written = (key for node in chain if isinstance(node.value, dict) for key in node.value)
    keys = {as_id(key).partition(".")[0] for key in written}
    if any(Path(node.file).resolve().parent == theme.BUILT_IN for node in chain):
        return "theme"
    if keys & {"seats", "moves"}:
        return "script"
    theme_keys = {key.partition(".")[0] for key in theme.load_theme(theme.DEFAULT).wordings}
    theme_keys |= {"aliases", "language", "forms"}
    is_ruleset = keys & {"setups", "rules", "timers"} or not keys & theme_keys
    return "ruleset" if is_ruleset else "theme"


def _show_translation(name: str, words: Theme, out: Console) -> None:
    english, every = translation.english_keys(words), translation.translatable_keys()
    share = f"{len(english)} of {len(every)} lines ({len(english) / len(every):.0%})"
    out.print(f"Its language is {words.language}, and {share} are still English.")
    if commands := translation.english_commands(words):
        out.print(f"Commands with no word of their own: {', '.join(commands)}.")
    if english or commands:
        out.print(f"For a file to fill in: wolfbot check --missing {name}")


def _print_missing(names: list[str]) -> None:
    if len(names) > 1:
        raise BadInput("--missing: it prints one file. Name one theme.")
    words = theme.load_theme(names[0])
    if is_english(words.language):
        raise BadInput(f"{names[0]}: is no translation. Add its language, like 'language: de'.")
    print("\n".join(translation.file_to_fill_in(words, names[0])))


def _check_config(path: Path, out: Console) -> None:
    config = load_config(path, to_connect=False)
    catalogue = Catalogue(config)
    tls_context(config)
    server, (host, port) = config.server, config.server.address
    out.print(
        f"{server.nick} connects to {host}:{port}, {'with' if server.tls else 'without'} TLS."
    )
    for channel in config.channels:
        rules = catalogue.rulesets[as_id(channel.ruleset)]
        out.print(
            f"{channel.name} plays {rules.name}, and waits {channel.lobby_wait:g} s to start."
        )
    login = config.login
    out.print(f"It logs in as {login.account}, by {login.method}." if login else "It has no login.")
    out.print(f"Admins: {', '.join(config.bot.admins) or 'none'}.")
    if login and login.lacks_password:
        out.print("warning: [login] has no password, so set WOLFBOT_PASSWORD.", style="yellow")
    if not server.tls and (server.password or login):
        out.print("warning: without TLS, passwords cross the network in the clear.", style="yellow")
    if server.tls and not server.verify:
        out.print("warning: with verify = false, anyone can pose as the server.", style="yellow")
    out.print(f"{path}: a good config.")


def _show_ruleset(rules: Ruleset, out: Console) -> None:
    out.print(f"{rules.name}: {rules.description}".removesuffix(": "), style="bold")
    rows = [(row, size) for row in rules.setups for size in row.players.each()]
    cells = [_cells(row, size) for row, size in sorted(rows, key=lambda pair: pair[1])]
    shown = [column for column in cells[0] if any(each[column] not in ("", "0") for each in cells)]
    table = Table(*shown, box=box.SIMPLE_HEAD)
    for each in cells:
        table.add_row(*(each[column] for column in shown))
    out.print(table, soft_wrap=False)

    facts = {
        "rules": ", ".join(f"{key} {str(v).lower()}" for key, v in asdict(rules.rules).items()),
        "timers": ", ".join(f"{key} {minutes(v)}" for key, v in asdict(rules.timers).items()),
    }
    if any(row.blind for row in rules.setups):
        facts["blind roles"] = ", ".join(rules.blind_pool)
        facts["at least one of"] = "; ".join(map(", ".join, rules.assure))
        facts["at most one of"] = "; ".join(map(", ".join, rules.never_together))
    if any(row.abilities for row in rules.setups):
        facts["wolf abilities"] = ", ".join(rules.ability_pool)
    if rules.alpha_chance:
        facts["alpha"] = f"{rules.alpha_chance:.0%} of packs of two or more"
    if (kin := rules.siblings).chance:
        facts["siblings"] = f"{kin.size}, in {kin.chance:.0%} of games of {kin.min_players} or more"
    for label, fact in facts.items():
        if fact:
            out.print(f"{label}: {fact}")
    for doubt in doubts(rules):
        out.print(f"warning: {doubt}", style="yellow")


def _cells(row: Row, size: int) -> dict[str, str]:
    named = Counter(row.roles).items()
    return {
        "players": str(size),
        "wolves": str(row.wolves),
        "roles": ", ".join(f"{role} x{count}" if count > 1 else role for role, count in named),
        "blind": str(row.blind),
        "villagers": str(size + row.discard - row.wolves - len(row.roles) - row.blind),
        "abilities": str(row.abilities),
        "put aside": str(row.discard),
    }
