"""Help on any command, role or ruleset, on the spot."""

from dataclasses import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.role import ALONE
from wolfbot.engine.phases import night
from wolfbot.engine.view import View, view
from wolfbot.files import translation
from wolfbot.narration.language import is_english
from wolfbot.narration.options import meant_option
from wolfbot.table.commands.request import Request
from wolfbot.table.flow.nudges import what_is_awaited
from wolfbot.table.flow.rule_lines import help_on
from wolfbot.table.words import Quoted, Voice, Words, join, say, series, team_name, title
from wolfbot.text import as_id, nearest, respelt, shorten

GUIDES = {
    "commands": "overview",
    "rules": "rules",
    "day": "day",
    "night": "night",
    "admin": "admin",
}
# An admin's role or verb of the same name wins.
TERMS = ("now", "talk", "clues", "card", "finding", "lobby")


def explain(request: Request) -> None:
    rulesets = request.table.catalogue.rulesets
    theme = request.table.narrator.theme
    commands, roles = theme.vocabulary, _roles(request)
    topics = [*GUIDES, *commands, *roles, *request.table.next_game.on_offer()]

    if request.word().casefold() in ("the", "a", "an") and request.word(1):
        request = replace(request, command=replace(request.command, args=request.command.args[1:]))
    first = request.word().strip("!?.,").removeprefix(request.table.settings.prefix)
    first = first or meant_option(theme, request.command.word, GUIDES) or "commands"
    two_words = respelt(as_id(f"{first} {request.word(1)}".rstrip("?.")), topics)
    topic = two_words if two_words in topics else respelt(as_id(first), topics)
    if guide := meant_option(theme, topic, GUIDES):
        request.reply(help_on(GUIDES[guide], request.table.current_ruleset()))
    elif topic in commands and commands[topic].name == "roles":
        ruleset = request.table.current_ruleset()
        dealt = [role.id for role in ruleset.roles if role.id in ruleset.dealable_roles]
        listed = dealt if ruleset.words else list(theme.book.roles)
        request.reply(say("help.roles", names=join(*map(title, listed), by=", ")))
    elif topic in roles:
        voice, role = roles[topic]
        request.reply(Quoted(voice, say(f"roles.{role}.help")))
    elif topic in commands:
        name = commands[topic].name
        users, ruleset = _users(request, name), request.table.current_ruleset()
        named = name if is_english(theme.language) else theme.word_for(name)
        aliases = [word for word, spec in commands.items() if spec.name == name and word != named]
        request.reply(
            *([say(f"roles.{role}.help") for role in users] or [help_on(name, ruleset)]),
            say("help.aliases", words=", ".join(aliases)) if aliases else "",
        )
    elif topic in topics:
        outline = rulesets.outline(topic)
        request.reply(f"{outline.name}:", translation.describe(outline, theme))
    elif (term := meant_option(theme, topic, TERMS)) == "now":
        _say_what_to_do(request)
    elif term:
        request.reply(say(f"help.terms.{term}"))
    elif team := _team_called(request, topic):
        request.reply(team)
    elif close := nearest(topic, topics):
        request.reply(say("help.near", word=shorten(first), topic=close.replace("_", " ")))
    else:
        request.reply(say("help.unknown", word=shorten(first)))


def _team_called(request: Request, typed: str) -> Words:
    """Lists the roles that the ruleset may deal on that team."""
    ruleset, narrator = request.table.current_ruleset(), request.table.narrator
    dealt = [role for role in ruleset.roles if role.id in ruleset.dealable_roles and not role.trait]
    for team in dict.fromkeys(role.team for role in dealt if role.team != ALONE):
        if typed in (team, *narrator.team(team).casefold().split()[1:]):
            names = series(title(role.id) for role in dealt if role.team == team)
            return say("help.team", team=team_name(team), names=names)
    return ""


def _say_what_to_do(request: Request) -> None:
    """Only the answer at night depends on the card, so that one is always private."""
    table = request.table
    game, seat = table.game, table.seats.seat_of(request.person.id)
    if game is None:
        request.reply(say("help.now.join" if seat is None else "cannot.not_begun"))
    elif seat is None:
        request.reply(say("cannot.not_playing"))
    elif game.state.has_last_move(seat):
        request.reply(what_is_awaited(table, request.person), private=True)
    elif seat not in game.state.alive:
        request.reply(say("refused.you_are_dead"))
    elif game.state.phase == "night":
        idle = "nudge.pass" if night.is_awaited(game.state, seat) else "help.now.wait"
        awaited = what_is_awaited(table, request.person)
        if awaited and _needs_a_name(view(game.state, seat)):
            awaited = say("help.now.act", prompt=awaited)
        request.reply(awaited or say(idle), private=True)
    else:
        request.reply(say("help.now.day" if game.state.phase == "day" else "refused.verdict_final"))


def _needs_a_name(seen: View) -> bool:
    has_target = any(each.power.ability.targets for each in seen.unused_options())
    return not seen.questions and (has_target or seen.may_suspect)


def _roles(request: Request) -> dict[str, tuple[Voice, RoleId]]:
    """The roles of this table and of every other ruleset, by each of their names."""
    table, rulesets = request.table, request.table.catalogue.rulesets
    voices = (*map(table.voice_about, rulesets.loaded), table.voice)
    taken = {*rulesets, *table.narrator.theme.vocabulary}  # and so mean a ruleset or a command
    unloaded = {
        role: (table.voice_about(name), RoleId(role))
        for role, name in rulesets.unusual_roles().items()
        if role not in taken
    }
    return unloaded | {
        name: (voice, role)
        for voice in voices
        for name, role in table.wording.narrator(voice).theme.role_names.items()
    }


def _users(request: Request, verb: str) -> list[RoleId]:
    """The roles that have this verb: those of the ruleset in play, if it has any."""
    table, known = request.table, request.table.narrator.theme.book
    ruleset = table.current_ruleset()
    users = [role.id for role in known.roles.values() if any(a.verb == verb for a in role.chosen)]
    users = [known.stock.wolf, *users] if verb == known.pack_kill.verb else users
    return [role for role in users if role in ruleset.dealable_roles] or users
