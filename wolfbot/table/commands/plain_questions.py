"""A beginner's questions to the bot, such as "what is a seer?", and the commands that answer."""

import re
from collections.abc import Iterator

from wolfbot.narration.options import meant_option
from wolfbot.narration.theme import Theme
from wolfbot.reading.from_theme import entries
from wolfbot.reading.spelling import parts
from wolfbot.table.commands.help import GUIDES, TERMS
from wolfbot.table.commands.intent import Intent
from wolfbot.text import MAX_LINE, as_id, respelt

_COMMANDS = {
    "join": "help join",
    "rules": "help rules",
    "now": "help now",
    "role": "role",
    "status": "status",
    "claims": "claims",
    "votes": "votes",
    "time": "time",
    "clues": "help clues",
    "abstain": "help abstain",
}
_TOPIC = "TOPIC"
_SENTENCE = re.compile(r"(?:[^.!?]|\.(?=\w))+[.!?]*")  # `ada.bot` ends none
_SENTENCE_END = re.compile(r"[.,:;!?¡¿]")


def command_asked_for(line: str, intent: Intent) -> str | None:
    """Only if a whole clause is one of the theme's questions, since other lines are just talk."""
    theme = intent.theme
    for clause in clauses_of(line):
        for key, command in _COMMANDS.items():
            if is_question(clause, key, theme):
                return command
        for topic in _topics(clause, theme):
            if _has_help(topic, intent):
                return f"help {topic}"
        for topic in _topics(clause.partition(" ")[2], theme):  # `ada what does the hag do`
            if theme.role_called(topic):
                return f"help {topic}"
    return None


def beside_the_question(line: str, intent: Intent) -> str:
    """The other sentences, which may hold a claim or a plan."""
    sentences = _SENTENCE.findall(line[:MAX_LINE])
    return "".join(each for each in sentences if command_asked_for(each, intent) is None)


def clauses_of(line: str) -> list[str]:
    return list(filter(None, map(_plain, _SENTENCE_END.split(line[:MAX_LINE]))))


def is_question(clause: str, key: str, theme: Theme) -> bool:
    return clause in map(_plain, _questions(theme, key))


def _plain(text: str) -> str:
    return " ".join(parts(text))


def _questions(theme: Theme, key: str) -> list[str]:
    return entries(theme.wordings[f"reading.to_bot.{key}"])


def _topics(clause: str, theme: Theme) -> Iterator[str]:
    for question in _questions(theme, "topic"):
        before, _, after = map(_plain, question.partition(_TOPIC))
        if found := re.fullmatch(rf"{re.escape(before)} (.+?) ?{re.escape(after)}", clause):
            yield found[1]


def _has_help(topic: str, intent: Intent) -> bool:
    theme = intent.theme
    return bool(
        respelt(topic, theme.vocabulary) in theme.vocabulary
        or theme.role_called(topic)
        or meant_option(theme, topic, (*GUIDES, *TERMS))
        or as_id(topic) in intent.rulesets
    )
