"""`wolfbot check`: validates any file that people write, and shows what it means."""

import os
from argparse import SUPPRESS, ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from rich.console import Console

from wolfbot.cli.roles import in_words
from wolfbot.cli.ruleset_summary import show_ruleset, warn
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import book_of
from wolfbot.files import lookup, ruleset, theme, translation
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config import load_config
from wolfbot.files.config_warnings import config_warnings
from wolfbot.files.kind import kind_of
from wolfbot.files.package import RULESETS, THEMES
from wolfbot.files.problems import BadInput, Problems
from wolfbot.files.role_file import load_role_file
from wolfbot.files.roles.warnings import role_warnings
from wolfbot.files.script import load_script
from wolfbot.files.theme_warnings import shared_names, theme_warnings
from wolfbot.narration.language import is_english
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.text import as_id, counted


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a file, a folder, or a built-in's name"
    )
    parser.add_argument(
        "--missing",
        action="store_true",
        help="print what a translation lacks, to fill in",
    )
    # So that `check --config bot.toml` works, as it does for the other commands.
    parser.add_argument("--config", action="store_true", help=SUPPRESS)


def run(args: Namespace) -> int:
    if args.missing:
        _print_missing(args.files)
        return 0
    # Without markup, what a file says is printed as it stands.
    out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    complaints = []
    for name in (file for given in args.files for file in _files_in(given)):
        try:
            _check(name, out)
        except BadInput as error:
            complaints.append(str(error))
    if complaints:
        raise BadInput("\n".join(complaints))
    return 0


def _files_in(name: str) -> list[str]:
    """A folder stands for its YAML files, unless a built-in has its name."""
    is_built_in = as_id(name) in lookup.named_files([RULESETS, THEMES])
    files = {} if is_built_in or not os.path.isdir(name) else lookup.named_files([Path(name)])
    return [str(path) for path in files.values()] or [name]


def _check(name: str, out: Console) -> None:
    if name.lower().endswith(".toml"):
        _check_config(Path(name), out)
        return
    path = Path(name)
    if not path.is_file():
        path = lookup.find(name, "ruleset or theme", [RULESETS, THEMES], Path())
    kind, located = kind_of(path), str(path if lookup.is_path(str(path)) else path.absolute())
    if kind == "script":
        out.print(f"{name}: a good script, with {counted(len(load_script(path).moves), 'move')}.")
    elif kind == "role":
        _show_role(path, out)
        out.print(f"{name}: a good role. Name it in a row of a ruleset to deal it.")
    elif kind == "theme":
        words = theme.load_theme(located)
        out.print(f"{name}: a good theme. {words.description}".strip())
        warn(out, theme_warnings(words))
        if not is_english(words.language):
            _show_translation(name, words, out)
    else:
        problems = Problems()
        rules, library = ruleset.load_with_library(located, problems)
        show_ruleset(rules, library.of_a_shipped_set(rules.roles), out)
        for note in dict.fromkeys(problems.notes):
            out.print(f"note: {note}")
        out.print(f"{name}: a good ruleset.")


def _show_role(path: Path, out: Console) -> None:
    words, own = theme.load_theme(theme.DEFAULT), load_role_file(path)
    book = book_of((*words.book.roles.values(), *own.roles.values()), own.stock)
    narrator, role = Narrator(replace(words, book=book)), book[RoleId(as_id(path.stem))]
    out.print("\n".join(in_words(narrator, role)))
    warn(out, [*role_warnings(role, book), *shared_names(narrator.theme)])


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
        mend = "Add its language, like 'language: de'."
        raise BadInput(f"{names[0]}: this theme is in English, so nothing is missing. {mend}")
    print("\n".join(translation.file_to_fill_in(words, names[0])))


def _check_config(path: Path, out: Console) -> None:
    from wolfbot.irc.connecting.tls import tls_context  # ssl is slow to import

    config = load_config(path, to_connect=False)
    catalogue = Catalogue(config)
    if server := config.server:
        tls_context(config)
        (host, port), how = server.address, "with" if server.tls else "without"
        out.print(f"{server.nick} connects to {host}:{port}, {how} TLS.")
    if web := config.web:
        link = web.link(config.channels[0].name)
        out.print(f"It listens on {web.listen}, and browsers play at {link}")
    for channel in config.channels:
        names = map(as_id, channel.rotation or [channel.ruleset])
        played = " or ".join(catalogue.rulesets.outline(name).name for name in names)
        out.print(f"{channel.name} plays {played}, and waits {channel.lobby_wait:g} s to start.")
    login = config.login
    out.print(f"It logs in as {login.account}, by {login.method}." if login else "It has no login.")
    out.print(f"Admins: {', '.join(config.bot.admins) or 'none'}.")
    if server and server.password and not login:
        out.print("It sends a server password. An account's password belongs under [login].")
    is_new = "" if os.path.exists(config.bot.database) else ", which does not exist yet"
    out.print(f"Its database is {config.bot.database}{is_new}.")
    warn(out, config_warnings(config))
    out.print(f"{path}: a good config.")
