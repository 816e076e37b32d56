"""Whatever a release has stored as JSON must still be read, and mean the same.

formats/names.json has each stored struct's tag and fields, with their defaults and fixed words.
More may be added. To write it for a release: `python -m tests.table.test_stored_names`.
"""

import json
from pathlib import Path

import msgspec
from msgspec import inspect

from wolfbot.engine.codec import EVENT_TYPES
from wolfbot.engine.moves import Move
from wolfbot.irc.channel.channel_restore import Entries
from wolfbot.table.notice import Notice
from wolfbot.table.stored_state import Record

RELEASED = Path(__file__).with_name("formats") / "names.json"


def inner_types(kind):
    yield kind
    for name in ("item_type", "item_types", "types"):
        inner = getattr(kind, name, ())
        for each in inner if isinstance(inner, tuple) else [inner]:
            yield from inner_types(each)


def stored_structs(*types):
    found, waiting = {}, list(inspect.multi_type_info(types))
    while waiting:
        for kind in inner_types(waiting.pop()):
            if isinstance(kind, inspect.StructType) and kind.cls not in found:
                found[kind.cls] = kind
                waiting += [field.type for field in kind.fields]
    return found.values()


def names():
    """The words that each field may hold, and after `=` its default."""
    found = {}
    for struct in stored_structs(Record, Notice, Entries, Move, *EVENT_TYPES.values()):
        name = struct.cls.__name__
        if struct.tag:
            found[name] = [f"{struct.tag_field}={struct.tag}"]
        for field in struct.fields:
            words = [
                word for each in inner_types(field.type) for word in getattr(each, "values", ())
            ]
            default = field.default_factory() if callable(field.default_factory) else field.default
            if not field.required and not isinstance(default, msgspec.Struct):
                words.append(f"={msgspec.json.encode(default).decode()}")
            found[f"{name}.{field.encode_name}"] = words
    return found


def test_no_stored_name_word_or_default_has_changed():
    now, released = names(), json.loads(RELEASED.read_text())
    assert released.keys() - now.keys() == set()
    assert [(key, word) for key in released for word in released[key] if word not in now[key]] == []


if __name__ == "__main__":
    rows = (f"{json.dumps(key)}: {json.dumps(words)}" for key, words in sorted(names().items()))
    RELEASED.write_text("{\n" + ",\n".join(rows) + "\n}\n")
