"""A bot's folder with a history, its own ruleset and a script, at a multiple of the usual size."""

import json
from contextlib import closing
from pathlib import Path
from random import Random

from tests.network.party import CHANNEL, nicks
from tests.support.lykos import Lykos, in_days
from wolfbot.engine import game as engine
from wolfbot.files.catalogue import Catalogue
from wolfbot.simulation.playout import Playout, Sides
from wolfbot.store.archive import Entry
from wolfbot.store.store import Store
from wolfbot.table.archiving import file_game
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair, Entrant, Game

GAMES, PEOPLE, IMPORTED, ROLES, MOVES = 200, 50, 2000, 4, 100
SEATS = 9
_DISTINCT_GAMES = 10
_EFFECTS = ({"inspect": "side"}, "protect", "track", "block", "watch", "kill")


class Community:
    def __init__(self, folder: Path, scale: int) -> None:
        self.folder, self.scale, self.database = folder, scale, folder / "wolfbot.db"
        self.people, self.players = nicks(PEOPLE * scale), min(50, SEATS * scale)
        self._write_ruleset()
        self._write_script()
        self.play(GAMES * scale)

    def configure(self, ruleset: str) -> None:
        (self.folder / "bot.toml").write_text(
            f'[server]\nhost = "irc.example.org"\n[bot]\nrulesets = "rulesets"\n'
            f'[[channels]]\nname = "{CHANNEL}"\nruleset = "{ruleset}"\n'
        )

    def play(self, games: int) -> None:
        ruleset, rng = Catalogue().rulesets["pure"], Random(games)
        played = [_Recorded(ruleset, seed) for seed in range(min(games, _DISTINCT_GAMES))]
        with closing(Store(self.database)) as store, store.transaction():
            archive = store.archive
            for playout in rng.choices(played, k=games):
                number = archive.open_game(CHANNEL, ruleset, SEATS)
                for position, entry in enumerate(playout.entries):
                    archive.add_entry(number, position, entry)
                names = rng.sample(self.people, SEATS)
                entrants = [Entrant(archive.people.enrol(name, None), name) for name in names]
                chairs = [Chair(e.name, Person(e.name, e.name), entrant=e) for e in entrants]
                file_game(Game(number, playout.state, chairs, "default"), archive)

    def lykos_records(self) -> Path:
        lykos, rng, games = Lykos(self.folder / "data.sqlite3"), Random(1), IMPORTED * self.scale
        roles = ["wolf", "wolf", "seer", "harlot", "shaman+gunner", *["villager"] * (SEATS - 5)]
        lykos.db.execute("BEGIN")
        for index in range(games):
            wolves_win = rng.random() < 0.5
            seats = {
                f"account{person}": f"{role}*" if wolves_win == (role == "wolf") else role
                for person, role in zip(rng.sample(range(games // 20), SEATS), roles, strict=True)
            }
            winner = "Wolfteam" if wolves_win else "Village"
            lykos.game(winner, seats, in_days((index - games) / 100))
        lykos.db.execute("COMMIT")
        return lykos.path

    def _write_ruleset(self) -> None:
        roles = {
            f"own{n}": {"abilities": [{"verb": f"use{n}", "do": _EFFECTS[n % len(_EFFECTS)]}]}
            for n in range(ROLES * self.scale)
        }
        row = {"players": self.players, "wolves": self.players // 5 + 1, "roles": list(roles)[:35]}
        ruleset = {"extends": "pure", "roles": roles, "setups": [row]}
        (self.folder / "rulesets").mkdir()
        (self.folder / "rulesets" / "own.yaml").write_text(json.dumps(ruleset))

    def _write_script(self) -> None:
        """One long day, in which no vote ever has half of the table."""
        names, rng = self.people[: self.players], Random(1)
        forms = ("vote {}", "say I think {} is a wolf", "retract", "claim villager", "votes")
        moves = [
            f"{names[seat]}: {rng.choice(forms).format(names[seat - rng.randint(1, 2)])}"
            for seat in rng.choices(range(len(names)), k=MOVES * self.scale)
        ]
        script = {"ruleset": "rulesets/own.yaml", "rules": {"first_phase": "day"}, "seats": names}
        (self.folder / "script.yaml").write_text(json.dumps(script | {"moves": "\n".join(moves)}))


class _Recorded(Playout):
    def __init__(self, ruleset, seed: int) -> None:
        super().__init__(ruleset, SEATS, seed, Sides())
        self.entries = [Entry(self.state.turn, None, list(self.events))]
        self.finish()

    def apply(self, move):
        state, events = engine.step(self.state, move)
        self.entries.append(Entry(state.turn, move, events))
        return super().apply(move)
