"""Games with allies, lovers and an admin's own role, played to the end."""

import re

from .party import Party, ask, whispers
from .phrases import CARD, DAY, ROLE_IDS, VILLAGE_WINS, says


def test_twenty_play_classic_to_the_end(seat, inspircd):
    party = seat(inspircd, 20, ruleset={"extends": "classic"}).begin()
    (cupid,), (traitor,), (seer,), (cursed,) = map(
        party.living, ("cupid", "traitor", "seer", "cursed")
    )
    pack = [each for each in party.alive if party.roles[each] in ("werewolf", "hag", "werekitten")]
    lovers = party.villagers[:2]
    ask(cupid, f"match {lovers[0].nick} {lovers[1].nick}", lovers[1].nick)
    cupid.sync()
    ask(seer, f"see {cursed.nick}", says("roles.seer.chosen"))
    party.choose_victim(lovers[0])
    party.alive.remove(lovers[1])
    party.dawn(lovers[0])
    assert "Werewolf" in seer.hear(says("vision.role", target=cursed.nick), target=seer.nick).plain
    for lover in lovers:
        lover.hear(says("linked"))

    for wolf in pack:
        party.lynch(wolf)
        party.dawn()
    traitor.hear(says("became"), target=traitor.nick)
    party.lynch(traitor)
    # A loner who wants to be the last would keep the game going.
    for killer in party.living("serial_killer"):
        party.dawn()
        party.lynch(killer)
    party.hear(VILLAGE_WINS)
    party.expect(voiced=[], moderated=False)
    for player in party.players:
        assert bool(whispers(player, says("linked"))) == (player in lovers)
        assert bool(whispers(player, says("became"))) == (player is traitor)


def test_a_role_of_five_lines_is_dealt_explained_and_wins_the_game(seat, ngircd):
    roles = {"herbalist": {"abilities": [{"verb": "dose", "do": "kill", "uses": 1}]}}
    setups = [{"players": 5, "wolves": 1, "roles": ["herbalist"]}]
    party: Party = seat(ngircd, 5, ruleset={"roles": roles, "setups": setups})
    party.gather()
    party.players[0].say(party.name, "!start")
    cards = {each: each.hear("You are ", target=each.nick).plain for each in party.players}
    (herbalist,) = [each for each, card in cards.items() if "you may reply dose NAME" in card]
    (wolf,) = [
        each
        for each, card in cards.items()
        if (found := re.search(CARD, card)) and ROLE_IDS[found[1]] == "werewolf"
    ]
    ask(wolf, "help herbalist", "dose NAME")
    ask(herbalist, f"dose {wolf.nick}", f"dose {wolf.nick}")
    party.skip(f"{VILLAGE_WINS}|{DAY}")
    party.hear(VILLAGE_WINS)
    party.expect(voiced=[], moderated=False)
