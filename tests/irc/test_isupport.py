"""ISUPPORT, and modes read by it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wolfbot.irc.connecting.isupport import MOST_MODES, ISupport, ModeChange, write_modes

TOKENS = st.builds(
    "{}={}".format,
    st.sampled_from(["PREFIX", "CHANMODES", "MODES", "CASEMAPPING", "-MODES", ""]),
    st.text("()ov@+,bk-0129²") | st.text(),
)
CHANGES = st.builds(ModeChange, st.booleans(), st.sampled_from("ms")) | st.builds(
    ModeChange, st.booleans(), st.sampled_from("vobk"), st.sampled_from(["ann", "+m"])
)


def told(*tokens):
    support = ISupport()
    support.learn(tokens)
    return support


def test_a_token_needs_no_value_and_can_be_withdrawn():
    assert told("WHOX").offers("WHOX")
    assert not told("WHOX", "-WHOX").offers("WHOX")


@pytest.mark.parametrize(
    ("mapping", "folded"), [("ascii", "a[~é"), ("rfc1459", "a{^é"), ("strict-rfc1459", "a{~é")]
)
def test_names_are_folded_as_the_server_does(mapping, folded):
    assert told(f"CASEMAPPING={mapping}").fold("A[~é") == folded


@pytest.mark.parametrize(
    ("tokens", "one", "other", "is_same"),
    [
        ("CASEMAPPING=rfc1459-strict", "A[", "a{", True),
        ("CASEMAPPING=rfc1459-strict", "a~", "a^", False),
        ("CASEMAPPING=ascii UTF8MAPPING=rfc8265", "Öl", "o\u0308l", True),
        *((f"CASEMAPPING={name}", "Öl", "öl", True) for name in ("rfc7613", "rfc8265", "UTF-8")),
        ("CASEMAPPING=precis", "Öl", "öl", True),
        ("CASEMAPPING=unheard-of", "A[", "a[", True),
        ("CASEMAPPING=ascii", "Öl", "öl", False),
        ("CASEMAPPING=ascii", "#Ölwerk", "#ölwerk", True),
    ],
)
def test_less_common_case_mappings(tokens, one, other, is_same):
    fold = told(*tokens.split()).fold
    assert (fold(one) == fold(other)) == is_same


def test_which_modes_take_an_argument_follows_the_server():
    support = told("PREFIX=(qov)~@+", "CHANMODES=b,k,lf,m")
    assert support.read_modes(["+qf-fm+v", "ann", "5:1", "bob"]) == [
        ModeChange(True, "q", "ann"),
        ModeChange(True, "f", "5:1"),
        ModeChange(False, "f"),
        ModeChange(False, "m"),
        ModeChange(True, "v", "bob"),
    ]


@given(st.lists(TOKENS), st.lists(st.text("+-ovbklm?"), max_size=4))
def test_any_tokens_and_modes_give_a_result(tokens, words):
    support = told(*tokens)
    assert 1 <= support.modes_per_line <= MOST_MODES
    letters = "".join(change.mode for change in support.read_modes(words))
    assert letters == "".join(words[:1]).replace("+", "").replace("-", "")


@given(st.lists(CHANGES))
def test_modes_are_read_back_as_written(changes):
    assert ISupport().read_modes(write_modes(changes).split()) == changes


@pytest.mark.parametrize(
    ("token", "most"),
    [("WHOX", 3), ("MODES", 20), ("MODES=1", 1), ("MODES=0", 20), ("MODES=99", 20)],
)
def test_a_line_has_as_many_modes_as_the_server_allows(token, most):
    assert told(token).modes_per_line == most


def test_a_server_that_says_nothing_of_itself_is_taken_for_a_traditional_one():
    support = told()
    changes = support.read_modes(["+beIklmo-lv", *"1234567"])
    assert "".join(change.argument or "." for change in changes) == "12345.6.7"
    assert (support.fold("A[]\\~"), support.mode_of_sign) == ("a{}|^", {"@": "o", "+": "v"})


def test_a_rank_with_no_sign_is_left_out():
    assert told("PREFIX=(ovx)@+").mode_of_sign == {"@": "o", "+": "v"}
