"""What cannot work is refused with its line and cause, and loads once its mend is followed."""

import pytest

from tests.files.loading import ROWS, assert_refused, load
from wolfbot.engine.cards import Card
from wolfbot.files.problems import BadInput
from wolfbot.files.role_file import load_role_file
from wolfbot.files.ruleset_warnings import ruleset_warnings
from wolfbot.files.script import load_script


def role(keys):
    return f"roles: {{own: {{{keys}}}, ill: {{status: true}}}}\n{ROWS}"


def ability(keys, rest=""):
    return role(f"abilities: [{{{keys}}}]") + rest


def row(keys, rest=""):
    return f"setups: [{{players: 7, wolves: 2, {keys}}}]\n{rest}"


def team(keys, member=""):
    rows = "setups: [{players: 9, wolves: 2, roles: [bat]}]"
    return f"{{teams: {{bats: {{{keys}}}}}, roles: {{bat: {{team: bats, {member}}}}}, {rows}}}"


def ending(entry, rest=ROWS):
    return f"endings: {{{entry}}}\n{rest}"


GIFT = "verb: a, draws: bag, do: {give: that}"
BITE = "abilities: [{verb: bite, do: kill}]"
SHY = "roles: {shy: {status: true, fits: seer}}"
LONER = "roles: {own: {team: alone}}\n"
NEVER = "{all: [alive, dead]}"
# Each: the text, with `<wrong|mended>` where it changes; the cause; and the mend that is offered.
CASES = [
    (row("<roles|traits>: [sibling]"), "lists sibling in 'roles'", "the row's 'traits'"),
    (row("<pack|traits>: [shy], roles: [seer]", SHY), "lists shy in 'pack'", "'traits'"),
    (row("traits: [shy]<|, roles: [seer]>", SHY), "fits 0 of the seats", "Deal a role"),
    (row("traits: [<2x |>shy], roles: [seer]", SHY), "fits 1 of the seats", "list fewer"),
    (ability(GIFT, "<|pools: {bag: [ill]}>"), "no pool 'bag'", "Add it under 'pools'"),
    (ability(GIFT, "pools: {bag: [<|ill>]}"), "is empty", "List a role"),
    (ability("verb: a, do: {kill: that}<|, names: role>"), "'that' means", "'names' or 'draws'"),
    (ability("verb: a, names: role<, targets: 1|>, do: {kill: that}"), "nothing else", "Remove"),
    (ability("verb: a, names: <team|role>, do: {become: that}"), "to be a role", "names: role"),
    (ability("verb: a, do: kill<, told: false|>"), "only for an ability with 'draws'", "Remove"),
    (ability("verb: a, do: block<, instant: true|>"), "must wait", "Remove 'instant'"),
    (ability("verb: a, do: track<, instant: true|>"), "must wait", "Remove 'instant'"),
    (ability("when: died, do: reveal<, instant: true|>"), "means nothing", "Remove it"),
    (ability("verb: a, when: day, do: kill<, forced: true|>"), "only a night", "Remove 'forced'"),
    (ability("verb: a, when: <day|night>, needs: dead, do: kill"), "only at night", "when: night"),
    (ability("verb: a, do: {kill: second}<|, targets: 2>"), "'second' means", "'targets: 2'"),
    (ability("when: dusk, do: {kill: <first|self>}"), "'first' means", "another word"),
    (ability("when: <died|struck>, do: reveal, if: saved"), "'saved' means", "can be stopped"),
    (role("<|status: true, >abilities: [{when: died, do: {kill: giver}}]"), "'giver'", "a status"),
    (ability("when: died, do: {hurry: <0|30>}"), "no length", "Lengthen"),
    (ability("verb: a, do: {inspect: side, as: <reverse|reversed>}"), "not an option", "reversed"),
    (role("secret: true<|, status: true>"), "only for a status", "'status: true'"),
    (role("joins: wolves<|, status: true>"), "only for a status", "'status: true'"),
    (role("status: true, joins: alone<|, wins: [alive]>"), "no way", "Add 'wins'"),
    (role(f"status: true, <secret: true, |>{BITE}"), "never learn", "Remove 'secret'"),
    (role("status: true, votes: <10|9>"), "limit of 9", "Lower"),
    (role("status: true, fits: <neighbours|village>"), "before the game", "roles, tags and teams"),
    (role("pack: true, thinks: <seer|hag>"), "chat would show", "the same chat"),
    (role("thinks: <own|seer>"), "has a 'thinks' too", "Name a role"),
    (role("thinks: <ill|seer>"), "is a status", "Name a role"),
    (role(f"team: alone, wins: <{NEVER}|alive>"), "nobody can meet", "Change the filter"),
    (role(f"team: alone, endings: {{e: {{if: {NEVER}}}}}<|, wins: last>"), "no way", "Add 'wins'"),
    (team(BITE, "abilities: [{verb: <bite|nip>, do: block}]"), "'bite' already", "another verb"),
    (team(f"<chat: seer, |>{BITE}"), "none of its roles is in its chat", "Remove 'chat'"),
    (team("threat: nobody<|, wins: {none: village}>"), "can never win", "Give it 'wins'"),
    (team("threat: <threat|bat>"), "cannot depend", "Name roles"),
    (team("wins: <nobody|{none: village}>"), "'bats' can never win", "an 'if' that can hold"),
    (team("wins: {<some|none>: village}"), "over at once, by the ending 'bats'", "Change"),
    (team(f"name: <{'x' * 41}|x>"), "limit of 40", "Shorten"),
    (f"teams: {{<seer|seers>: {{}}}}\n{ROWS}", "already has a meaning", "Choose another"),
    (ending("no_wolves: <|{if: {none: pack}, winner: village}>"), "'village' can never", "Add an"),
    (
        ending("e: {if: {none: <self|seer>}, winner: wolves}", row("roles: [seer]")),
        "'self'",
        "another",
    ),
    (ending("e: {if: {some: dead}, winner: seer<|, winners: seer>}"), "no loner", "winners: seer"),
]


