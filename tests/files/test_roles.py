"""Roles as admins write them."""

import pytest
import yaml

from tests.files.loading import ROWS, assert_refused, complaints, load
from tests.support.random_roles import load as load_roles
from tests.support.random_roles import random_definition
from tests.support.roles import BOOK, ROLES
from wolfbot.files.problems import BadInput
from wolfbot.files.roles.warnings import role_warnings
from wolfbot.files.roles.writing import role_as_written
from wolfbot.files.ruleset import as_written, load_ruleset
from wolfbot.files.script import load_script
from wolfbot.files.theme import load_theme
from wolfbot.narration.narrator import Narrator


def house(role: str, name: str = "own") -> str:
    return f"{ROWS}roles:\n  {name}: {role}\n"


def ability(text: str) -> str:
    return f"{{abilities: [{{{text}}}]}}"


@pytest.mark.parametrize(
    ("role", "cause", "mend"),
    [
        ("{tema: village}", "unknown key 'tema'", "'team'"),
        ("{team: town}", "not an option", "village, wolves, alone"),
        ("{team: mafia}", "not an option", "Did you mean 'wolves'?"),
        ("{seems: innocent}", "unknown role", "Did you mean 'villager'?"),
        ("{description: A baker.}", "unknown key", "Did you mean 'help'?"),
        ("{uses: 1}", "unknown key", "one of a role's 'abilities:'"),
        ("{abilities: [protect]}", "alone is not an ability", "{verb: heal, do: protect}"),
        (ability("verb: a, do: kill, uses: unlimited"), "not a whole number", "leave it out"),
        (ability("verb: a, do: kill, nights: 2"), "not an option", "use 'from'"),
        (ability("verb: a, do: heal"), "unknown effect", "Did you mean 'protect'?"),
        (ability("verb: a, do: inspect side"), "unknown effect", "{inspect: side}"),
        (ability("verb: a, do: ambush"), "which is the default", "Set 'targets: 0'"),
        ("{seems: vilager}", "unknown role 'vilager'", "'villager'"),
        ("{seems: baker}", "unknown role 'baker'", "wolfbot roles"),
        ("{wins: majority}", "unknown filter 'majority'", "'Filters'"),
        ("{abilities: [{verb: jail, do: {give: jailed}}]}", "unknown status", "'status: true'"),
        ("{team: alone}", "no way to win", "Add 'wins'"),
        ("{extends: prince, wins: last}", "for a loner", "team: alone"),
        ("{extends: fool, abilities: [{when: lynched, do: survive}]}", "no way to win", "'uses'"),
        ("{extends: werewolf, team: village}", "member of the pack", "pack: false"),
        ("{extends: own}", "a loop (own -> own)", "Remove"),
        ("{pack: true, abilities: [{verb: kill, do: kill}]}", "has 'kill' already", "another verb"),
        ("{abilities: [{verb: a, do: kill}, {verb: a, do: block}]}", "two abilities", "its own"),
        (ability("verb: vote, do: kill"), "one of the bot's commands", "another word"),
        (ability("verb: Done, do: kill"), "one of the bot's commands", "another word"),
        (ability("verb: heal NAME, do: protect"), "not one word", "no NAME"),
        (ability("do: kill"), "verb: is missing", "'when'"),
        ("{verb: a, do: kill}", "one of its abilities", "abilities: [{verb"),
        (ability("verb: a, do: {kill: self, if: seer}, if: pack"), "beside 'do' too", "Remove"),
        (ability("verb: a"), "'do' is missing", "Add"),
        (ability("verb: a, do: protekt"), "unknown effect 'protekt'", "'protect'"),
        (ability("verb: a, do: exhume"), "unknown effect 'exhume'", "Use one of"),
        (ability("verb: a, do: {kill: self, protect: self}"), "2 effects", "its own braces"),
        (ability("verb: a, do: {kill: self, uses: 1}"), "is not an effect", "beside 'do'"),
        (ability("verb: a, do: inspect"), "needs a value", "{inspect: role} or {inspect: side}"),
        (ability("verb: a, do: {track: self}"), "takes no value", "just 'track'"),
        (ability("verb: a, do: {become: alpha}"), "is a trait", "Name a role"),
        (ability("verb: a, do: link"), "cannot go with 'targets: 1'", "targets: 2"),
        (ability("verb: a, targets: 0, do: protect"), "cannot go with", "{protect: self}"),
        (ability("verb: a, targets: 3, do: kill"), "0, 1 or 2", "Lower"),
        *(
            (
                ability(f"verb: a, when: day, do: {effect}"),
                "only with 'when: night'",
                "Change 'when'",
            )
            for effect in ("protect", "cover", "block", "stay", "track", "watch")
        ),
        (ability("verb: a, when: any, do: protect"), "only with 'when: night'", "Change 'when'"),
        (ability("when: died, do: {protect: self}"), "only with 'when: night'", "Change 'when'"),
        (ability("when: died, do: survive"), "'when: attacked'", "Change 'when'"),
        (ability("verb: a, do: {kill: attacker}"), "no 'attacker'", "a reaction"),
        (ability("when: attacked, do: kill"), "has no target", "{kill: attacker}"),
        (ability("verb: a, when: attacked, do: survive"), "has no verb", "Remove the verb"),
        (ability("when: night, do: kill"), "the player chooses", "Give it a verb"),
        (ability("verb: a, when: day, targets: 0, do: {votes: 2}"), "public 'reveal'", "Add"),
        (ability("verb: a, when: day, do: [reveal, {votes: 2}]"), "public 'reveal'", "targets: 0"),
        (ability("verb: a, targets: 0, do: [reveal, {votes: 10}]"), "limit of 9", "Lower"),
        (ability("when: died, do: {kill: mark}"), "marks nobody", "do: mark"),
        (ability("verb: a, spares: pack, do: kill"), "who the wolves are", "Remove"),
        (ability("verb: a, uses: 0, do: kill"), "never be used", "1 or more"),
        (ability("verb: a, when: first_night, from: 2, do: kill"), "rules out", "Remove"),
        (ability("when: attacked, do: {become: own}"), "a loop (own -> own)", "Remove"),
        (ability(f"verb: a, do: [{'kill, ' * 11}]"), "11 effects", "limit"),
        (f"{{abilities: [{'{when: died, do: reveal}, ' * 11}]}}", "limit of 10", "fewer"),
    ],
)
def test_a_role_that_cannot_work_is_refused(tmp_path, role, cause, mend):
    assert_refused(tmp_path, house(role), 4, cause, mend)


