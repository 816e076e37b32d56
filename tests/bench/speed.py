"""Speed and memory with 17 players in `blind`, at each server's stock throttle."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.harness import Bot, Client, Line, Proxy
from tests.network.party import BOT, CHANNEL, Party, house_config, house_files, nicks, whispers
from tests.network.phrases import CARD, NIGHT, PROMPT, TIME_LEFT, VILLAGE_WINS

from .plain_socket import modes_and_cards, time_to_send
from .strict_servers import SERVERS, Setting

PLAYERS = 17
REST = 14  # seconds without a line, after which every server allows a whole burst again
KEEP_ALIVE = 8
GALLOWS = 20
ASKERS = 30
TICK = 2  # seconds; hybrid lets two held lines through this often, and the others' ticks divide it
OVER_A_BURST = 12  # lines

JOINS = "17 joins within a second, until all have voice (s)"
TRICKLE = "joins 1.2 s apart, the last until his voice (s)"
DEAL = "!start until the last card (s)"
PLAIN = "the same modes and cards from a plain socket (s)"
BEHIND = "the bot, behind the plain socket (s)"
DAWN = "dawn until all have voice (s)"
VOTES = "first of 17 votes until night, less the pause (s)"
PROMPTS = "nightfall until the last prompt (s)"
ANSWER = "a command during the deal, until its answer (s)"
PESTERED = f"!start until the last card, with {ASKERS} askers (s)"
IDLE, AFTER = "memory, idle (MB)", "memory, after a game (MB)"
TARGETS: dict[str, dict[str, float]] = {
    DEAL: {},
    PLAIN: {},
    BEHIND: dict.fromkeys(SERVERS, 1.5),
    PROMPTS: {},
    ANSWER: {"InspIRCd": 2},
    PESTERED: {},
    JOINS: {"InspIRCd": 3},
    TRICKLE: {},
    DAWN: {},
    VOTES: {"InspIRCd": 3},
    IDLE: {"InspIRCd": 45},
    AFTER: {"InspIRCd": 55},
}

Figures = dict[str, float]


@contextmanager
def staged(setting: Setting) -> Iterator[tuple[Party, Proxy]]:
    with setting() as (server, proxy), TemporaryDirectory() as folder:
        host, *players = server.clients(["host", *nicks(PLAYERS, "player")])
        party = Party(server, host, players)
        files = house_files(extends="blind", timers={"gallows": GALLOWS})
        with Bot(house_config(proxy), Path(folder), files=files) as party.bot:
            party.op_bot()
            party.bot.wait_log("joined")
            yield party, proxy


def _rest(proxy: Proxy) -> float:
    """Returns the time at its end. A lone PING only keeps the connection alive."""
    began = time.monotonic()
    while True:
        pairs = pairwise(list(proxy.lines))
        last = max(b.time for a, b in pairs if b.command != "PING" or b.time - a.time < KEEP_ALIVE)
        if (left := max(began, last) + REST - time.monotonic()) <= 0:
            return time.monotonic()
        time.sleep(left)


def _rest_in_step(party: Party, proxy: Proxy, after_tick: float) -> float:
    """Rests until that long after a tick of the throttle on the proxy's connection.

    Each connection has a tick of its own, and where a deal falls in it is worth up to a whole tick.
    """
    _rest(proxy)  # or the burst would hold up the bot's own lines, which it would take for lag
    since = party.host.mark()
    burst = [Line.parse(f"NOTICE {CHANNEL} :tick {n}".encode()) for n in range(OVER_A_BURST)]
    with proxy.holding(*burst):
        pass
    tick = party.host.wait_for(f":tick {OVER_A_BURST - 1}$", since=since, timeout=60).time
    time.sleep((tick + after_tick - _rest(proxy)) % TICK)
    return time.monotonic()


def _in_turn(players: Sequence[Client], text: str, gap: float) -> float:
    """Returns the time at which the last said it."""
    for player in players:
        time.sleep(gap)
        player.say(CHANNEL, text)
    return time.monotonic()


def _last_mode(party: Party) -> float:
    return [line for line in party.host.lines if line.command == "MODE"][-1].time


def _last_card(party: Party) -> float:
    return max(player.hear(CARD, timeout=90).time for player in party.players)


def first_rounds(party: Party, rest: Callable[[], float]) -> Figures:
    """Up to the second night, for which every role is still alive."""
    rest()
    figures = {IDLE: party.bot.rss_mb()}
    began = _in_turn(party.players, "!join", 1.2)  # any faster, and some servers drop them
    party.expect(voiced=party.players, moderated=False)
    figures[TRICKLE] = _last_mode(party) - began

    party.deal()

    began = rest()
    party.dawn()
    figures[DAWN] = _last_mode(party) - began

    marks, victim = party.marks(), party.villagers[0]
    began, since = rest(), party.host.mark()
    _in_turn(party.players, f"!vote {victim.nick}", 1 / PLAYERS)
    party.alive.remove(victim)
    night = party.hear(NIGHT, since).time
    figures[VOTES] = night - began - GALLOWS
    # Voices are taken first, so the night may begin before it is announced.
    night = min(night, party.host.wait_for(r" MODE \S+ -v", since=since).time)
    rest()
    firsts = [lines[0] for p in party.alive if (lines := p.heard(PROMPT, since=marks[p]))]
    assert len(firsts) > len(party.wolves)
    return figures | {PROMPTS: max(line.time for line in firsts) - night}


def _deal(name: str, run: int) -> Figures:
    with staged(SERVERS[name]) as (party, proxy):
        _in_turn(party.players, "!join", 1.2)
        party.expect(voiced=party.players, moderated=False)
        # A tick can be seen half a second late, so no run starts close to the next.
        rest = partial(_rest_in_step, party, proxy, after_tick=0.2 + run / 2)
        began, since = rest(), len(proxy.lines)
        party.deal()
        took, lines = _last_card(party) - began, modes_and_cards(proxy.lines[since:])
        plain = time_to_send(lines, party, proxy, rest)
        return {DEAL: took, PLAIN: plain, BEHIND: took - plain}


def _game(name: str) -> Figures:
    with staged(SERVERS[name]) as (party, proxy):
        figures = first_rounds(party, partial(_rest, proxy))
        if name not in TARGETS[AFTER]:
            return figures
        party.dawn()
        party.lynch_every_wolf(at_gallows=True)
        party.hear(VILLAGE_WINS)
        return figures | {AFTER: party.bot.rss_mb()}


def _interrupted_deal(name: str, offset: float) -> Figures:
    """Goes on asking while the announcement and the side channels follow the cards."""
    with staged(SERVERS[name]) as (party, proxy):
        began = _rest(proxy)
        _in_turn(party.players, "!join", 1 / PLAYERS)
        party.expect(voiced=party.players, moderated=False)
        figures = {JOINS: _last_mode(party) - began}
        _rest(proxy)
        party.players[0].say(CHANNEL, "!start")
        time.sleep(0.05 + offset)
        asked = {}
        for player in party.players[:6]:
            asked[player] = time.monotonic()
            player.msg(BOT, "time")
            time.sleep(2)
        waits = [p.hear(TIME_LEFT, target=p.nick).time - at for p, at in asked.items()]
        return figures | {ANSWER: max(waits)}


def _pestered_deal(name: str) -> Figures:
    """Each bystander asks once every six seconds, from before the start."""
    with staged(SERVERS[name]) as (party, proxy):
        askers = party.server.clients(nicks(ASKERS, "asker"))
        party.gather()
        _rest(proxy)
        for turn, asker in enumerate(askers * 3):
            asker.msg(BOT, f"help {('vote', 'join', 'seer')[turn // ASKERS]}")
            if turn == 2 * ASKERS:
                began = time.monotonic()
                party.players[0].say(CHANNEL, "!start")
            time.sleep(6 / ASKERS)
        assert any(map(whispers, askers))
        return {PESTERED: _last_card(party) - began}


def main(runs: int = 3) -> None:
    print(f"{PLAYERS} players in blind at stock limits, {runs} runs (about six minutes)")
    jobs = [(name, partial(_deal, name, run)) for run in range(runs) for name in SERVERS]
    jobs += [(name, partial(_game, name)) for name in SERVERS] * runs
    offsets = (TICK * run / runs for run in range(runs))
    jobs += [("InspIRCd", partial(_interrupted_deal, "InspIRCd", each)) for each in offsets]
    jobs += [("InspIRCd", partial(_pestered_deal, "InspIRCd"))] * runs
    found = defaultdict(list)
    with ThreadPoolExecutor(len(jobs)) as pool:
        futures = []
        for name, job in jobs:
            futures.append((name, pool.submit(job)))
            time.sleep(3)  # so that the bots do not all start at once
        for name, future in futures:
            for row, value in future.result().items():
                found[row, name].append(value)
    print(f"{'':72}{'median':>8}{'worst':>8}{'target':>8}")
    for row, targets in TARGETS.items():
        for name in SERVERS:
            if values := found[row, name]:
                target = targets.get(name, "")
                verdict = "  MISSED" if target and max(values) > target else ""
                print(
                    f"{row:54}{name:18}{median(values):8.1f}{max(values):8.1f}{target:>8}{verdict}"
                )
