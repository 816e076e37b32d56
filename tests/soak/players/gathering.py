"""Takes one game from an empty channel to its deal. What is not acknowledged is typed again."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from tests.soak.players.guest import Guest
from tests.soak.players.player import Player
from tests.soak.players.watcher import Watcher
from tests.soak.story import Move, Story
from tests.soak.waiting import insist


@dataclass(frozen=True)
class Sitting:
    players: Sequence[Player]  # the first one starts the game
    others: Sequence[Player]
    guests: Sequence[Guest]
    fill_to: int | None


async def gather(story: Story, sitting: Sitting, watcher: Watcher, chance: random.Random) -> None:
    channel, (host, *joiners) = watcher.channel, sitting.players

    async def command(text: str, answer: str) -> None:
        story.keys_heard.discard(answer)  # a bystander's question may have had the same answer
        await insist(lambda: host.say(channel, text), lambda: answer in story.keys_heard)

    def join() -> None:
        seated = watcher.voiced()
        for player in sitting.players:
            if player.name not in seated:
                player.say(channel, chance.choice(["!join", "!j", "!JOIN me in"]))
        for player in sitting.others:  # the queue may have brought him
            if player.name in seated:
                player.say(channel, "!leave")

    def have_joined() -> bool:
        joined = {move.seat for move in story.moves if move.acknowledged_at} | watcher.voiced()
        return all(each.name in joined for each in joiners) and all(
            each.is_in_lobby for each in sitting.guests
        )

    def start() -> None:
        join()
        if sitting.fill_to and (story.left_lobby or "cannot.no_setup" in story.keys_heard):
            host.say(channel, f"!fill {sitting.fill_to}")
        host.say(channel, "!start")

    # What is chosen without a seat lasts only as long as the bot's connection.
    await insist(lambda: host.say(channel, "!join"), lambda: host.name in watcher.voiced())
    await command(f"!set theme {story.stamp}", "lobby.set")
    await command(f"!ruleset {story.ruleset.name}", "lobby.ruleset")
    story.moves += [
        Move(each.name, "join", (), story.phase) for each in (*joiners, *sitting.guests)
    ]
    for guest in sitting.guests:
        guest.wants_seat = True
    for player in sitting.others:
        if player.name in story.banned:
            player.say(channel, "!join")
    await insist(join, have_joined)
    for guest in sitting.guests:
        guest.wants_seat = None
    if sitting.fill_to:
        await command(f"!fill {sitting.fill_to}", "lobby.filled")
    await insist(start, lambda: story.phase.name != "lobby")
