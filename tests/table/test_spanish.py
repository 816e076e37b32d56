"""The shipped Spanish: its commands, and lines that must agree with what fills them."""

import pytest

from tests.support.club import Club, built_ins
from wolfbot.narration.narrator import Narrator

SPANISH = Narrator(built_ins().themes["es"])


@pytest.fixture
def club():
    return Club(theme="es")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("!ayuda Ángel Guardián", "puede impedir un linchamiento"),
        ("!ayuda medico", "El Médico protege"),
        ("!reglas", "carta secreta"),
        ("!estadisticas", "aún no ha terminado"),
        ("!ajustar revelar bando", "revelar = bando"),
        ("!avisar no", "Ya no te avisaré"),
        ("!ranking mes", "este mes"),
        ("!status", "No hay ninguna partida"),
    ],
)
def test_a_command_is_understood(club, typed, answer):
    assert answer in club.say("ana", typed)


def test_a_role_is_asked_for_without_its_accent(club):
    club.gather("ana")
    club.say("ana", "!modo doctor")
    assert "serás el Médico" in club.say("ana", "!ajustar rol medico")


@pytest.mark.parametrize("typed", ["matar a ann", "m ann", "matar a ann, por favor", "kill ann"])
@pytest.mark.parametrize("yes", ["sí", "Si", "s", "¡Sí!", "yes"])
def test_an_ability_is_confirmed(club, typed, yes):
    club.deal(first_phase="night", confirm=True)
    assert "¿Matar a ann?" in club.msg("wes", typed)
    assert "Has elegido a ann" in club.msg("wes", yes)


@pytest.mark.parametrize("said", ["a bob", "si matamos a bob, ganamos", "no sé", "¿matar a bob?"])
def test_the_packs_talk_is_no_command(club, said):
    club.deal(first_phase="night", confirm=True).msg("wes", "matar ann")
    club.msg("wes", said)
    assert f"[manada] <wes> {said}" in club.told("wyn")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("!voto a bob", "ann vota por bob"),
        ("!v por bob porque miente", "ann vota por bob"),
        ("!vote for bob", "ann vota por bob"),
        ("!claim seer bob wolf", "bob es un Hombre Lobo"),
        ("!votar a nadie", "ann se abstiene"),
        ("!votar en blanco", "ann se abstiene"),
        ("!d vidente bob lobo cat no lobo", "bob es un Hombre Lobo y cat no es lobo"),
        ("!declarar soy la vidente y bob es inocente", "la Vidente. Según dice, bob no es lobo"),
    ],
)
def test_a_move_by_day(club, typed, answer):
    club.deal(first_phase="day")
    assert answer in club.say("ann", typed) + club.wait(5)


@pytest.mark.parametrize(
    ("names", "joint", "joined"),
    [
        (["Ana", "Inés"], "and", "Ana e Inés"),
        (["Ana", "bob", "hilda"], "and", "Ana, bob e hilda"),
        (["Ivo", "Hiena"], "and", "Ivo y Hiena"),
        (["Ana", "Otto"], "or", "Ana u Otto"),
        (["Ana", "Inés"], "or", "Ana o Inés"),
    ],
)
def test_a_lists_joint_follows_the_next_sound(names, joint, joined):
    assert SPANISH.series(names, joint) == joined


def test_a_and_el_are_one_word_for_every_role():
    for role in SPANISH.theme.book.roles:
        said = SPANISH.say("described.hides_once_from", role=SPANISH.role(role))
        assert said.endswith(f" a {SPANISH.role(role)}.".replace(" a el ", " al "))


def test_a_verb_agrees_with_the_winner():
    teams = ("village", "wolves", "nobody", "fool")
    said = [SPANISH.say("page.victory", winner=SPANISH.team(team)) for team in teams]
    assert said == ["Gana la aldea", "Ganan los lobos", "No gana nadie", "Gana el Loco"]
