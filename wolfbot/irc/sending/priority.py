"""The one scale by which everything that the bot sends is ordered."""

from enum import IntEnum

from wolfbot.table.notice import Kind


class Priority(IntEnum):
    """Lower goes first. Public lines go before prompts and findings. If they went after, their
    delay would tell everyone how many players got a private line."""

    URGENT = 0  # getting into a channel, learning who is who, putting an intruder out
    ANSWER = 1  # to a move, while its player's clock runs
    PUBLIC = 2  # narration and voices
    PROMPT = 3  # and findings
    REPLY = 4  # to a player's question or vote
    CARD = 5
    NOTE = 6  # the rest of a game, and lobbies while a game runs elsewhere
    CHAT = 7
    CHORE = 8  # clearing side channels, and replies to a player who asks much
    SPARE = 9  # bystanders and flooders, who share one small budget


# Where each kind of line starts. `Outbox.priority` lowers it by who caused the line.
OF_KIND: dict[Kind, Priority] = {
    "answer": Priority.ANSWER,
    "narration": Priority.PUBLIC,
    "prompt": Priority.PROMPT,
    "reply": Priority.REPLY,
    "talk": Priority.REPLY,
    "card": Priority.CARD,
    "secret": Priority.NOTE,
    "chat": Priority.CHAT,
    "aside": Priority.SPARE,
}
