"""`wolfbot check`: validates configs, rulesets, themes and scripts, and shows what they mean."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rich.console import Console

from wolfbot.cli.roles import in_words
from wolfbot.cli.ruleset_summary import show_ruleset
from wolfbot.engine.role_book import book_of
from wolfbot.files import lookup, ruleset, theme, translation
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config import load_config
from wolfbot.files.problems import BadInput, Problems
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles import library
from wolfbot.files.roles.doubts import role_doubts
from wolfbot.files.script import load_script
from wolfbot.irc.connecting.tls import tls_context
from wolfbot.narration.language import is_english
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.text import as_id, nearest

_ONLY_A_ROLE = {"abilities", "team", "pack", "seems", "knows", "wins"}
_NOT_A_ROLE = {"setups", "seats", "roles", "rules"}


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
    elif kind == "role":
        _show_role(path, out)
        out.print(f"{name}: a good role. Name it in a row of a ruleset to deal it.")
    elif kind == "theme":
        words = theme.load_theme(located)
        out.print(f"{name}: a good theme. {words.description}".strip())
        _warn_of_unknown_roles(words, out)
        if not is_english(words.language):
            _show_translation(name, words, out)
    else:
        rules = ruleset.load_ruleset(located)
        show_ruleset(rules, out)
        out.print(f"{name}: a good ruleset.")


def _kind(path: Path) -> str:
    """By its keys, and those of what it extends."""
    root = read_yaml(path, Problems())
    own = set(map(as_id, root.value)) if isinstance(root.value, dict) else set()
    is_with_roles = path.resolve().parent.name == library.FOLDER and not own & _NOT_A_ROLE
    if is_with_roles or (own & _ONLY_A_ROLE and not own & _NOT_A_ROLE):
        return "role"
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
    is_ruleset = keys & {"setups", "rules", "timers", "pools"} or not keys & theme_keys
    return "ruleset" if is_ruleset else "theme"


def _show_role(path: Path, out: Console) -> None:
    words, roles = theme.load_theme(theme.DEFAULT), library.load_role_file(path)
    book = book_of((*words.book.roles.values(), *roles), words.book.stock)
    narrator = Narrator(replace(words, book=book))
    for role in (role for role in roles if role.id == as_id(path.stem)):
        out.print("\n".join(in_words(narrator, role)))
        for doubt in role_doubts(role):
            out.print(f"warning: {doubt}", style="yellow")


def _warn_of_unknown_roles(words: Theme, out: Console) -> None:
    """They may be an admin's own, or misspelt."""
    worded = {key.split(".")[1] for key in words.admins_keys if key.startswith("roles.")}
    for role in sorted(worded - words.book.roles.keys()):
        close = nearest(role, words.book.roles, cutoff=0.8)
        hint = f"Did you mean '{close}'?" if close else "Its lines count only if a ruleset has it."
        out.print(f"warning: '{role}' is no shipped role. {hint}", style="yellow")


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
