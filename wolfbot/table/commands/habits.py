"""What regulars of other bots type, where another name for a command is not enough."""

from dataclasses import replace

from wolfbot.commands import COMMANDS
from wolfbot.engine.effects import EFFECTS
from wolfbot.reading.names import fold
from wolfbot.table.commands import choices
from wolfbot.table.commands.request import Request


def as_meant(request: Request) -> Request:
    table, command = request.table, request.command
    if command.spec not in COMMANDS.values():
        return request
    name, args = command.name, command.args
    if name == "vote" and not table.game and args and not _names_a_person(request):
        name = "ruleset"
    elif name == "stats" and not args and command.word == "gamestats":
        args = (table.game.state.ruleset.name if table.game else table.next_ruleset_id(),)
    elif name == "stats" and not args and table.game and command.word != "playerstats":
        name = "status"
    elif name == "warn" and not request.is_admin:
        name = "warnings"
    elif name in ("role", "roles") and table.narrator.theme.role_called(" ".join(args)):
        name = name if choices.named_ruleset(request) and name == "roles" else "help"
    elif name in ("yes", "no") and not table.game and table.seat_of(request.person.id) is None:
        name = COMMANDS.get(command.word, COMMANDS[name]).name  # a theme's `j` is still `join` here
    return replace(request, command=replace(command, spec=COMMANDS[name], args=args))


def _names_a_person(request: Request) -> bool:
    """Between games, a vote for anything else is meant for a ruleset."""
    names = (*request.table.narrator.names, *(each.nick for each in request.table.onlookers()))
    return not choices.named_ruleset(request) and fold(request.nick()) in map(fold, names)


def name_the_finders(request: Request) -> None:
    """Answers `id` and `observe`, by the ruleset and never by the deal."""
    table, narrator = request.table, request.table.narrator
    ruleset = table.game.state.ruleset if table.game else table.next_ruleset()
    verbs = dict.fromkeys(
        narrator.theme.word_for(ability.verb)
        for role in ruleset.roles
        if role.id in ruleset.dealable_roles
        for ability in role.chosen
        if any("find" in EFFECTS[effect.name].stages for effect in ability.do)
    )
    key = "typing.finders" if verbs else "typing.no_finders"
    request.reply(narrator.say(key, verbs=narrator.series(verbs, "or")), private=True)