@pytest.mark.parametrize("name", ["pack", "lovers", "a+b", "9lives"])
def test_an_id_that_would_mean_something_else_is_refused(tmp_path, name):
    assert_refused(tmp_path, house("{team: village}", name), 4, "a role's id", ". ")


def test_loops_through_several_roles_are_named(tmp_path):
    turn = "{{abilities: [{{when: attacked, do: {{become: {}}}}}]}}"
    (complaint,) = complaints(tmp_path, house(turn.format("b"), "a") + f"  b: {turn.format('a')}")
    assert "become: a loop (b -> a -> b)" in complaint or "a loop (a -> b -> a)" in complaint
    (complaint,) = complaints(tmp_path, house("{extends: b}", "a") + "  b: {extends: a}")
    assert "extends: a loop (b -> a -> b)" in complaint


def test_one_who_turns_others_into_his_own_kind_is_no_loop(tmp_path):
    assert "own" in load(tmp_path, house(ability("verb: bite, do: {become: own}"))).book.roles


def test_roles_that_become_each_other_by_many_ways_are_followed_once(tmp_path):
    reactions = "[{{when: attacked, do: {{become: r{}}}}}, {{when: struck, do: {{become: r{}}}}}]"
    roles = "".join(f"  r{n}: {{abilities: {reactions.format(n + 1, n + 2)}}}\n" for n in range(90))
    book = load(tmp_path, f"{ROWS}roles:\n{roles}  r90:\n  r91:\n").book
    assert book.may_be_kin("r0")  # there are more than 10**18 ways from it


def test_an_only_effect_may_have_its_chance_and_condition_beside_do(tmp_path):
    inside = ability("when: struck, do: {survive: true, chance: 50%, if: pack, unless: hag}")
    beside = ability("when: struck, do: survive, chance: 50%, if: pack, unless: hag")
    assert load(tmp_path, house(beside)) == load(tmp_path, house(inside))


