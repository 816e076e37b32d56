"""A file's bytes to `Node`s, with the line of each."""

import codecs
import logging
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from wolfbot.files import syntax_advice
from wolfbot.files.package import held, is_shipped
from wolfbot.files.problems import BadInput, Node, Problems, quoted
from wolfbot.text import as_id

MAX_BYTES = 1024 * 1024  # a whole translation fits, also at three bytes a letter
MAX_DEPTH = 20
MAX_ALIASES = 200
MAX_VALUES = 20_000  # with every alias written out

_HASH_WORD = re.compile(r" #+\w+")
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_text(path: Path) -> str:
    data = held(path) or _read_bytes(path)
    if len(data) > MAX_BYTES:
        raise BadInput(f"{path}: larger than the limit of {MAX_BYTES // 1024} KiB. Shorten it.")
    refusal = BadInput(f"{path}: not a text file in UTF-8 or UTF-16. Save it as UTF-8.")
    try:
        text = data.decode("utf-16" if data.startswith(_UTF16_MARKS) else "utf-8")
    except UnicodeError:
        raise refusal from None
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if "\x00" in text:  # other wide encodings decode without an error, but not to text
        raise refusal
    return re.sub(r"\r+\n?", "\n", text)


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise BadInput(f"{path}: cannot be read: {cause}. Check the path.") from None


def read_yaml(path: Path, problems: Problems) -> Node:
    """A mapping. Mistakes that leave the rest readable go to `problems`; others raise."""
    text = read_text(path).replace("\u00a0", " ").replace("\u200b", "")
    # Only as indentation is a tab ambiguous.
    text = "\n".join(_soften_tabs(line) for line in text.split("\n"))
    try:
        root = _YamlReader(str(path), _yaml_events(path, text), problems).document()
    except yaml.YAMLError as error:
        complaint = syntax_advice.about_yaml(path, text, error)
    else:
        if isinstance(root.value, dict):
            return root
        complaint = f"{root.place}: no settings found. Write lines like 'key: value'."
    raise BadInput(syntax_advice.about_wrapping(path, text) or complaint)


@cache
def read_once(path: Path) -> Node:
    """For a shipped file on which many rulesets rest."""
    problems = Problems()
    node = read_yaml(path, problems)
    problems.raise_any()
    return node


def _yaml_events(path: Path, text: str) -> Iterator[yaml.Event]:
    # libyaml is ten times as quick, but worse at saying what is wrong with a file.
    is_ours = is_shipped(path)
    is_quick = yaml.__with_libyaml__ and is_ours
    parser: Any = yaml.CSafeLoader(text) if is_quick else yaml.SafeLoader(text)
    try:
        for event in iter(parser.get_event, None):
            if not is_ours and isinstance(event, yaml.ScalarEvent):
                _warn_of_misreading(path, text, event)
            yield event
    except (ValueError, OverflowError):  # PyYAML lets these out, for "\UFFFFFFFF" and the like
        raise BadInput(
            f"{path}, line {parser.line + 1}: not valid YAML: an escape or a number is out of"
            " range. Remove it, or put the text in 'single quotes'."
        ) from None


def _soften_tabs(line: str) -> str:
    body = line.lstrip(" \t")
    if not body or body.startswith("#"):
        return line.replace("\t", " ")
    return line[: -len(body)] + body.replace("\t", " ")


def _warn_of_misreading(path: Path, text: str, scalar: yaml.ScalarEvent) -> None:
    """Of valid YAML that seldom means what its writer did."""
    if scalar.start_mark is None or scalar.end_mark is None:
        return
    place, end = f"{path}, line {scalar.end_mark.line + 1}", scalar.end_mark.index
    is_text = not re.fullmatch(r"(?i)true|false|yes|no|[\d.]\S*", scalar.value)
    if not scalar.style and is_text and (cut := _HASH_WORD.match(text, end)):
        mend = "Put the text in quotes, or a space after the #."
        _warn(place, f"from {quoted(cut[0])} on, YAML reads a comment. {mend}")
    if scalar.style == '"' and _has_stray_escape(text[scalar.start_mark.index : end], "abfrtv"):
        _warn(place, f"a backslash makes a control character here. {syntax_advice.BACKSLASH}")


def _has_stray_escape(written: str, letters: str) -> bool:
    return any(escaped in letters for escaped in re.findall(r"\\(.)", written))


@cache  # a file may be read more than once
def _warn(place: str, warning: str) -> None:
    logging.getLogger(__name__).warning("%s: warning: %s", place, warning)


