"""What to tell someone whose file is not YAML or TOML. A config's line is never shown, since it
may hold a password."""

import re
from pathlib import Path

import yaml

from wolfbot.files.problems import quoted

BACKSLASH = "Write / between folders, and put other text with a backslash in 'single quotes'."
LYKOS_CONFIG = "Write a bot.toml instead: docs/lykos.md says what each setting is called here."

# What a file was pasted or saved with.
_WRAPPINGS = {
    r"^ *(```|~~~)": "this is a Markdown code fence. Remove the lines with ``` or ~~~.",
    r"\A\{\\rtf": "this is rich text. Save it as plain text.",
    r"\A\s*<(!doctype|html)": "this is a web page. Save the file itself, which may be called raw.",
    r"^transports *:": f"this is a config for lykos. {LYKOS_CONFIG}",
}
_VALUE = r"^[^=#]*=\s*"
# The first that fits the faulty line is given.
_TOML_MENDS = {
    "[“”‘’]": 'Replace the curly quotes with straight ones (").',
    r"^\s*(;|//|--)": "Begin a comment with #.",
    r"^\s*(- )?[\w-]+\s*:": 'A config is not YAML: write [table], and below it key = "value".',
    r"^\s*\[": "Write a table's name alone on its line, like [server] or [[channels]].",
    r"\\": BACKSLASH,
    _VALUE + r"(true|false|yes|no|on|off)\s*(#|$)": "Write true or false, in lower case.",
    _VALUE + r"(none|null|nil)?\s*$": "Give it a value, or leave the line out.",
    _VALUE + "#": 'Outside quotes, # begins a comment. Write it like "#werewolf".',
    _VALUE + r"[\d.,' ]+(#|$)": "Write a number plainly, like 6697 or 1.5, with no 0 in front.",
    _VALUE + r"(\[|\"[^\"]*\"\s*,\s*\")": 'Write a list like ["one", "two"].',
    _VALUE + r"\{": "Write it on one line, like { pure = 3, classic = 2 }.",
    _VALUE + r"(\"[^\"]*\"|\d+)\s*(;|,|//)": "End the line after the value, or with a # comment.",
}


def about_wrapping(path: Path, text: str) -> str | None:
    for pattern, complaint in _WRAPPINGS.items():
        if found := re.search(pattern, text, re.I | re.M):
            return f"{path}, line {_line_at(text, found.end())}: {complaint}"
    return None


def about_yaml(path: Path, text: str, error: yaml.YAMLError) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        line = _line_at(text, getattr(error, "position", 0))
        return f"{path}, line {line}: a control character. Remove it, and save as plain text."
    mark = error.problem_mark
    place = f"{path}, line {mark.line + 1}"
    if text[mark.index : mark.index + 1] == "\t":
        return f"{place}: a tab is used to indent. Use spaces instead."
    begun = error.context_mark
    since = f" (in what starts on line {begun.line + 1})" if begun else ""
    mend = (
        "Check the indentation and the brackets, and put quotes round text that has ': ' in it"
        " or starts with { or !."
    )
    if "escape" in (error.problem or ""):
        mend = BACKSLASH
    elif inner := re.search(r"\b(?:do|when): +(\w+: +\w+) *$", text.split("\n")[mark.line]):
        mend = f"Put braces round the inner pair, like {{{inner[1]}}}."
    elif re.search(r"(?m)^ *\w+ *= ", text[: mark.index + 1]):
        mend = "This file is not TOML: write 'key: value', with no =."
    return f"{place}: not valid YAML: {error.problem}{since}. {mend}"


def about_toml(path: Path, text: str, error: str) -> str:
    where = re.search(r"at line (\d+)", error)
    number = int(where[1]) if where else _line_at(text, len(text.rstrip()))
    line, cause = text.split("\n")[number - 1][:500], re.sub(r" \(at .*", "", error)
    mends = (mend for pattern, mend in _TOML_MENDS.items() if re.search(pattern, line, re.I))
    mend = next(mends, 'Write key = "value", with quotes round text.')
    if "overwrite" in cause or "twice" in cause:
        key = re.split(r"[\s=#]", line.strip())[0]
        cause, mend = f"duplicate key {quoted(key)}", "Remove one of them."
        if "[channels]" in key:
            mend = "Begin each channel with [[channels]], in double brackets."
    return f"{path}, line {number}: not valid TOML: {cause}. {mend}"


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1