@pytest.mark.parametrize(
    ("written", "doubt"),
    [
        ("verb: a, do: {protect: self}", "Set 'targets: 0'"),
        ("verb: a, do: {kill: self, if: pack}", ""),
        ("when: attacked, do: {become: werewolf}", "Put 'survive' beside it"),
        ("when: died, do: {become: werewolf}", "the dead keep their roles"),
        ("when: struck, do: {become: werewolf}}, {when: attacked, do: survive", ""),
        ("verb: a, when: day, do: kill", "any number of times"),
        ("verb: a, do: mark", "none of its abilities uses the mark"),
        ("verb: a, do: mark}, {when: lynched, do: survive, if: pack", ""),
        ("when: lynched, do: survive, if: pack", "a lynch has no attacker"),
        ("when: attacked, do: survive, unless: pack", "always a wolf"),
        ("verb: a, do: kill, if: seer, unless: [seer, cop]", "rules out all"),
    ],
)
def test_a_role_that_may_not_be_meant_is_doubted(tmp_path, written, doubt):
    assert [doubt in each for each in warnings(tmp_path, ability(written))] == [True] * bool(doubt)


@pytest.mark.parametrize(
    ("role", "warning"),
    [
        ("{pack: true, abilities: [{when: attacked, do: survive}]}", "write 'when: struck'"),
        ("{pack: true, abilities: [{when: {died: pack}, do: reveal}]}", "is a wolf itself"),
        ("{team: wolves, abilities: [{verb: kill, do: kill}]}", "set 'pack: true'"),
        ("{hides_once_from: doctor}", "cannot find anything out"),
        ("{extends: cop, card: Say look NAME.}", "never mentions 'check'"),
        ("{card: 'You are {name}.'}", "has {name} on its card"),
    ],
)
def test_a_part_of_a_role_that_is_of_no_use_brings_a_warning(tmp_path, role, warning):
    (given,) = warnings(tmp_path, role)
    assert warning in given


@pytest.mark.parametrize(
    ("given", "asked", "until", "is_doubted"),
    [
        ("when: night", "only", "dawn", True),
        ("when: night", "needs", "dawn", True),
        ("when: night", "if", "dawn", False),
        ("when: night", "only", "end", False),
        ("when: day, uses: 1", "only", "dawn", False),
        ("instant: true", "only", "dawn", False),
    ],
)
def test_a_command_that_needs_a_status_which_nobody_has_in_time_brings_a_warning(
    tmp_path, given, asked, until, is_doubted
):
    jail = f"{{verb: jail, {given}, do: {{give: jailed}}}}"
    execute = f"{{verb: execute, {asked}: jailed, do: slay}}"
    roles = f"jailed: {{status: true, until: {until}}}, own: {{abilities: [{jail}, {execute}]}}"
    book = load(tmp_path, f"roles: {{{roles}}}\nsetups: [{{players: 7, wolves: 1}}]").book
    assert ("can never 'execute'" in "".join(role_warnings(book["own"], book))) == is_doubted


def warnings(folder, role):
    book = load(folder, house(role)).book
    return list(role_warnings(book["own"], book))


def test_no_shipped_role_is_doubted():
    assert not [doubt for role in ROLES.values() for doubt in role_warnings(role, BOOK)]


@pytest.mark.parametrize(
    ("role", "fault"),
    [("{team: wolves}", "'pack: true'"), ("{pack: true, leads: true}", "two leaders")],
)
def test_a_role_that_does_not_fit_the_pack_is_refused(tmp_path, role, fault):
    row = "{players: 7, wolves: 2, pack: [own, alpha]}"
    assert fault in complaints(tmp_path, f"roles: {{own: {role}}}\nsetups: [{row}]")[0]


def test_too_many_roles_are_refused(tmp_path):
    many = "".join(f"  r{number}: {{team: village}}\n" for number in range(200))
    assert "limit of 200" in complaints(tmp_path, f"{ROWS}roles:\n{many}")[0]


def test_keys_replace_and_abilities_add_but_for_an_inherited_verb():
    abilities = [{"verb": "heal", "do": "cover"}, {"verb": "sniff", "do": "track"}]
    (role,) = load_roles({"own": {"extends": "witch", "seems": "seer", "abilities": abilities}})
    verbs = {each.verb: each.do[0].name for each in role.abilities}
    assert (role.seems, verbs) == ("seer", {"poison": "kill", "heal": "cover", "sniff": "track"})


