"""`wolfbot play`: the same table in the terminal, with no server."""

import asyncio
import logging
import secrets
from argparse import ArgumentParser, Namespace

from msgspec.structs import replace

from wolfbot.cli.level import add_level
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.problems import BadInput, quoted
from wolfbot.files.ruleset import load_ruleset
from wolfbot.files.theme import DEFAULT, load_theme
from wolfbot.narration.theme import Theme
from wolfbot.settings import ChannelSettings
from wolfbot.stopping import until_signalled
from wolfbot.store.store import Store
from wolfbot.table.flow.alone import seed_dealing
from wolfbot.table.flow.lobby import size_range
from wolfbot.table.person import Person
from wolfbot.terminal import console
from wolfbot.terminal.game_after_game import GameAfterGame
from wolfbot.terminal.local_game import LocalGame
from wolfbot.terminal.own_records import own_store
from wolfbot.terminal.routing import own_name
from wolfbot.text import as_id, nearest, spans

USUAL_PLAYERS = 9  # odd, so that the first day has a night behind it to talk about
# These pauses hide what other people are doing. Alone, they are only a wait.
SOLO_NIGHT_MIN = 4.0
SOLO_GALLOWS = 10.0


def configure_table(parser: ArgumentParser) -> None:
    parser.add_argument("--ruleset", default="pure", metavar="R", help="a name or a path")
    parser.add_argument("--players", type=int, metavar="N", help=f"default {USUAL_PLAYERS}")
    parser.add_argument("--theme", default=DEFAULT, metavar="T", help="a name or a path")
    add_level(parser)
    parser.add_argument("--role", metavar="ROLE", help="the role that you would like")


def configure(parser: ArgumentParser) -> None:
    configure_table(parser)
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed deals the same cards")
    parser.add_argument("--watch", action="store_true", help="computers only, with no waiting")


def table_size(ruleset: Ruleset, asked: int | None) -> int:
    if asked is None:
        return ruleset.nearest_size(USUAL_PLAYERS)
    if ruleset.row_for(asked) is None:
        raise BadInput(f"--players: {ruleset.name} seats {size_range(ruleset)}, not {asked}.")
    return asked


def wanted_role(args: Namespace, ruleset: Ruleset, players: int, theme: Theme) -> RoleId | None:
    if args.role is None:
        return None
    known = theme.for_ruleset(ruleset)
    role = known.role_called(args.role)
    if role is None and (close := nearest(as_id(args.role), known.role_names)):
        raise BadInput(f"--role: there is no role {quoted(args.role)}. Did you mean {close}?")
    if role is None:
        raise BadInput(
            f"--role: {ruleset.name} has no role called {quoted(args.role)}. To play a role of your"
            " own, name it in a row of a ruleset, and give that file as --ruleset."
        )
    if seed_dealing(role, Seat(0), ruleset, players, 0) is None:
        raise BadInput(
            f"--role: {ruleset.name} deals no {quoted(args.role)} to {players} players."
            f" {_where_dealt(role, ruleset)}"
        )
    return role


def _where_dealt(role: RoleId, ruleset: Ruleset) -> str:
    sizes = [
        size
        for row in ruleset.setups
        if role in replace(ruleset, setups=(row,)).dealable_roles
        for size in row.players.each()
        if seed_dealing(role, Seat(0), ruleset, size, 0) is not None
    ]
    if sizes:
        return f"For that role, set --players to {' or '.join(spans(sizes))}."
    built_in = Catalogue().rulesets
    if others := sorted(each.name for each in built_in.values() if role in each.dealable_roles):
        return f"For that role, set --ruleset to {' or '.join(others)}."
    return "No built-in ruleset deals that role."


def run(args: Namespace) -> int:
    ruleset = load_ruleset(args.ruleset)
    players = table_size(ruleset, args.players)
    catalogue = Catalogue()
    catalogue.themes[as_id(args.theme)] = load_theme(args.theme)
    seed = secrets.randbits(40) if args.seed is None else args.seed

    theme = catalogue.theme(args.theme)
    settings = ChannelSettings(
        theme.say("terminal.place", {}), theme=args.theme, computer_level=args.level, warnings=False
    )

    if args.watch:
        if args.role is not None:
            raise BadInput("--role: with --watch you have no seat. Leave out one of them.")
        game = LocalGame(catalogue, settings, Store(), None)
        game.deal(ruleset, players, seed)
        game.watch()
        console.note(theme, "same_again", flags=f"--seed {seed}")
        return 0

    role = wanted_role(args, ruleset, players, theme)
    logging.basicConfig(level=logging.ERROR)
    console.note(theme, "welcome")
    with own_store(catalogue, theme) as store:
        game = LocalGame(catalogue, settings, store, Person("player", own_name()))
        games = GameAfterGame(game, _for_one_person(ruleset), players, seed, role)
        asyncio.run(until_signalled(games.play()))
        games.say_goodbye()
    return 0


def _for_one_person(ruleset: Ruleset) -> Ruleset:
    timers = ruleset.timers
    night_min, gallows = min(timers.night_min, SOLO_NIGHT_MIN), min(timers.gallows, SOLO_GALLOWS)
    return replace(ruleset, timers=replace(timers, night_min=night_min, gallows=gallows))
