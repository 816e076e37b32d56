"""The lines for rulesets whose roles are not ours: complete, and said only while they are true."""

import re
from random import Random

import pytest

from tests.support.random_play import play
from wolfbot.commands import parse
from wolfbot.engine import game
from wolfbot.engine.effects.tell import Told
from wolfbot.engine.events import Prompted
from wolfbot.files import shipped
from wolfbot.files.problems import BadInput
from wolfbot.files.ruleset import load_ruleset
from wolfbot.files.theme import load_theme
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import PLACEHOLDER

THEMES = {name: load_theme(name) for name in ("default", "de", "es")}
NAMES = [f"p{seat}" for seat in range(24)]
ONE_LINE = 300  # bytes, which leaves room for the sender and the recipient


def narrator_for(ruleset, theme=THEMES["default"]):
    return Narrator(theme.for_ruleset(ruleset), NAMES)


@pytest.fixture
def changed(tmp_path):
    def load(text):
        (tmp_path / "own.yaml").write_text(f"extends: lykos\n{text}")
        return load_ruleset(str(tmp_path / "own.yaml"))

    return load


def faults_of(ruleset, theme):
    narrator = narrator_for(ruleset, theme)
    theme = narrator.theme

    def is_worded(key):
        return key in theme.family_keys and theme.translated[key] == theme.language

    drawn = {role for pool in ruleset.pools for role in pool.roles}
    for role in (each for each in ruleset.roles if each.is_custom):
        for effect in (e for ability in role.abilities for e in ability.effects if e.text):
            line = theme.wordings.get(f"told.{effect.labels[0]}", [""])[0]
            gaps = [{found[1] for found in PLACEHOLDER.finditer(t)} for t in (line, effect.text)]
            if (line or theme.language != "en") and (not line or gaps[0] != gaps[1]):
                yield f"told.{effect.labels[0]}: {effect.text}"
        if role.secret and not role.on_card and role.id not in drawn:
            continue  # nobody hears of it
        lines = [f"{a.verb}.{end}" for a in role.chosen for end in ("prompt", "chosen", "deed")]
        yield from (k for e in ("does", *lines) if not is_worded(k := f"roles.{role.id}.{e}"))
        card = narrator.say(f"roles.{role.id}.card")
        typed = {parse(word, theme.vocabulary).name for word in re.findall(r"\w+", card)}
        if len(card.encode()) > ONE_LINE or {a.verb for a in role.chosen} - typed:
            yield card


def test_every_role_of_every_family_has_its_lines_and_a_short_card_that_says_what_to_type():
    rulesets = [each for each in map(shipped.ruleset, shipped.files()) if each.words]
    assert len(rulesets) >= 20
    assert {f for r in rulesets for t in THEMES.values() for f in faults_of(r, t)} == set()


@pytest.mark.parametrize("name", ["lykos", "aleatoire", "mudkip", "drunkfire", "hollow", "aiwolf"])
def test_random_games_narrate_in_full(name):
    ruleset = shipped.ruleset(name)
    state, events = game.start(ruleset, ruleset.sizes()[-1], 1)
    events += [event for step in play(state, Random(1)) for event in step.events]
    for theme in THEMES.values():
        for text in map(narrator_for(ruleset, theme).tell, events):
            assert text and not re.search(r"[{}_]|\bNone\b|  ", text), text


def test_two_roles_of_one_id_are_worded_apart():
    ours, theirs = (narrator_for(shipped.ruleset(n), THEMES["de"]) for n in ("doctor", "lykos"))
    assert (ours.title("hunter"), theirs.title("hunter")) == ("Wolfsjäger", "Jäger")
    assert "jage NAME" in ours.say("roles.hunter.card")
    assert "töte NAME" in theirs.say("roles.hunter.card")


def test_a_role_that_thinks_it_is_another_has_that_card_but_its_own_help():
    say = narrator_for(shipped.ruleset("aleatoire")).say
    assert say("roles.amnesiac.card") == say("roles.villager.card")
    assert "night 3" in say("roles.amnesiac.help")


