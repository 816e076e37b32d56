"""Help on any command, role or ruleset, on the spot."""

from wolfbot.commands import COMMANDS
from wolfbot.engine.roles import ABILITIES, ROLES
from wolfbot.table.commands.request import Request
from wolfbot.text import as_id, nearest, shorten

_GUIDES = {
    "commands": "overview",
    "me": "overview",
    "rules": "rules",
    "day": "day",
    "night": "night",
    "admin": "admin",
}


def explain(request: Request) -> None:
    narrator, rulesets = request.table.narrator, request.table.catalogue.rulesets
    say, theme = narrator.say, narrator.theme
    commands = {word: COMMANDS[name] for word, name in theme.aliases.items()} | COMMANDS
    topics = [
        *_GUIDES,
        *commands,
        *theme.role_names,
        *(name for name in rulesets if "/" not in name),
    ]

    first = request.word().strip("!?.,") or request.command.word.replace("help", "commands")
    two_words = as_id(f"{first} {request.word(1)}".rstrip("?."))
    topic = two_words if two_words in topics else as_id(first)
    if topic in _GUIDES:
        request.reply(say(f"help.{_GUIDES[topic]}"))
    elif topic == "roles":
        request.reply(say("help.roles", names=", ".join(map(narrator.title, ROLES))))
    elif topic in theme.role_names:
        request.reply(say(f"roles.{theme.role_names[topic]}.help"))
    elif topic in commands:
        name = commands[topic].name
        users = [role for role, ability in ABILITIES.items() if ability.verb == name]
        aliases = [word for word, spec in commands.items() if spec.name == name != word]
        request.reply(
            *([say(f"roles.{role}.help") for role in users] or [say(f"help.{name}")]),
            say("help.aliases", words=", ".join(aliases)) if aliases else "",
        )
    elif topic in topics:
        request.reply(f"{rulesets[topic].name}:", rulesets[topic].description)
    elif close := nearest(topic, topics):
        request.reply(say("help.near", word=shorten(first), topic=close.replace("_", " ")))
    else:
        request.reply(say("help.unknown", word=shorten(first)))
