-- A database into which release f4c4aba imported lykos's records.
PRAGMA user_version = 2;
PRAGMA application_id = 1464814662;
BEGIN TRANSACTION;
CREATE TABLE admin_log (id INTEGER PRIMARY KEY, at REAL NOT NULL, channel TEXT NOT NULL,
                        author TEXT NOT NULL, command TEXT NOT NULL);
CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
INSERT INTO "counters" VALUES('revision',1);
CREATE TABLE games (number INTEGER PRIMARY KEY, channel TEXT NOT NULL, ruleset TEXT NOT NULL,
                    players INTEGER NOT NULL, started_at REAL NOT NULL,
                    ended_at REAL, winner TEXT, computers INTEGER, game BLOB);
INSERT INTO "games" VALUES(-6,'#w','lykos default',6,1577908800.0,1577908800.0,'wolves',0,NULL);
INSERT INTO "games" VALUES(-5,'#w','lykos boreal',6,1577908800.0,1577908800.0,'wolves',0,NULL);
INSERT INTO "games" VALUES(-4,'#w','lykos classic',6,1577908800.0,1577908800.0,'wolves',0,NULL);
INSERT INTO "games" VALUES(-3,'#w','lykos evilvillage',6,1577908800.0,1577908800.0,'wolves',0,NULL);
INSERT INTO "games" VALUES(-2,'#w','lykos default',4,1580587200.0,1580587200.0,'fool',0,NULL);
INSERT INTO "games" VALUES(-1,'#w','lykos default',3,1577908800.0,1577908800.0,'village',0,NULL);
CREATE TABLE identities (identity TEXT PRIMARY KEY, person INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "identities" VALUES('account:alice',1);
INSERT INTO "identities" VALUES('account:alice_away',1);
INSERT INTO "identities" VALUES('account:bob',2);
INSERT INTO "identities" VALUES('account:cy',3);
INSERT INTO "identities" VALUES('account:dee',4);
INSERT INTO "identities" VALUES('account:eve',5);
INSERT INTO "identities" VALUES('account:fay',6);
CREATE TABLE imported (source TEXT, kind TEXT, their_id INTEGER, our_id INTEGER,
                       PRIMARY KEY (source, kind, their_id)) WITHOUT ROWID;
INSERT INTO "imported" VALUES('lykos 1577908800','game',1,-1);
INSERT INTO "imported" VALUES('lykos 1577908800','game',2,-2);
INSERT INTO "imported" VALUES('lykos 1577908800','game',3,-3);
INSERT INTO "imported" VALUES('lykos 1577908800','game',4,-4);
INSERT INTO "imported" VALUES('lykos 1577908800','game',5,-5);
INSERT INTO "imported" VALUES('lykos 1577908800','game',6,-6);
INSERT INTO "imported" VALUES('lykos 1577908800','person',1,1);
INSERT INTO "imported" VALUES('lykos 1577908800','person',2,2);
INSERT INTO "imported" VALUES('lykos 1577908800','person',3,3);
INSERT INTO "imported" VALUES('lykos 1577908800','person',5,4);
INSERT INTO "imported" VALUES('lykos 1577908800','person',6,5);
INSERT INTO "imported" VALUES('lykos 1577908800','person',7,6);
INSERT INTO "imported" VALUES('lykos 1577908800','ping',1,1);
CREATE TABLE ledgers (channel TEXT PRIMARY KEY, ledger BLOB NOT NULL);
CREATE TABLE moves (game INTEGER NOT NULL, position INTEGER NOT NULL, turn INTEGER NOT NULL,
                    move BLOB NOT NULL, events BLOB NOT NULL,
                    PRIMARY KEY (game, position)) WITHOUT ROWID;
CREATE TABLE nicks (nick TEXT PRIMARY KEY, person INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,
                     is_listed INTEGER NOT NULL DEFAULT 1);
INSERT INTO "people" VALUES(1,'Alice',1);
INSERT INTO "people" VALUES(2,'Bob',1);
INSERT INTO "people" VALUES(3,'Cy',1);
INSERT INTO "people" VALUES(4,'Dee',1);
INSERT INTO "people" VALUES(5,'Eve',1);
INSERT INTO "people" VALUES(6,'Fay',1);
CREATE TABLE role_totals (person INTEGER, with_computers INTEGER, role TEXT, team TEXT,
                          games INTEGER NOT NULL, wins INTEGER NOT NULL,
                          PRIMARY KEY (person, with_computers, role, team)) WITHOUT ROWID;
INSERT INTO "role_totals" VALUES(1,0,'cursed','village',1,0);
INSERT INTO "role_totals" VALUES(1,0,'seer','village',1,1);
INSERT INTO "role_totals" VALUES(1,0,'time lord','village',4,4);
INSERT INTO "role_totals" VALUES(2,0,'fool','fool',1,1);
INSERT INTO "role_totals" VALUES(2,0,'werewolf','wolves',1,0);
INSERT INTO "role_totals" VALUES(2,0,'wolf cub','wolves',4,4);
INSERT INTO "role_totals" VALUES(3,0,'guardian','village',4,0);
INSERT INTO "role_totals" VALUES(3,0,'shaman','village',1,1);
INSERT INTO "role_totals" VALUES(4,0,'hunter (lykos)','village',4,0);
INSERT INTO "role_totals" VALUES(5,0,'crazed shaman','crazed shaman',4,0);
INSERT INTO "role_totals" VALUES(6,0,'werewolf','wolves',4,4);
CREATE TABLE ruleset_totals (ruleset TEXT, with_computers INTEGER, players INTEGER, winner TEXT,
                             games INTEGER NOT NULL,
                             PRIMARY KEY (ruleset, with_computers, players, winner));
INSERT INTO "ruleset_totals" VALUES('lykos_default',0,3,'village',1);
INSERT INTO "ruleset_totals" VALUES('lykos_default',0,4,'fool',1);
INSERT INTO "ruleset_totals" VALUES('lykos_evilvillage',0,6,'wolves',1);
INSERT INTO "ruleset_totals" VALUES('lykos_classic',0,6,'wolves',1);
INSERT INTO "ruleset_totals" VALUES('lykos_boreal',0,6,'wolves',1);
INSERT INTO "ruleset_totals" VALUES('lykos_default',0,6,'wolves',1);
CREATE TABLE sanctions (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL,
                        masks TEXT NOT NULL, expires_at REAL,
                        reason TEXT NOT NULL DEFAULT '', author TEXT NOT NULL DEFAULT '',
                        issued_at REAL NOT NULL, is_told INTEGER NOT NULL DEFAULT 0,
                        source TEXT UNIQUE);
CREATE TABLE seats (game INTEGER NOT NULL, position INTEGER NOT NULL, seat INTEGER NOT NULL,
                    person INTEGER, name TEXT, role TEXT NOT NULL, final_role TEXT NOT NULL,
                    team TEXT NOT NULL, won INTEGER NOT NULL, counts INTEGER NOT NULL, rating REAL,
                    PRIMARY KEY (game, position)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(-6,0,0,1,'Alice','time lord','time lord','village',1,1,1508.0);
INSERT INTO "seats" VALUES(-6,1,1,2,'Bob','wolf cub','wolf cub','wolves',1,1,1508.0);
INSERT INTO "seats" VALUES(-6,2,2,3,'Cy','guardian','guardian','village',0,1,1492.0);
INSERT INTO "seats" VALUES(-6,3,3,4,'Dee','hunter (lykos)','hunter (lykos)','village',0,1,1492.0);
INSERT INTO "seats" VALUES(-6,4,4,5,'Eve','crazed shaman','crazed shaman','crazed shaman',0,1,1492.0);
INSERT INTO "seats" VALUES(-6,5,5,6,'Fay','werewolf','werewolf','wolves',1,1,1508.0);
INSERT INTO "seats" VALUES(-5,0,0,1,'Alice','time lord','time lord','village',1,1,1.51587720510668168575e+03);
INSERT INTO "seats" VALUES(-5,1,1,2,'Bob','wolf cub','wolf cub','wolves',1,1,1.51572379960908187965e+03);
INSERT INTO "seats" VALUES(-5,2,2,3,'Cy','guardian','guardian','village',0,1,1.48424553193859924248e+03);
INSERT INTO "seats" VALUES(-5,3,3,4,'Dee','hunter (lykos)','hunter (lykos)','village',0,1,1.48424553193859924248e+03);
INSERT INTO "seats" VALUES(-5,4,4,5,'Eve','crazed shaman','crazed shaman','crazed shaman',0,1,1.48422099193130793541e+03);
INSERT INTO "seats" VALUES(-5,5,5,6,'Fay','werewolf','werewolf','wolves',1,1,1.51572379960908187965e+03);
INSERT INTO "seats" VALUES(-4,0,0,1,'Alice','time lord','time lord','village',1,1,1.52363195670103937114e+03);
INSERT INTO "seats" VALUES(-4,1,1,2,'Bob','wolf cub','wolf cub','wolves',1,1,1.5231817627270231696e+03);
INSERT INTO "seats" VALUES(-4,2,2,3,'Cy','guardian','guardian','village',0,1,1.47672796676375514841e+03);
INSERT INTO "seats" VALUES(-4,3,3,4,'Dee','hunter (lykos)','hunter (lykos)','village',0,1,1.47672796676375514841e+03);
INSERT INTO "seats" VALUES(-4,4,4,5,'Eve','crazed shaman','crazed shaman','crazed shaman',0,1,1.47665672014551887514e+03);
INSERT INTO "seats" VALUES(-4,5,5,6,'Fay','werewolf','werewolf','wolves',1,1,1.5231817627270231696e+03);
INSERT INTO "seats" VALUES(-3,0,0,1,'Alice','time lord','time lord','village',1,1,1.5312647559050640211e+03);
INSERT INTO "seats" VALUES(-3,1,1,2,'Bob','wolf cub','wolf cub','wolves',1,1,1.53038437199990971747e+03);
INSERT INTO "seats" VALUES(-3,2,2,3,'Cy','guardian','guardian','village',0,1,1.46943863376661442996e+03);
INSERT INTO "seats" VALUES(-3,3,3,4,'Dee','hunter (lykos)','hunter (lykos)','village',0,1,1.46943863376661442996e+03);
INSERT INTO "seats" VALUES(-3,4,4,5,'Eve','crazed shaman','crazed shaman','crazed shaman',0,1,1.46930081961150494859e+03);
INSERT INTO "seats" VALUES(-3,5,5,6,'Fay','werewolf','werewolf','wolves',1,1,1.53038437199990971747e+03);
INSERT INTO "seats" VALUES(-2,0,0,1,'Alice','cursed','cursed','village',0,1,1.53059206673764811056e+03);
INSERT INTO "seats" VALUES(-2,1,1,2,'Bob','fool','fool','fool',1,1,1.52964684495102642364e+03);
INSERT INTO "seats" VALUES(-2,2,2,3,'Cy','hunter (lykos)','hunter (lykos)','village',0,0,NULL);
INSERT INTO "seats" VALUES(-2,3,3,NULL,NULL,'werewolf','werewolf','wolves',0,1,1492.6997935727);
INSERT INTO "seats" VALUES(-1,0,0,1,'Alice','seer','seer','village',1,1,1539.24448435989);
INSERT INTO "seats" VALUES(-1,1,1,2,'Bob','werewolf','werewolf','wolves',0,1,1.52169456129621630683e+03);
INSERT INTO "seats" VALUES(-1,2,2,3,'Cy','shaman','shaman','village',1,1,1.47882774242075879555e+03);
CREATE TABLE standings (board TEXT, person INTEGER, rating REAL NOT NULL,
                        games INTEGER NOT NULL, wins INTEGER NOT NULL,
                        streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
                        PRIMARY KEY (board, person)) WITHOUT ROWID;
INSERT INTO "standings" VALUES('2020-01',1,1539.24448435989,5,5,5,5);
INSERT INTO "standings" VALUES('2020-01',2,1.52169456129621630683e+03,5,4,0,4);
INSERT INTO "standings" VALUES('2020-01',3,1.47882774242075879555e+03,5,1,1,1);
INSERT INTO "standings" VALUES('2020-01',4,1.46943863376661442996e+03,4,0,0,0);
INSERT INTO "standings" VALUES('2020-01',5,1.46930081961150494859e+03,4,0,0,0);
INSERT INTO "standings" VALUES('2020-01',6,1.53038437199990971747e+03,4,4,4,4);
INSERT INTO "standings" VALUES('2020-02',1,1492.0,1,0,0,0);
INSERT INTO "standings" VALUES('2020-02',2,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('all',1,1.53059206673764811056e+03,6,5,0,5);
INSERT INTO "standings" VALUES('all',2,1.52964684495102642364e+03,6,5,1,4);
INSERT INTO "standings" VALUES('all',3,1.47882774242075879555e+03,5,1,1,1);
INSERT INTO "standings" VALUES('all',4,1.46943863376661442996e+03,4,0,0,0);
INSERT INTO "standings" VALUES('all',5,1.46930081961150494859e+03,4,0,0,0);
INSERT INTO "standings" VALUES('all',6,1.53038437199990971747e+03,4,4,4,4);
CREATE TABLE subscribers (channel TEXT NOT NULL, mask TEXT NOT NULL, players INTEGER NOT NULL DEFAULT 1, name TEXT NOT NULL DEFAULT '',
                          PRIMARY KEY (channel, mask));
INSERT INTO "subscribers" VALUES('#w','account:alice',8,'Alice');
INSERT INTO "subscribers" VALUES('#w','account:alice_away',8,'Alice');
CREATE TABLE tables (channel TEXT PRIMARY KEY, record BLOB NOT NULL,
                     clock REAL NOT NULL, saved_at REAL NOT NULL);
CREATE TABLE team_totals (ruleset TEXT, with_computers INTEGER, players INTEGER, team TEXT,
                          games INTEGER NOT NULL, wins REAL NOT NULL,
                          PRIMARY KEY (ruleset, with_computers, players, team)) WITHOUT ROWID;
INSERT INTO "team_totals" VALUES('lykos_boreal',0,6,'crazed shaman',1,0.0);
INSERT INTO "team_totals" VALUES('lykos_boreal',0,6,'village',1,3.33333333333333314829e-01);
INSERT INTO "team_totals" VALUES('lykos_boreal',0,6,'wolves',1,1.0);
INSERT INTO "team_totals" VALUES('lykos_classic',0,6,'crazed shaman',1,0.0);
INSERT INTO "team_totals" VALUES('lykos_classic',0,6,'village',1,3.33333333333333314829e-01);
INSERT INTO "team_totals" VALUES('lykos_classic',0,6,'wolves',1,1.0);
INSERT INTO "team_totals" VALUES('lykos_default',0,3,'village',1,1.0);
INSERT INTO "team_totals" VALUES('lykos_default',0,3,'wolves',1,0.0);
INSERT INTO "team_totals" VALUES('lykos_default',0,4,'fool',1,1.0);
INSERT INTO "team_totals" VALUES('lykos_default',0,4,'village',1,0.0);
INSERT INTO "team_totals" VALUES('lykos_default',0,4,'wolves',1,0.0);
INSERT INTO "team_totals" VALUES('lykos_default',0,6,'crazed shaman',1,0.0);
INSERT INTO "team_totals" VALUES('lykos_default',0,6,'village',1,3.33333333333333314829e-01);
INSERT INTO "team_totals" VALUES('lykos_default',0,6,'wolves',1,1.0);
INSERT INTO "team_totals" VALUES('lykos_evilvillage',0,6,'crazed shaman',1,0.0);
INSERT INTO "team_totals" VALUES('lykos_evilvillage',0,6,'village',1,3.33333333333333314829e-01);
INSERT INTO "team_totals" VALUES('lykos_evilvillage',0,6,'wolves',1,1.0);
CREATE TABLE unsent (id INTEGER PRIMARY KEY AUTOINCREMENT, line BLOB NOT NULL);
CREATE INDEX games_by_channel ON games (channel, number);
CREATE INDEX sanctions_by_expiry ON sanctions (expires_at);
CREATE INDEX people_by_name ON people (name COLLATE NOCASE);
CREATE INDEX seats_by_person ON seats (person);
CREATE INDEX games_with_moves ON games (channel, number) WHERE game IS NOT NULL;
CREATE INDEX games_to_prune ON games (ended_at) WHERE game IS NOT NULL;
CREATE INDEX standings_by_rating ON standings (board, rating DESC);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('people',6);
COMMIT;
