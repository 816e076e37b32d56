"""Which player a typed word means."""

from collections.abc import Sequence

from wolfbot.engine.cards import Seat
from wolfbot.narration.narrator import Narrator
from wolfbot.table.refusal import Cannot
from wolfbot.text import nearest, shorten

# No network allows a dot in a nick, so no user can hold a computer player's name.
COMPUTER_MARK = ".bot"

_BRACKETS = str.maketrans("[]\\", "{}|")


def fold(name: str) -> str:
    return name.casefold().translate(_BRACKETS)


def exact_seat(word: str, names: Sequence[str]) -> Seat | None:
    for typed in (word, _bare(word)):
        for same in (str, str.casefold, fold):
            for seat, name in enumerate(names):
                if same(name) == same(typed):
                    return Seat(seat)
    return None


def find_seat(word: str, narrator: Narrator, among: Sequence[Seat]) -> Seat:
    """An exact name, even outside `among`; else a unique prefix. A near miss is never taken."""
    names = narrator.names
    if (seat := exact_seat(word, names)) is not None:
        return seat
    typed, shown = fold(_bare(word)), shorten(word)
    matches = [seat for seat in among if typed and fold(names[seat]).startswith(typed)]
    whole = [seat for seat in matches if fold(names[seat]) == typed + COMPUTER_MARK]
    if len(whole or matches) == 1:
        return (whole or matches)[0]
    if matches:
        raise Cannot(
            "many_names", word=shown, names=narrator.series((names[s] for s in matches), "or")
        )
    spellings = {fold(names[seat]).removesuffix(COMPUTER_MARK): names[seat] for seat in among}
    if close := nearest(typed, spellings, cutoff=0.6):
        raise Cannot("near_name", word=shown, name=spellings[close])
    raise Cannot("no_such_name", word=shown, names=", ".join(names[seat] for seat in among))


def _bare(word: str) -> str:
    return word.lstrip("@+%<").rstrip(":,.!?>")
