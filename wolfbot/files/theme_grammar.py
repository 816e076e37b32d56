"""A theme's language, and checking its lines' plurals and named forms."""

from collections.abc import Mapping, Sequence

from wolfbot.files.problems import Node, Problems, quoted
from wolfbot.narration.language import known_language, plural_categories
from wolfbot.narration.phrase import CAPITAL
from wolfbot.narration.theme import PLACEHOLDER


def is_form(key: str) -> bool:
    """Like `forms.dative.seer`."""
    return key.startswith("forms.") and key.count(".") == 2


def read_language(lines: Sequence[tuple[str, Node]], problems: Problems) -> str | None:
    node = dict(lines).get("language")
    if node is None:
        return None
    language = known_language(node.value.strip()) if isinstance(node.value, str) else None
    if language is None:
        problems.add(node, "language: not a known code. Give one like en, de, ru or pt-BR.")
    return language


def check_grammar(
    written: Mapping[str, Node],
    wordings: Mapping[str, Sequence[str]],
    language: str,
    problems: Problems,
) -> None:
    forms = sorted({"name", "a", CAPITAL, *(key.split(".")[1] for key in wordings if is_form(key))})
    categories = plural_categories(language)
    for key, node in written.items():
        for found in (f for text in wordings.get(key, ()) for f in PLACEHOLDER.finditer(text)):
            if found["form"] and found["form"] not in forms:
                advice = f"Add it under 'forms', or use one of: {', '.join(forms)}."
                problems.add(node, f"{key}: unknown form in {quoted(found[0])}. {advice}")
            if found["plurals"] and found["plurals"].count("|") + 1 != len(categories):
                advice = f"Language '{language}' takes {len(categories)}: {'|'.join(categories)}."
                problems.add(node, f"{key}: wrong number of forms in {quoted(found[0])}. {advice}")