class _YamlReader:
    """Builds nodes from the parser's events, so that limits hold before the work is done."""

    def __init__(self, file: str, events: Iterator[yaml.Event], problems: Problems) -> None:
        self._file, self._events, self._problems = file, events, problems
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._aliases = self._values = 0

    def document(self) -> Node:
        roots = [
            self._node(next(self._events), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        roots = [root for root in roots if root.value is not None] or [Node(None, self._file, 1)]
        if len(roots) > 1:
            raise BadInput(f"{roots[1].place}: a second document. Remove the '---' above it.")
        return roots[0]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else None
        place, values_before = f"{self._file}, line {line}", self._values
        anchor = getattr(event, "anchor", None)
        if depth > MAX_DEPTH:
            raise BadInput(f"{place}: nested deeper than the limit of {MAX_DEPTH}. Flatten it.")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(anchor), place)
        if (tag := getattr(event, "tag", None)) and tag.startswith("!"):
            raise BadInput(f"{place}: YAML reads {quoted(tag)} as a tag. Put the text in quotes.")
        self._count(1, place)

        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("", "~", "null")
            node = Node(None if is_null else event.value, self._file, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._children(depth)), self._file, line)
        else:
            node = Node(self._mapping(list(self._children(depth))), self._file, line)
        if anchor:
            self._anchors[anchor] = (node, self._values - values_before)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth + 1)

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        pairs: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key.value == "<<" and isinstance(value.value, dict):
                merged |= value.value
            elif not isinstance(key.value, str):
                self._problems.add(key, "a key must be a word. Put it in quotes.")
            elif key.value in pairs:
                again = f"duplicate key {quoted(key.value)}, first on line {pairs[key.value].line}"
                self._problems.add(key, f"{again}. Remove one of them.")
            else:
                pairs[key.value] = Node(value.value, key.file, key.line)
        return merged | pairs

    def _alias(self, anchor: str, place: str) -> Node:
        self._aliases += 1
        if self._aliases > MAX_ALIASES:
            raise BadInput(f"{place}: more aliases than the limit of {MAX_ALIASES}. Use fewer.")
        if anchor not in self._anchors:
            alias = quoted(f"*{anchor}")
            raise BadInput(f"{place}: {alias} names no earlier anchor. If it is text, quote it.")
        node, values = self._anchors[anchor]
        self._count(values, place)
        return node

    def _count(self, values: int, place: str) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise BadInput(
                f"{place}: more values, aliases written out, than the limit of {MAX_VALUES}."
                " Use fewer."
            )


def read_toml(path: Path) -> Node:
    text = read_text(path)
    # Pasted from a web page, indentation and the space round `=` can be non-breaking.
    text = re.sub(r"(?m)^[^\"'\n]*", lambda start: start[0].replace("\u00a0", " "), text)
    try:
        return _TomlLines(str(path), text).node(tomllib.loads(text), 0, 0)
    except RecursionError:
        raise BadInput(
            f"{path}: nested deeper than the limit of {MAX_DEPTH}. Flatten it."
        ) from None
    except ValueError as error:
        complaint = syntax_advice.about_toml(path, text, str(error))
        raise BadInput(syntax_advice.about_wrapping(path, text) or complaint) from None


class _TomlLines:
    """tomllib keeps no positions, so each key is looked for from its table's line on."""

    def __init__(self, file: str, text: str) -> None:
        self._file, self._lines = file, text.split("\n")
        self._mentions: dict[str, list[int]] = {}
        for index, line in enumerate(self._lines):
            for key in re.findall(r"(?:^|[\[{,.])\s*[\"']?([\w-]{1,60})[\"']?\s*(?=[=\].])", line):
                if not line.lstrip().startswith("#"):
                    self._mentions.setdefault(key, []).append(index)

    def node(self, value: object, index: int, depth: int, key: str = "") -> Node:
        if depth > MAX_DEPTH:
            raise RecursionError
        if isinstance(value, dict):
            pairs = {k: self.node(v, self._find(k, index), depth + 1, k) for k, v in value.items()}
            return Node(pairs, self._file, index + 1 if depth else None)
        if isinstance(value, list):
            headers = [i for i in self._mentions.get(key, ()) if "[[" in self._lines[i]]
            starts = headers if len(headers) == len(value) else [index] * len(value)
            items = [self.node(v, i, depth + 1, key) for v, i in zip(value, starts, strict=True)]
            return Node(items, self._file, index + 1)
        text = str(value).lower() if isinstance(value, bool) else str(value)
        node = Node(text, self._file, index + 1)
        if re.search(r"[\b\f\n\r\t]", text) and _has_stray_escape(self._lines[index], "bfnrt"):
            cause = "a backslash makes a line break, a tab or a control character here"
            if as_id(key) != "password":  # which may hold anything
                raise BadInput(f"{node.place}: {key}: {cause}. {syntax_advice.BACKSLASH}")
            _warn(node.place, f"{key}: {cause}. If that is not meant, use 'single quotes'.")
        return node

    def _find(self, key: str, since: int) -> int:
        return next((index for index in self._mentions.get(key, ()) if index >= since), since)
