"""A lykos database, with the columns that an import reads."""

import sqlite3
from datetime import UTC, datetime, timedelta

_TABLES = """
PRAGMA user_version = 12;
CREATE TABLE person (id INTEGER PRIMARY KEY, primary_player, pingif, stasis_amount DEFAULT 0,
                     stasis_expires);
CREATE TABLE player (id INTEGER PRIMARY KEY, person INTEGER, account_display, active);
CREATE TABLE game (id INTEGER PRIMARY KEY, gamemode, started, finished, gamesize, winner);
CREATE TABLE game_player (id INTEGER PRIMARY KEY, game INTEGER, player, team_win, indiv_win,
                          count_game);
CREATE TABLE game_player_role (game_player, role, special);
CREATE TABLE warning (id INTEGER PRIMARY KEY, target, sender, amount, issued, expires, reason,
                      deleted);
CREATE TABLE bantrack (player, expires, warning_amount);
"""


def in_days(days):
    return f"{datetime.now(UTC) + timedelta(days):%Y-%m-%d %H:%M:%S}"


class Lykos:
    """People are named by their accounts."""

    def __init__(self, path):
        self.path, self.db = path, sqlite3.connect(path, isolation_level=None)
        self.db.executescript(f"PRAGMA synchronous = OFF; {_TABLES}")
        self.players, self.people = {}, {}

    def insert(self, table, **row):
        marks = ", ".join("?" * len(row))
        query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
        return self.db.execute(query, list(row.values())).lastrowid

    def person(self, *accounts, active=True, **columns):
        person = self.insert("person", primary_player=len(self.players) + 1, **columns)
        for account in accounts:
            player = self.insert("player", person=person, account_display=account, active=active)
            self.players[account], self.people[account] = player, person

    def game(self, winner, seats, at="2020-01-01 20:00:00", mode="default", uncounted=()):
        """`seats` gives each account's roles, joined by +. A * marks a team's win and a ! a win
        of his own."""
        game = self.insert(
            "game", gamemode=mode, started=at, finished=at, gamesize=len(seats), winner=winner
        )
        for account, roles in seats.items():
            if account not in self.players:
                self.person(account)
            seat = self.insert(
                "game_player",
                game=game,
                player=self.players[account],
                team_win="*" in roles,
                indiv_win="!" in roles,
                count_game=account not in uncounted,
            )
            for role in roles.strip("*!").split("+"):
                self.insert(
                    "game_player_role", game_player=seat, role=role, special=role == "lover"
                )

    def warn(self, account, expires, amount=1, reason="idling", sender=None, deleted=False):
        self.insert(
            "warning",
            target=self.people[account],
            sender=self.people.get(sender),
            amount=amount,
            issued=in_days(-1),
            expires=expires,
            reason=reason,
            deleted=deleted,
        )
