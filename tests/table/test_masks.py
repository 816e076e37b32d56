"""Who is taken for whom."""

import pytest

from wolfbot.store.sanctions import Sanction
from wolfbot.table.masks import holds_for, is_mask, masks_for, matches
from wolfbot.table.person import Person, find_among, may_be_same

ANN = Person("visitor [Ann] a@Home", "[Ann]", "a@Home")
LOGGED_IN = Person("1", "bob", "b@work", "Bobby")


@pytest.mark.parametrize(
    ("mask", "person", "fits"),
    [
        ("[ann]!*@HOME", ANN, True),
        ("a!*@*", Person("2", "[a]", "a@b"), False),
        ("?ann?!a@h*", ANN, True),
        ("Account:bobby", LOGGED_IN, True),
        ("account:bob", LOGGED_IN, False),
        ("account:bobby", ANN, False),
        ("connection:1", LOGGED_IN, True),
        ("connection:1", ANN, False),
    ],
)
def test_a_mask_fits_whatever_the_case_and_brackets_are_letters(mask, person, fits):
    assert matches(mask, person) == fits


def test_a_word_is_a_mask_only_if_it_has_an_account_or_a_host():
    words = ["ACCOUNT:a", "a@b", "account:", "@ann", "ann"]
    assert list(filter(is_mask, words)) == words[:2]


def test_the_masks_that_a_sanction_stores_are_single_words_that_fit_its_subject_alone():
    neighbour = Person("2", "zed", ANN.userhost)
    connection = "connection:visitor/[Ann]/a@Home"
    assert masks_for(ANN, [ANN, LOGGED_IN]) == ("*!a@home", connection)
    assert masks_for(ANN, [neighbour]) == ("[ann]!a@home", connection)
    assert masks_for(LOGGED_IN, []) == ("account:bobby", "bob!b@work", "connection:1")


@pytest.mark.parametrize(("name", "holds"), [("zed", False), ("BOB", True), ("*!b@work", True)])
def test_someone_with_an_account_answers_for_his_address_only_if_he_was_meant(name, holds):
    assert holds_for(Sanction("ban", name, ("*!b@work",), None, ""), LOGGED_IN) == holds


@pytest.mark.parametrize(
    ("other", "is_found", "is_suspect"),
    [
        (Person("1", "zed", "z@z"), True, True),
        (Person("2", "zed", "z@z", "BOBBY"), True, True),
        (Person("2", "bob", "b@work"), False, True),
        (Person("2", "bob", "z@z"), False, False),
        (Person("2", "zed", "b@work"), False, True),
        (Person("2", "zed", "b@work", "zed"), False, False),
    ],
)
def test_a_shared_address_is_a_doubt_but_no_proof(other, is_found, is_suspect):
    assert (find_among(LOGGED_IN, [other]) is other) == is_found
    assert may_be_same(LOGGED_IN, other) == is_suspect


def test_of_several_who_fit_the_same_connection_comes_first():
    assert find_among(LOGGED_IN, [Person("2", "phone", "p@p", "bobby"), LOGGED_IN]) is LOGGED_IN
