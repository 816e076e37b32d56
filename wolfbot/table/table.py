"""One table: its stored record, its clock, who sits where, and the lines that it has to say."""

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse
from typing import Any

import msgspec

from wolfbot.engine.cards import Seat
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.phases import night
from wolfbot.engine.resolving.matching import chat_members
from wolfbot.files.catalogue import Catalogue
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.settings import ChannelSettings
from wolfbot.store.archive import Entry
from wolfbot.store.people import ACCOUNT
from wolfbot.store.store import Store
from wolfbot.table import wishes
from wolfbot.table.bot_wide import BotWide
from wolfbot.table.line import Kind, Line, Room
from wolfbot.table.masks import find_among
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair, Game, Record
from wolfbot.text import as_id

# Joins and votes are announced together: after a lull this long, or at the latest after that long.
NEWS_LULL = 0.3
NEWS_WAIT = 1.2


class Table:
    def __init__(
        self, settings: ChannelSettings, catalogue: Catalogue, store: Store, bot_wide: BotWide
    ) -> None:
        self.settings, self.catalogue, self.store = settings, catalogue, store
        self.channel = settings.name.casefold()
        self.record = Record()
        self.now = 0.0
        self.log: list[Entry] = []  # of the running game
        self.out: list[Line] = []
        self.afterwards: list[Callable[[], None]] = []  # run once the present change has stood
        self.asked_to_leave: dict[str, float] = {}  # by id: until when a `yes` gives up the seat
        self.greeted: list[Person] = []  # who came in during the running game
        self.told_to_vote: dict[Seat, int] = {}  # the last game in which each was told how
        self.welcomed: dict[tuple[str, str], float] = {}  # when each newcomer was told what
        self.bot_wide = bot_wide
        self.neighbours: Sequence[Table] = [self]  # all of the bot's tables
        self.is_retiring = False  # the config has dropped it, and it goes when its game is over

        # Set by the front.
        self.onlookers: Callable[[], Iterable[Person]] = tuple  # all who are in the channel
        self.can_moderate: Callable[[], bool] = lambda: True
        self.is_scripted = False  # no time passes: every vote is told, and nobody idles out

    def restore(self, stored: bytes) -> None:
        self.record = msgspec.json.decode(stored, type=Record)
        self.log = self.store.archive.entries(self.game.number) if self.game else []
        self.out = []

    @property
    def game(self) -> Game | None:
        return self.record.game

    @property
    def chairs(self) -> list[Chair]:
        """The seats of the game or the lobby. There are none if there is neither."""
        active = self.game or self.record.lobby
        return active.chairs if active else []

    @property
    def is_open(self) -> bool:
        """There is a lobby or a game."""
        return bool(self.chairs)

    @property
    def is_closing(self) -> bool:
        """No new game may start here."""
        return self.is_retiring or self.bot_wide.is_stopping

    @property
    def game_number(self) -> int | None:
        return self.game.number if self.game else None

    @property
    def is_playing(self) -> bool:
        return self.game is not None

    @property
    def is_dealing(self) -> bool:
        return self.game is not None and self.game.is_dealing

    @property
    def is_night(self) -> bool:
        return self.game is not None and self.game.state.phase == "night"

    @property
    def is_hurried(self) -> bool:
        """People sat down, but none is left alive or is about to take another seat."""
        if self.living_people() or self.has_open_offer:
            return False
        return any(chair.person or chair.former for chair in self.chairs)

    @property
    def awaits_delivery(self) -> bool:
        """The phase's clock starts once the front reports its lines delivered."""
        return self.game is not None and self.game.began is None

    @property
    def has_news_pending(self) -> bool:
        return self.record.news_due is not None

    @property
    def narrator(self) -> Narrator:
        names = [chair.name for chair in self.chairs]
        if game := self.game:
            theme = self.theme(game.theme, game.state.ruleset)
            return Narrator(theme, names, salt(game, game.state.turn))
        ruleset = self.catalogue.rulesets[self.next_ruleset_id()]
        return Narrator(self.theme(self.next_theme(), ruleset), names)

    def theme(self, name: str, ruleset: Ruleset) -> Theme:
        return self.catalogue.theme(name, self.settings.prefix).for_ruleset(ruleset)

    def theme_for(self, ruleset: Ruleset) -> Theme:
        """The theme in use, for another ruleset. Adding that to the narrator's theme would keep a
        theme for every pair of rulesets."""
        return self.theme(self.game.theme if self.game else self.next_theme(), ruleset)

    def next_theme(self) -> str:
        return str(wishes.latest(self.record.wishes).get("theme", self.settings.theme))

    def ruleset_votes(self) -> list[tuple[str, int]]:
        """The leader first. A reload may have taken some rulesets away."""
        votes = wishes.ruleset_votes(self.record.wishes)
        return [(name, count) for name, count in votes if name in self.catalogue.rulesets]

    def next_ruleset_id(self) -> str:
        names, rulesets = self._possible_rulesets(), self.catalogue.rulesets
        return next((name for name in names if rulesets[name].row_for(len(self.chairs))), names[0])

    def next_ruleset(self) -> Ruleset:
        ruleset = self.catalogue.rulesets[self.next_ruleset_id()]
        return wishes.with_settings(ruleset, self.record.wishes)

    def current_ruleset(self) -> Ruleset:
        """The running game's, or else the next game's."""
        return self.game.state.ruleset if self.game else self.next_ruleset()

    def table_sizes(self) -> list[int]:
        """The numbers of players that the next game could have."""
        rulesets = (self.catalogue.rulesets[name] for name in self._possible_rulesets())
        return sorted({size for ruleset in rulesets for size in ruleset.sizes()})

    def _possible_rulesets(self) -> list[str]:
        if votes := self.ruleset_votes():
            return [votes[0][0]]
        rotation, lobby = self.settings.rotation, self.record.lobby
        drawn = [name for name in (lobby.drawn if lobby else ()) if name in rotation]
        names = map(as_id, drawn or rotation or [self.settings.ruleset])
        known = self.catalogue.rulesets  # a retiring table's own may be gone
        return [name for name in names if name in known] or [next(iter(known))]

    def people(self) -> dict[Seat, Person]:
        """Who holds each seat, the dead included, but not those who have left."""
        departed = self.game.state.departed if self.game else ()
        return {
            Seat(seat): chair.person
            for seat, chair in enumerate(self.chairs)
            if chair.person and seat not in departed
        }

    def living_people(self) -> dict[Seat, Person]:
        game = self.game
        return {s: p for s, p in self.people().items() if not game or s in game.state.alive}

    def is_living(self, person_id: str) -> bool:
        """Seated in the lobby, or alive in the game."""
        return any(person.id == person_id for person in self.living_people().values())

    def absent_people(self) -> list[Person]:
        return [c.person for c in self.chairs if c.person and c.away_until is not None]

    def needs_accounts_to_join(self) -> bool:
        masks = (mask for each in self.store.sanctions.in_force() for mask in each.masks)
        by_account = any(mask.casefold().startswith(ACCOUNT) for mask in masks)
        return by_account or self.settings.require_account

    def find_here(self, person: Person) -> Person | None:
        """This person with his present nick and account, if he is in the channel."""
        return find_among(person, self.onlookers())

    @property
    def has_open_offer(self) -> bool:
        return self.game is not None and any(self.now < each.until for each in self.game.offers)

    def has_offer_for(self, person_id: str) -> bool:
        offers = self.game.offers if self.game else ()
        return any(each.to.id == person_id and self.now < each.until for each in offers)

    def is_followed_by(self, person_id: str) -> bool:
        """Whether someone with no seat here waits for one, or watches."""
        people = list(self.record.queue)
        if game := self.game:
            people += [each.to for each in game.offers]
            people += [each.person for each in game.spectators if each.is_watching]
        return any(person.id == person_id for person in people)

    def seat_of(self, person_id: str) -> Seat | None:
        return next((seat for seat, p in self.people().items() if p.id == person_id), None)

    def note_speaker(self, person: Person) -> None:
        if self.game and (seat := self.seat_of(person.id)) is not None:
            self.chairs[seat].spoke = True
            if self.game.state.phase != "night":
                self.chairs[seat].silent_days = 0
            elif seat in self.game.state.alive and night.is_undecided(self.game.state, seat):
                self.restart_lull(self.game)  # someone who is making up his mind is not silent

    def restart_lull(self, game: Game, after: float = 0) -> None:
        game.nudge_at = game.quiet_since = max(game.quiet_since, game.elapsed(self.now) + after)

    def speakers(self) -> set[str]:
        """The ids of the players who should have voice."""
        if lobby := self.record.lobby:
            return {person.id for person in self.people().values()} - set(lobby.newcomers)
        if not self.game or self.game.is_dealing or self.game.state.phase == "night":
            return set()
        return {person.id for person in self.living_people().values()}

    def room_members(self, room: Room) -> set[str]:
        """The ids of those who belong in the wolves' chat, or the dead's."""
        if not self.game:
            return set()
        state = self.game.state
        seats = (
            chat_members(state, room)
            if room == "wolves"
            else [grave.player for grave in state.graves]
        )
        members = {person.id for seat, person in self.people().items() if seat in seats}
        watching = {each.person.id for each in self.game.spectators if each.is_watching}
        return members if room == "wolves" else members | set(filterfalse(self.is_living, watching))

    def most_prompts(self) -> int:
        """How many people this phase could call on, going only by what everyone knows."""
        game = self.game
        is_prompting = game is not None and not game.is_dealing and self.is_night
        return len(self.living_people()) if is_prompting else 0

    def is_stale(self, line: Line) -> bool:
        if line.game is None:
            return False
        game = self.game
        return not game or game.number != line.game or line.turn not in (None, game.state.turn)

    def emit(self, text: str, to: str | None = None, kind: Kind = "narration", **more: Any) -> None:
        """`more` sets further fields of the `Line`."""
        if text:  # a theme may silence a line
            self.out.append(Line(self.channel, to, text, kind, **more))

    def announce(self, key: str, /, **values: object) -> None:
        self.emit(self.narrator.say(key, **values), event=key)

    def this_phase(self) -> dict[str, Any]:
        """Marks a line as not worth sending once the phase is over."""
        return {"game": self.game.number, "turn": self.game.state.turn} if self.game else {}

    def expect_news(self) -> None:
        record = self.record
        if record.news_since is None:
            record.news_since = self.now
        record.news_due = min(self.now + NEWS_LULL, record.news_since + NEWS_WAIT)


def salt(game: Game, turn: int) -> str:
    """Varies the wording by what everyone knows, and never by the seed."""
    return f"{game.number}/{turn}"
