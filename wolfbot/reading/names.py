"""Which player a typed word means."""

from collections.abc import Iterable, Sequence

from wolfbot.engine.cards import Seat
from wolfbot.text import QUOTES, nearest, plain_spellings, unaccented

# No network allows a dot in a nick, so no user can hold a computer's or a guest's name.
COMPUTER_MARK = ".bot"
GUEST_MARK = ".web"

_BRACKETS = str.maketrans("[]\\", "{}|")


def fold(name: str) -> str:
    return name.casefold().translate(_BRACKETS)


def bare(word: str) -> str:
    """Strips the marks that clients, phones and sentences put round a nick."""
    return word.lstrip(f"@+%<({QUOTES}").rstrip(f":;,.!?>)…{QUOTES}")


class Names:
    """The players' names by seat, and the nicks that they had earlier in the game."""

    def __init__(self, names: Sequence[str], earlier: Sequence[tuple[str, Seat]] = ()) -> None:
        self.names = names
        seated = [(name, Seat(seat)) for seat, name in enumerate(names)]
        unmarked = [(name.partition(".")[0], seat) for name, seat in seated]
        # The first match wins, so a nick means whoever has it now and not an earlier holder.
        self._spellings = [
            _unique((same(name), seat) for name, seat in group)
            for group in (seated, earlier)
            for same in (str, str.casefold, fold)
        ]
        # Case alone does not tell `Ada.bot` from `ada.web`.
        self._spellings.append(_unique((fold(name), seat) for name, seat in unmarked))
        self._stems = [(_loose(name), seat) for name, seat in unmarked]
        # `joerg` is Jörg too.
        self._plain = [(set(map(_loose, plain_spellings(name))), seat) for name, seat in unmarked]

    def exact(self, word: str) -> Seat | None:
        for typed in (word, bare(word)):
            forms = (typed, typed.casefold(), fold(typed)) * 2 + (fold(typed),)
            for form, spellings in zip(forms, self._spellings, strict=True):
                if form in spellings:
                    return spellings[form]
        return None

    def starting(self, word: str) -> list[Seat]:
        """Returns everyone whose name begins with the word."""
        typed = _loose(word)
        return [
            seat for stems, seat in self._plain if typed and any(s.startswith(typed) for s in stems)
        ]

    def with_part(self, word: str) -> list[Seat]:
        """Returns everyone whose name has this part, as `dark_knight` has `knight`."""
        typed = _loose(word)
        return [seat for stem, seat in self._stems if typed in stem.split("_")]

    def near(self, word: str, among: Iterable[Seat], cutoff: float) -> Seat | None:
        """Returns the player whose name the word may be a misspelling of."""
        stems = _unique(self._stems[seat] for seat in among)
        close = nearest(_loose(word), stems, cutoff)
        return stems[close] if close else None


def _loose(word: str) -> str:
    return fold(unaccented(bare(word)))


def _unique(pairs: Iterable[tuple[str, Seat]]) -> dict[str, Seat]:
    seats: dict[str, set[Seat]] = {}
    for spelling, seat in pairs:
        seats.setdefault(spelling, set()).add(seat)
    return {spelling: min(each) for spelling, each in seats.items() if len(each) == 1}
