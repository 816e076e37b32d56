"""An admin's roles at the table."""

import pytest

from tests.support.club import ADMIN, Club
from tests.support.random_roles import load_ruleset
from tests.support.recorded_games import NAMES, Recorder
from wolfbot.files.catalogue import Catalogue
from wolfbot.replay.game_reader import GameReader
from wolfbot.replay.retelling import retell
from wolfbot.settings import Bot, ChannelSettings, Config, Server
from wolfbot.store.store import Store

CARDS = {"wes": "werewolf", "hal": "herbalist", "cu": "cupid", "lyn": "lycan", "min": "minion"}
CARDS |= dict.fromkeys(["ann", "bob", "cat"], "villager")
HERBALIST = "abilities: [{verb: top, do: protect, uses: 1}, {verb: dose, do: kill, uses: 1}]"


@pytest.fixture
def open_club(tmp_path):
    (tmp_path / "roles").mkdir()
    (tmp_path / "roles" / "herbalist.yaml").write_text(HERBALIST)
    row = "{players: 8, wolves: 1, roles: [herbalist, cupid, lycan, minion, guardian]}"
    (tmp_path / "house.yaml").write_text(f"setups: [{row}]")
    (tmp_path / "themes").mkdir()
    (tmp_path / "themes" / "old.yaml").write_text("aliases: {site: pass, match: kill}")
    bot = Bot(rulesets=str(tmp_path), themes=str(tmp_path / "themes"))
    config = Config(Server("localhost"), (ChannelSettings("#w"),), bot)

    def open_club(**settings):
        return Club(store=Store(tmp_path / "bot.db"), catalogue=Catalogue(config), **settings)

    return open_club


def deal(club):
    return club.deal(CARDS, "house", first_phase="night")


def test_a_role_with_no_wording_is_dealt_asked_confirmed_and_retold(open_club):
    club = deal(open_club())
    assert club.told("hal").startswith("You are the Herbalist. You win with the village. At night")
    assert club.msg("hal", "dose bob") == "Dose bob? Are you sure? (yes/no)"
    assert club.msg("hal", "yes") == "Your choice: dose bob."
    club.skip()
    assert "Used up: dose." in club.msg("hal", "role")
    club.skip()
    assert club.told("hal").endswith("You may reply top NAME: you shield them from attack.")
    assert "hal chose to dose bob" in club.msg(ADMIN, "stop")


def test_help_knows_the_role_before_it_is_in_play_and_its_verb_once_it_is(open_club):
    club = open_club()
    assert "dose NAME" in club.msg("ann", "help herbalist")
    assert "Herbalist" in deal(club).msg("ann", "help dose")


def test_an_admins_verb_wins_over_a_later_command_where_its_role_can_be_dealt(open_club):
    club = open_club()
    assert "Are you sure" not in club.msg("hal", "top")
    assert deal(club).msg("hal", "top bob").startswith("Top bob?")


def test_an_old_themes_alias_wins_over_a_later_command_or_verb(open_club):
    club = open_club(theme="old").deal(first_phase="night")
    assert club.msg("sam", "site") == "You do nothing tonight."
    assert club.msg("wes", "match ann").startswith("Kill ann?")


@pytest.mark.parametrize("change", ["team: alone\nwins: alive", None])
def test_changing_a_roles_file_disturbs_no_running_or_stored_game(open_club, tmp_path, change):
    deal(open_club()).store.close()
    if change:
        (tmp_path / "roles" / "herbalist.yaml").write_text(change)
    else:
        (tmp_path / "roles" / "herbalist.yaml").unlink()
        (tmp_path / "house.yaml").unlink()
    club = open_club()
    club.msg("hal", "dose wes")
    club.msg("hal", "yes")
    club.skip()
    assert "The village wins" in club.told(None)
    played = GameReader(tmp_path, club.store.archive, []).take("last")
    assert "hal chose to dose wes" in "\n".join(retell(played))


def test_a_turned_player_joins_the_packs_chat_and_an_ally_is_never_told_of_it(open_club):
    club = deal(open_club())
    assert "The wolves are: wes." in club.msg("min", "role")
    club.msg("wes", "kill lyn")
    club.msg("wes", "yes")
    club.skip()
    assert club.table.seats.room_members("wolves") == {"wes", "lyn"}
    assert club.msg("lyn", "role").startswith("You are a Werewolf.")
    assert club.msg("wes", "role").endswith("here: lyn.")
    assert club.msg("min", "role").endswith("The wolves are: wes.")


@pytest.mark.parametrize("typed", ["match ann bob", "match ann and bob", "match ann, bob"])
def test_two_targets_are_read(open_club, typed):
    assert deal(open_club()).msg("cu", typed).startswith("Match ann and bob?")


def test_a_word_that_two_roles_share_means_to_each_his_own_ability(open_club, tmp_path):
    own = "abilities: [{verb: probe, aliases: [protect], do: watch}]"
    (tmp_path / "roles" / "herbalist.yaml").write_text(own)
    club = open_club(theme="starship")  # where `probe` is the wizard's `scry`
    club.deal(CARDS | {"ann": "guardian"}, "house", first_phase="night")
    assert club.msg("hal", "probe bob").startswith("Probe bob?")
    assert club.msg("hal", "protect cat").startswith("Probe cat?")
    assert club.msg("ann", "protect bob").startswith("Seal yourself in with bob?")


def test_a_game_that_the_deal_itself_ends_is_filed_and_frees_the_table():
    roles = {"bane": {"abilities": [{"when": "gained", "do": {"slay": "pack"}}]}}
    row = {"players": 5, "wolves": 1, "roles": ["bane"]}
    club = Recorder()
    club.begin(load_ruleset({"roles": roles, "setups": [row]}), NAMES[:5])
    assert (club.table.game, club.last().game.state.winner) == (None, "village")
    assert "The village wins!" in club.told(None)


def test_help_lists_a_teams_roles_and_looks_past_an_article(tmp_path):
    (tmp_path / "coven.yaml").write_text(
        "teams: {witches: {name: the Circle, abilities: [{verb: hex, do: kill}]}}\n"
        "roles: {crone: {team: witches}}\nsetups: [{players: 9, wolves: 1, roles: [crone]}]"
    )
    channel = ChannelSettings("#w", ruleset="coven")
    config = Config(Server("localhost"), (channel,), Bot(rulesets=str(tmp_path)))
    club = Club(catalogue=Catalogue(config), ruleset="coven")
    for typed in ("witches", "the Circle"):
        assert club.msg("ann", f"help {typed}") == "Roles on the side of the Circle: Crone."
    assert club.msg("ann", "help the crone") == club.msg("ann", "help crone")
