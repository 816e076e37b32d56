"""Help on any command, role or ruleset, on the spot."""

from wolfbot.engine.cards import RoleId
from wolfbot.files import translation
from wolfbot.narration.language import is_english
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.options import meant_option
from wolfbot.table.commands.request import Request
from wolfbot.text import as_id, nearest, respelt, shorten

_GUIDES = {
    "commands": "overview",
    "rules": "rules",
    "day": "day",
    "night": "night",
    "admin": "admin",
}


def explain(request: Request) -> None:
    narrator, rulesets = request.table.narrator, request.table.catalogue.rulesets
    say, theme = narrator.say, narrator.theme
    commands, roles = theme.vocabulary, _roles(request)
    topics = [
        *_GUIDES,
        *commands,
        *roles,
        *(name for name in rulesets if "/" not in name),
    ]

    first = request.word().strip("!?.,").removeprefix(request.table.settings.prefix)
    first = first or meant_option(theme, request.command.word, _GUIDES) or "commands"
    two_words = respelt(as_id(f"{first} {request.word(1)}".rstrip("?.")), topics)
    topic = two_words if two_words in topics else respelt(as_id(first), topics)
    if guide := meant_option(theme, topic, _GUIDES):
        request.reply(say(f"help.{_GUIDES[guide]}"))
    elif topic in commands and commands[topic].name == "roles":
        request.reply(say("help.roles", names=", ".join(map(narrator.title, theme.book.roles))))
    elif topic in roles:
        its_narrator, role = roles[topic]
        request.reply(its_narrator.say(f"roles.{role}.help"))
    elif topic in commands:
        name = commands[topic].name
        users = _users(request, name)
        named = name if is_english(theme.language) else theme.word_for(name)
        aliases = [word for word, spec in commands.items() if spec.name == name and word != named]
        request.reply(
            *([say(f"roles.{role}.help") for role in users] or [say(f"help.{name}")]),
            say("help.aliases", words=", ".join(aliases)) if aliases else "",
        )
    elif topic in topics:
        request.reply(f"{rulesets[topic].name}:", translation.describe(rulesets[topic], theme))
    elif close := nearest(topic, topics):
        request.reply(say("help.near", word=shorten(first), topic=close.replace("_", " ")))
    else:
        request.reply(say("help.unknown", word=shorten(first)))


def _roles(request: Request) -> dict[str, tuple[Narrator, RoleId]]:
    """By each name: the roles of this table, and those that only another ruleset has."""
    own = request.table.narrator
    themes = [own.theme.for_ruleset(each) for each in request.table.catalogue.rulesets.values()]
    return {
        name: (Narrator(theme), role)
        for theme in (*themes, own.theme)
        for name, role in theme.role_names.items()
    }


def _users(request: Request, verb: str) -> list[RoleId]:
    """The roles that have this verb: those of the ruleset in play, if it has any."""
    table, known = request.table, request.table.narrator.theme.book
    ruleset = table.game.state.ruleset if table.game else table.next_ruleset()
    users = [role.id for role in known.roles.values() if any(a.verb == verb for a in role.chosen)]
    users = [known.stock.wolf] * (verb == known.pack_kill.verb) + users
    return [role for role in users if role in ruleset.book.roles] or users
