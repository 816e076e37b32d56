"""The first release's tables."""

SCHEMA = """
CREATE TABLE tables (channel TEXT PRIMARY KEY, record BLOB NOT NULL,
                     clock REAL NOT NULL, saved_at REAL NOT NULL);
CREATE TABLE unsent (id INTEGER PRIMARY KEY AUTOINCREMENT, line BLOB NOT NULL);
CREATE TABLE ledgers (channel TEXT PRIMARY KEY, ledger BLOB NOT NULL);
CREATE TABLE games (number INTEGER PRIMARY KEY, channel TEXT NOT NULL, ruleset TEXT NOT NULL,
                    players INTEGER NOT NULL, started_at REAL NOT NULL,
                    ended_at REAL, winner TEXT, computers INTEGER, game BLOB);
CREATE INDEX games_by_channel ON games (channel, number);
CREATE TABLE moves (game INTEGER NOT NULL, position INTEGER NOT NULL, turn INTEGER NOT NULL,
                    move BLOB NOT NULL, events BLOB NOT NULL,
                    PRIMARY KEY (game, position)) WITHOUT ROWID;
CREATE TABLE bans (name TEXT NOT NULL, mask TEXT NOT NULL, PRIMARY KEY (name, mask));
CREATE TABLE subscribers (channel TEXT NOT NULL, mask TEXT NOT NULL,
                          PRIMARY KEY (channel, mask));
CREATE TABLE nicks (nick TEXT PRIMARY KEY, player TEXT NOT NULL);
CREATE TABLE player_totals (player TEXT, with_computers INTEGER, role TEXT,
                            games INTEGER NOT NULL, wins INTEGER NOT NULL,
                            PRIMARY KEY (player, with_computers, role));
CREATE TABLE ruleset_totals (ruleset TEXT, with_computers INTEGER, players INTEGER, winner TEXT,
                             games INTEGER NOT NULL,
                             PRIMARY KEY (ruleset, with_computers, players, winner));
"""
