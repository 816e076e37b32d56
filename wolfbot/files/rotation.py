"""A rotation that is kept as a file, so that a config can give just its name."""

from collections.abc import Sequence
from pathlib import Path

from wolfbot.files import lookup
from wolfbot.files.convert import keyed, merge
from wolfbot.files.package import RULESETS
from wolfbot.files.problems import Node, Problems
from wolfbot.files.reading import read_yaml
from wolfbot.text import as_id

FOLDER = "rotations"
KEYS = ("rotation", "ruleset_needs")


def written_out(channel: Node, folders: Sequence[Path], problems: Problems) -> Node:
    """The channel's settings, on top of those of the rotation that they name."""
    name = channel.at("rotation").value
    files = lookup.named_files([folder / FOLDER for folder in (*folders, RULESETS)])
    if not isinstance(name, str) or as_id(name) not in files:
        return channel
    named = keyed(read_yaml(files[as_id(name)], problems), KEYS, problems)
    own = {key: node for key, node in channel.pairs.items() if as_id(key) != "rotation"}
    return merge(Node(named, channel.file, None), Node(own, channel.file, channel.line))
