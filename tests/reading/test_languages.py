"""The grammar serves other word orders by word lists alone."""

import pytest

from tests.reading.trials import heard
from wolfbot.reading.lexicon import Lexicon
from wolfbot.reading.names import Names
from wolfbot.reading.talk import Reader

SPANISH = {
    "me": "yo,me,soy,confío,sospecho",
    "you": "eres,votas",
    "it": "es",
    "be": "es,soy,eres,son,sea",
    "not": "no",
    "article": "el,la,un",
    "preposition": "a,en,de,por",
    "and": "y",
    "that": "que",
    "wolf": "lobo,lobos",
    "clear": "inocente",
    "vote": "voten,votas",
    "trust": "confío",
    "suspect": "sospecho",
    "think": "creo",
    "look": "investigué",
    "who": "quién",
    "why": "por qué",
}


def reader_of(lists):
    kinds = {kind: words.split(",") for kind, words in lists.items()}
    lexicon = Lexicon(kinds, {"Seherin": "seer", "vidente": "seer"})
    return Reader(lexicon, Names(["sam", "Jörg", "Inés"]), "werewolf", finders={"seer"})


@pytest.mark.parametrize(
    ("lists", "said", "meant"),
    [
        (SPANISH, "Soy la vidente", {"claim seer"}),
        (SPANISH, "no soy lobo", {"defend sam"}),
        (SPANISH, "Inés no es un lobo", {"defend inés"}),
        (SPANISH, "no creo que ines sea lobo", {"defend inés"}),
        (SPANISH, "no confio en Jörg", {"accuse jörg"}),
        (SPANISH, "sospecho de Inés y Jörg", {"accuse inés", "accuse jörg"}),
        (SPANISH, "creo que es Inés", {"accuse inés"}),
        (SPANISH, "investigué a Inés y es inocente", {"found inés clear"}),
        (SPANISH, "¿Quién es el lobo?", {"ask all suspect"}),
        (SPANISH, "Inés, ¿por qué me votas?", {"ask inés why"}),
        (SPANISH, "¿Inés es lobo?", set()),
    ],
)
def test_a_line_is_heard(lists, said, meant):
    assert heard(reader_of(lists), said) == meant