def _either(text):
    before, _, rest = text.partition("<")
    change, _, after = rest.partition(">")
    return [before + each + after for each in change.split("|")]


@pytest.mark.parametrize(("text", "cause", "mend"), CASES, ids=[case[1] for case in CASES])
def test_a_refusal_offers_a_mend_that_loads(tmp_path, text, cause, mend):
    wrong, mended = _either(text)
    assert_refused(tmp_path, wrong, 1, cause, mend)
    load(tmp_path, mended)


def test_a_loner_may_win_by_an_ending_of_the_ruleset_alone(tmp_path):
    load(tmp_path, ending("e: {if: {count: dead, least: 3}, winner: own}") + LONER)


def test_a_row_needs_no_wolf_if_it_has_another_foe(tmp_path):
    assert load(tmp_path, team(BITE).replace("wolves: 2", "wolves: 0")).setups[0].wolves == 0


def test_a_status_that_is_given_or_drawn_brings_no_warning(tmp_path):
    for gift in ("verb: a, do: {give: ill}", GIFT):
        text = ability(gift, "pools: {bag: [ill]}").replace("1}", "1, roles: [own, seer]}")
        assert list(ruleset_warnings(load(tmp_path, text))) == []


def test_a_roles_file_may_name_the_team_of_a_ruleset_beside_its_folder(tmp_path):
    (tmp_path / "roles").mkdir()
    (path := tmp_path / "roles" / "owl.yaml").write_text("team: bats\nknows: [bat]")
    with pytest.raises(BadInput, match=r"owl.yaml, line 1: .* add it under 'teams'"):
        load_role_file(path)
    (tmp_path / "night.yaml").write_text(team(BITE))
    assert load_role_file(path)["owl"].team == "bats"


def test_a_script_may_lay_any_role_on_a_card_and_seat_a_trait_as_a_role(tmp_path):
    (tmp_path / "game.yaml").write_text("seats: {a: hag+seer, b: alpha+werewolf, c: fighter}")
    cards = load_script(tmp_path / "game.yaml").cards
    assert cards == (Card("hag", ("seer",)), Card("werewolf", ("alpha",)), Card("fighter"))
