"""What regulars of other bots type, where another name for a command is not enough."""

from dataclasses import replace

from wolfbot.commands import COMMANDS
from wolfbot.files.typed_cast import is_cast
from wolfbot.reading.arguments import number_in
from wolfbot.reading.names import fold
from wolfbot.table.commands import choices
from wolfbot.table.commands.request import Request
from wolfbot.table.reader import names_at
from wolfbot.table.refusal import Cannot
from wolfbot.table.words import say, series

# lykos's commands that we lack, under the line that says what to do instead.
_MISSING_COMMANDS = {
    "habit.side_chats": ("deadchat", "wolfchat"),
    "habit.role_stats": ("rolestats", "rstats"),
    "habit.preferences": ("notice", "setdisplay", "whoami"),
    "habit.force_player": (
        "fjoin",
        "force",
        "rforce",
        "frole",
        "ftotem",
        "revealroles",
        "fspectate",
    ),
    "habit.warning_points": ("fwarn", "fstasis"),
    "habit.restart": ("fdie", "fbye", "frestart"),
    "habit.admin_levels": ("fflags", "ftemplate"),
    # Not `coin`, `update` and the like, which another bot in the channel may have.
    "habit.nothing_like": ("fsay", "fdo", "fsend", "fpull", "faftergame"),
}
_WARN_SUBCOMMANDS = ("ack", "add", "del", "help", "list", "set", "view")
_PHASES_ENDED_BY = {"fday": ("night",), "fnight": ("day", "gallows")}


def in_our_words(request: Request) -> Request:
    """Comes before the line is judged to be a command or talk."""
    command = request.command
    if command.name == "spectate" and request.word().casefold() in ("deadchat", "wolfchat"):
        if request.word().casefold() == "wolfchat":
            raise Cannot("habit.watch_only_the_dead")
        return replace(request, command=replace(command, args=command.args[1:]))
    if command.name in ("ruleset", "fgame") and choices.cast_in(request):  # none of it is chatter
        return replace(request, command=replace(command, args=(" ".join(command.args),)))
    return request


def refuse_if_missing(word: str) -> None:
    """If a word that is no command here is one of lykos's, says what to do instead."""
    for reason, words in _MISSING_COMMANDS.items():
        if word in words:
            raise Cannot(reason)


def meanings(request: Request) -> list[Request]:
    """The commands of ours that answer it, in order."""
    command = request.command
    if command.spec not in COMMANDS.values():
        return [request]
    if command.name == "stats" and command.word in ("gamestats", "gstats"):
        request = _with_a_ruleset(request)
    specs = (COMMANDS[name] for name in _names_meant(request))
    return [replace(request, command=replace(request.command, spec=spec)) for spec in specs]


def _names_meant(request: Request) -> list[str]:
    table, command = request.table, request.command
    match command.name:
        case "vote" if not command.args and command.word == "v" and table.game:
            return ["votes"]
        case "vote" if command.args and not table.game and not _names_a_person(request):
            return ["ruleset"]
        case "votes" if not command.args and table.record.lobby:
            return ["ruleset"]
        case "stats" if is_about_the_table(request):
            return ["status", "stats"]
        case "warn" if not request.is_admin:
            return ["warnings"]
        case "warn" if request.word() in _WARN_SUBCOMMANDS:
            if not table.bot_wide.last_called(request.word()):
                raise Cannot("habit.warning_points")
        case "skip" if request.is_admin and command.word in _PHASES_ENDED_BY:
            if not table.game or table.game.state.phase not in _PHASES_ENDED_BY[command.word]:
                return ["status"]
        case "help":
            _refuse_help_on_the_missing(request)
        case "role" | "roles" if table.narrator.theme.role_called(" ".join(command.args)):
            if command.name == "role" or not choices.named_ruleset(request):
                return ["help"]
        case "yes" | "no" if not table.game and table.seats.seat_of(request.person.id) is None:
            # A theme's `j` is still `join` here.
            return [COMMANDS.get(command.word, COMMANDS[command.name]).name]
    return [command.name]


def is_about_the_table(request: Request) -> bool:
    """Of `stats`. Alone, it lists the players, and in a game what may be left, as in lykos."""
    is_own = request.command.word in ("playerstats", "pstats", "mystats", "m")
    return request.table.is_open and not request.command.args and not is_own


def _with_a_ruleset(request: Request) -> Request:
    """`gamestats` and `gamestats 8` are about the ruleset in play."""
    table, command = request.table, request.command
    if command.args and number_in(request.word()) is None:
        return request
    is_named = table.game or is_cast(table.next_game.ruleset_id())
    ruleset = table.current_ruleset().name if is_named else table.next_game.ruleset_id()
    return replace(request, command=replace(command, args=(ruleset, *command.args)))


def _refuse_help_on_the_missing(request: Request) -> None:
    theme = request.table.narrator.theme
    word = request.word().lstrip("!").casefold()
    if word not in (*theme.vocabulary, *theme.role_names, *request.table.catalogue.rulesets):
        refuse_if_missing(word)


def _names_a_person(request: Request) -> bool:
    """Between games, a vote for anything else is meant for a ruleset."""
    names = [each.nick for each in request.table.fronts.onlookers()]
    is_seated = names_at(request.table).exact(request.nick()) is not None
    is_here = is_seated or fold(request.nick()) in map(fold, names)
    return is_here and not choices.named_ruleset(request)


def name_the_finders(request: Request) -> None:
    """Answers `id` and `observe`, by the ruleset and never by the deal."""
    table = request.table
    ruleset = table.current_ruleset()
    verbs = dict.fromkeys(
        table.narrator.theme.word_for(ability.verb)
        for role in ruleset.roles
        if role.id in ruleset.dealable_roles
        for ability in role.chosen
        if "finds" in ability.qualities
    )
    key = "typing.finders" if verbs else "typing.no_finders"
    request.reply(say(key, verbs=series(verbs, "or")), private=True)
