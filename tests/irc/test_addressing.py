"""A command may begin with the bot's name instead of the prefix."""

import pytest


@pytest.mark.parametrize(
    ("said", "is_obeyed"),
    [("wolfbot: stop", True), ("WolfBot, !stop", True), ("wolfbot: stop doing that", False)],
)
def test_a_line_to_the_bot_is_a_command_unless_it_only_begins_like_one(network, said, is_obeyed):
    net = network(admins=["*!*@staff.test"])
    net.gather(["ann"])
    net.say(net.enter(net.connect("boss", "boss@staff.test")), said, "#w")
    assert net.announced("lobby.stopped") == is_obeyed
