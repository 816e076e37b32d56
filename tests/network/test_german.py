"""A whole game in German, on a server that allows umlauts in nicks."""

import re
from functools import partial

from tests.harness import Inspircd
from wolfbot.files.theme import load_theme

from . import phrases
from .party import BOT, Party, ask, house_config, house_files

says = partial(phrases.says, theme=load_theme("de"))

# By byte: ASCII's letters and digits, and what UTF-8 makes of an umlaut.
UMLAUTS = """
<codepage name="ascii">
<cpchars begin="65" end="125" front="yes">
<cpchars begin="48" end="57">
<cpchars begin="128" end="195" front="yes">
""" + "".join(f'<cpcase upper="{code}" lower="{code + 32}">' for code in range(65, 91))
TYPED = {"Jörg": "joerg", "Käthe": "kathe", "Özlem": "özlem", "Günther": "GÜN"}
ONE_WOLF = {
    "setups": [{"players": 5, "wolves": 1, "roles": ["seer"]}],
    "rules": {"first_phase": "day", "confirm": True},
}


def test_four_people_and_a_computer_play_in_german(start_bot, closing):
    server = closing(Inspircd(modules=["codepage"], extra_config=UMLAUTS))
    host, *people = server.clients(["host", *TYPED])
    party = Party(server, host, people)
    start_bot(house_config(server, {"theme": "de"}), files=house_files(**ONE_WOLF))
    party.op_bot()

    for person, word in zip(people, ["!mitspielen", "!m", "!j", "!join"], strict=True):
        party.say(person, word, f"{person.nick} ist dabei")
    computer = re.search(r"\w+\.bot", party.say(people[0], "!auffuellen 5", r"\.bot").plain)[0]
    party.say(people[0], "!los", says("day_began.call"))
    cards = {
        re.search(r"Du bist \w+ (\w+)\.", p.hear("Du bist", target=p.nick).plain)[1]: p
        for p in people
    }
    wolf, seer = cards.get("Werwolf"), cards.get("Seherin")
    culprit = wolf.nick if wolf else computer
    party.expect(voiced=people, moderated=True)

    answers = (f"remarked.{topic}" for topic in ("told_role", "plain_role", "keeps_role"))
    question = f"{computer.removesuffix('.bot')}, welche Rolle hast du?"
    party.say(people[0], question, says(*answers, player=computer, asker="Jörg"))
    party.say(people[1], "!behaupte Dorfbewohnerin", "Käthe behauptet, ein Dorfbewohner zu sein")
    for person in people[:3]:
        person.say(party.name, "!enthaltung")
    party.hear(says("night_fell.actors"))

    if seer:
        ask(seer, f"sieh {culprit}", says("asked"))
        ask(seer, "j", says("roles.seer.chosen", target=culprit))
    if wolf:
        ask(wolf, f"töte {computer}", says("asked"))
        ask(wolf, "Ja", says("roles.werewolf.chosen", target=computer))
    alive = party.skip(says("day_began.call")).plain.partition("Am Leben")[2]
    living = [person for person in people if person.nick in alive]
    party.expect(voiced=living, moderated=True)
    if seer in living:
        seer.hear(f"{re.escape(culprit)} ist ein Werwolf", sender=BOT, target=seer.nick)

    for person in (each for each in living if each is not wolf):
        person.say(party.name, f"!stimme gegen {TYPED.get(culprit, culprit)}")
    party.hear("Das Dorf gewinnt!")
    party.expect(voiced=[], moderated=False)
