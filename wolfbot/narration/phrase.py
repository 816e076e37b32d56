"""Text for a placeholder that also knows its grammatical number and its declined forms."""

from collections.abc import Callable, Iterable, Sequence

CAPITAL = "capital"  # a form that every placeholder has


class Phrase(str):
    number = 1
    in_form: Callable[[str], str]


def phrase(text: str, in_form: Callable[[str], str], number: int = 1) -> Phrase:
    made = Phrase(text)
    made.in_form, made.number = in_form, number
    return made


def declined(value: object, form: str) -> str:
    """A nick or a number is the same in every named form."""
    if form == CAPITAL:
        return capitalised(str(value))
    return value.in_form(form) if isinstance(value, Phrase) else str(value)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def number_of(value: object) -> object:
    """What a verb agrees with: a number, the length of a list, or one for a single name."""
    if isinstance(value, Phrase):
        return value.number
    return 1 if isinstance(value, str) else value


def joined(join: Callable[[Sequence[str]], str], parts: Iterable[str]) -> Phrase:
    """Joins parts into a list. Declining the list declines each part."""
    items = list(parts)
    number = sum(item.number if isinstance(item, Phrase) else 1 for item in items)
    return phrase(join(items), lambda form: join([declined(i, form) for i in items]), number)