def test_a_shaman_is_told_what_his_totem_does_and_an_angry_pack_to_name_two():
    tell = narrator_for(shipped.ruleset("lykos")).tell
    totem = tell(Prompted((0,), ("shaman",), ("give",), ("influence_totem",)))
    assert "Influence Totem" in totem and "counts twice" in totem
    calm, angry = (tell(Prompted((0,), ("wolf",), ("kill",), (), (n,))) for n in (0, 1))
    assert calm.endswith("kill NAME.") and angry.endswith("kill NAME NAME.")


@pytest.mark.parametrize(
    ("change", "role", "ending"),
    [
        (
            "hunter: {extends: hunter, abilities: [{verb: kill, do: attack}]}",
            "hunter",
            "village. At night you may reply kill NAME: you attack them.",
        ),
        (
            "harlot: {extends: harlot, seems: wolf}",
            "harlot",
            "is a wolf.” In this game: Whoever inspects you takes you for a Wolf.",
        ),
        (
            "alpha_wolf: {extends: wolf}",
            "alpha_wolf",
            "This does not hold here: “bite NAME.” Other details may differ here.",
        ),
        (
            "angels_ward: {extends: angels_ward, until: end}",
            "guardian_angel",
            "This does not hold here: “It ends at nightfall or if its giver dies.”",
        ),
        (
            "gunner: {trait: true, abilities: [{verb: shoot, do: kill}]}",
            "werekitten",
            "every bullet misses you.” Other details may differ here.",
        ),
        (
            "dire_wolf: {extends: wolf, leads: true}",
            "dire_wolf",
            "Your choice of victim is the pack's. Other details may differ here.",
        ),
    ],
)
def test_a_changed_roles_card_is_short_and_says_what_differs(changed, change, role, ending):
    usual, own = (
        narrator_for(shipped.ruleset("lykos")),
        narrator_for(changed(f"roles: {{{change}}}")),
    )
    card = own.say(f"roles.{role}.card")
    assert card.endswith(ending) and len(card) < 400 and "status" not in card
    assert own.say("roles.shaman.card") == usual.say("roles.shaman.card")


def test_a_changed_team_is_described_afresh(changed):
    say = narrator_for(changed("teams: {wolves: {abilities: [{verb: maul, do: attack}]}}")).say
    assert "maul NAME" in say("roles.wolf.card") and "kill NAME" not in say("roles.wolf.card")


def test_a_command_keeps_its_lines_in_a_changed_role_while_it_does_the_same(changed):
    roles = "harlot: {extends: harlot, seems: wolf}, hag: {abilities: [{verb: hex, do: attack}]}"
    say = narrator_for(changed(f"roles: {{{roles}, wolf: {{extends: wolf, seems: seer}}}}")).say
    assert say("roles.harlot.visit.prompt").startswith("Where will you spend the night?")
    assert say("roles.wolf.kill.prompt", variant=0) == "Choose tonight's victim: kill NAME."
    assert "you attack them" in say("roles.hag.hex.prompt")


def test_a_changed_text_is_said_as_it_is_written(changed):
    tell = "{when: dusk, do: {tell: self, as: missed, say: Oops.}}"
    narrator = narrator_for(changed(f"roles: {{mystic: {{abilities: [{tell}]}}}}"), THEMES["de"])
    assert narrator.tell(Told((0,), "Oops.", "missed")) == "Oops."


def test_an_admins_theme_overrides_and_can_word_a_family_apart(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "roles: {harlot: {card: Ours.}, hunter: {card: Our hunter.}, shaman: {card: A shaman.}}\n"
        "families: {lykos: {roles: {hunter: {does: Once only.}}, aliases: {hand: give}}}"
    )
    theme = load_theme(str(tmp_path / "own.yaml"))
    ours, theirs = (narrator_for(shipped.ruleset(name), theme) for name in ("doctor", "lykos"))
    assert theirs.say("roles.shaman.card") == "A shaman."
    assert theirs.say("roles.harlot.card").startswith("You are the Harlot.")
    assert theirs.say("roles.hunter.card") == "You are the Hunter. Once only."
    assert ours.say("roles.hunter.card") == "Our hunter."
    assert theirs.theme.vocabulary["hand"].name == "give"


def test_words_must_name_a_shipped_ruleset(changed):
    with pytest.raises(BadInput, match="no shipped ruleset is named 'lycos'"):
        changed("words: lycos")