def test_a_role_is_the_same_however_it_is_typed(tmp_path):
    plain = ability("verb: zap, when: [day, night], self: true, do: [{kill: neighbours, if: pack}]")
    typed = "\n    Abilities:\n      Verb: '!Zap'\n      When: Day, Night\n      Self: yes\n"
    typed += "      Do:\n        Kill: Neighbors\n        If: Wolf"
    assert load(tmp_path, house(typed, "Own")) == load(tmp_path, house(plain))


def test_every_role_can_be_written_out_and_read_again():
    made = (load_roles(random_definition(seed)) for seed in range(40))
    for roles in (*([role] for role in ROLES.values()), *made):
        again = load_roles({role.id: role_as_written(role) for role in roles})
        assert list(map(role_as_written, again)) == list(map(role_as_written, roles))
        assert [each.abilities for each in again] == [each.abilities for each in roles]


def test_an_entry_hides_a_file_which_hides_a_shipped_role_and_each_may_extend_the_next(tmp_path):
    (tmp_path / "roles").mkdir()
    (tmp_path / "roles" / "Seer.yml").write_text("extends: seer\nseems: fool\n")
    seer = load(tmp_path, house("{extends: seer, knows: pack}", "seer")).book["seer"]
    assert (seer.abilities, seer.seems, seer.knows) == (ROLES["seer"].abilities, "fool", ("pack",))
    assert load_ruleset("pure", [tmp_path]).book["seer"].seems == "fool"


def test_a_mistake_in_a_roles_file_is_named_with_that_file(tmp_path):
    (tmp_path / "roles").mkdir()
    (tmp_path / "roles" / "own.yaml").write_text("name: Own\nteam: alone\n")
    (complaint,) = complaints(tmp_path, "setups: [{players: 5, wolves: 1, roles: [own]}]")
    assert complaint.startswith("roles/own.yaml, line 2: ")


def test_a_ruleset_with_every_kind_of_part_can_be_written_out_and_read_again(tmp_path):
    for ruleset in (
        *map(load_ruleset, ("matrix6", "chaos")),
        load(tmp_path, house("{pack: true}")),
    ):
        assert load(tmp_path, yaml.safe_dump(as_written(ruleset))) == ruleset


def test_a_roles_words_come_from_an_admins_theme_then_its_file_then_its_definition(tmp_path):
    written = house("{card: 'Hi {there}', extends: cop}") + "  seer: {extends: doctor}\n"
    ruleset = load(tmp_path, written)
    (tmp_path / "t.yaml").write_text("roles: {own: {help: Ours., check: {ask: 'Test {target}?'}}}")
    narrator = Narrator(load_theme(str(tmp_path / "t.yaml")).for_ruleset(ruleset))
    assert narrator.say("roles.own.card") == "Hi {there}"
    assert narrator.say("roles.own.help") == "Ours."
    assert narrator.say("roles.own.check.ask", target="ann") == "Test ann?"
    # The built-in card would tell him to use a command that he no longer has.
    assert narrator.say("roles.seer.card").startswith("You are the Seer. You win with the village.")
    assert "guard NAME" in narrator.say("roles.seer.card")


def test_a_script_means_its_own_ruleset_of_a_name_that_is_now_built_in(tmp_path):
    (tmp_path / "classic.yaml").write_text(ROWS)
    (tmp_path / "pure.yaml").write_text(ROWS)
    for name, rows in (("classic", 1), ("pure", 4)):
        (tmp_path / "game.yaml").write_text(f"ruleset: {name}\nseats: [a, b, c, d, e]")
        assert len(load_script(tmp_path / "game.yaml").ruleset.setups) == rows


@pytest.mark.parametrize("card", ["lycan+sibling", "minion+sibling", "fool+alpha", "seer+hag"])
def test_a_script_cannot_seat_a_card_that_could_not_be_dealt(tmp_path, card):
    (tmp_path / "game.yaml").write_text(f"seats: {{a: {card}, b: werewolf, c: seer}}")
    with pytest.raises(BadInput, match="line 1: seats: "):
        load_script(tmp_path / "game.yaml")
