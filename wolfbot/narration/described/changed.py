"""A role that an admin has made from one of a family's, told as the usual card and what differs.

Told in full, it would spell out every helper status, which no player needs to know of.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.role import Role
from wolfbot.narration.described.ability import AbilityWords
from wolfbot.narration.described.card import Description
from wolfbot.narration.phrase import capitalised
from wolfbot.narration.theme import USUAL


class _Sentence(NamedTuple):
    text: str
    about: AbilityWords | None = None
    is_a_limit: bool = False  # so it does not say which ability it is about

    @property
    def subject(self) -> str:
        """A command, or when a reaction happens."""
        if not self.about:
            return ""
        return self.about.command() if self.about.ability.verb else capitalised(self.about.when())


def by_difference(own: Description, line: str) -> Iterator[str]:
    """Its `card` or `help`, once for each usual role that it is like."""
    role, theme, book = own.role, own.theme, own.theme.usual_book
    if not book or not role.is_custom or own.is_worded:
        return
    for model in [book[role.id]] if role.id in book.roles else _akin(role, book):
        if (does := f"{USUAL}roles.{model.id}.does") in theme.wordings and not model.thinks:
            usual = Description(own.words, replace(theme, book=book), model)
            quoted = own.piece("changed.usual", role=own.named(model.id), text=theme.say(does, {}))
            differences = [*_differences(own, usual), *_in_statuses(own, usual)]
            # Part of what a role does is written in others, which ask for it by its id.
            if model.id != role.id or not differences:
                differences.append(own.piece("changed.unsure"))
            yield " ".join([own.opening(line), quoted, *dict.fromkeys(differences)])


def _akin(role: Role, book: RoleBook) -> Iterator[Role]:
    for model in book.roles.values():
        if set(model.abilities) & set(role.abilities) or (role.tags and model.tags == role.tags):
            yield model


def _differences(own: Description, usual: Description) -> Iterator[str]:
    now, before = _sentences(own), _sentences(usual)
    new = [each for key, each in now.items() if key not in before]
    if new:
        yield own.piece("changed.new", text=_joined(new, own))
    subjects, restated = {each.subject for each in now.values()}, {each.subject for each in new}
    lost, is_unsure = [], False
    for each in (each for key, each in before.items() if key not in now):
        if not each.about or each.is_a_limit:
            if not each.about or each.subject in subjects:  # an ability that is gone has no limits
                lost.append(each)
        elif each.about.ability.verb:
            if each.subject not in restated:
                lost.append(_Sentence(f"{each.subject}."))
        elif _gives_a_helper(each.about):
            is_unsure = True
        else:
            lost.append(each)
    if lost:
        yield own.piece("changed.lost", text=_joined(lost, own))
    if is_unsure:
        yield own.piece("changed.unsure")


def _in_statuses(own: Description, usual: Description) -> Iterator[str]:
    before = {each.role.id: each for each in usual.statuses()}
    for status in own.statuses():
        if status.role.id not in before:
            yield from filter(None, [status.meaning()])
        elif text := " ".join(_differences(status, before[status.role.id])):
            yield own.piece("entry", role=own.named(status.role.id), text=text)


def _sentences(described: Description) -> dict[tuple[str, str], _Sentence]:
    found = [_Sentence(text) for text in (*described.standing(), *described.lasting())]
    for words in map(described.of_ability, described.role.abilities):
        first, *limits = words.sentences()
        found += [_Sentence(first, words), *(_Sentence(text, words, True) for text in limits)]
    return {(each.subject, each.text): each for each in found}


def _gives_a_helper(words: AbilityWords) -> bool:
    given = Role(words.role.id, abilities=(words.ability,)).gives()
    return not all(map(words.theme.shows, given))


def _joined(sentences: list[_Sentence], described: Description) -> str:
    texts, subject = [], ""
    for each in sentences:
        is_unclear = each.is_a_limit and each.subject != subject
        subject = each.subject
        about = described.piece("changed.of", ability=subject, text=each.text)
        texts.append(about if is_unclear else each.text)
    return " ".join(texts)
