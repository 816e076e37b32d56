-- A database of format 2. Never edit this file.
PRAGMA user_version = 2;
PRAGMA application_id = 1464814662;
BEGIN TRANSACTION;
CREATE TABLE admin_log (id INTEGER PRIMARY KEY, at REAL NOT NULL, channel TEXT NOT NULL,
                        author TEXT NOT NULL, command TEXT NOT NULL);
INSERT INTO "admin_log" VALUES(1,1.79819959341433143612e+09,'#w','boss','ban troll@*.example');
INSERT INTO "admin_log" VALUES(2,1.79819959341881299014e+09,'#w','boss','skip');
INSERT INTO "admin_log" VALUES(3,1.79819959342151689529e+09,'#w','boss','skip');
CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
INSERT INTO "counters" VALUES('revision',1);
CREATE TABLE games (number INTEGER PRIMARY KEY, channel TEXT NOT NULL, ruleset TEXT NOT NULL,
                    players INTEGER NOT NULL, started_at REAL NOT NULL,
                    ended_at REAL, winner TEXT, computers INTEGER, game BLOB);
INSERT INTO "games" VALUES(1,'#w','pure',7,1.79819959339042353624e+09,1.798199593412312746e+09,'village',0,CAST('{"number":1,"state":{"ruleset":{"setups":[{"players":{"least":5,"most":6},"wolves":1,"roles":["seer"]},{"players":{"least":7,"most":9},"wolves":2,"roles":["seer","guardian"]},{"players":{"least":10,"most":15},"wolves":3,"roles":["seer","guardian"]},{"players":{"least":16,"most":17},"wolves":4,"roles":["seer","guardian"]}],"name":"pure","description":"Wolves, a seer and a guardian. Every death shows its card.","rules":{"first_phase":"day","lynch":"half","reveal_lynched":"role","reveal_killed":"role","announce":"roles","confirm":true,"pack_may_pass":true,"night_waits_for":"actors","winners":"side"},"timers":{"day":300.0,"night":120.0,"night_min":20.0,"gallows":0.0},"blind_pool":["seer","investigator","guardian","assassin","warrior","angel","survivalist","silver_bullet"],"assure":[],"never_together":[],"ability_pool":["wizard","fighter","unseen","stealthy"],"alpha_chance":0,"siblings":{"min_players":0,"chance":0,"size":2},"pools":[],"roles":[{"id":"werewolf","team":"wolves","pack":true,"other_names":["wolf"]},{"id":"villager","team":"village"},{"id":"seer","abilities":[{"do":[{"name":"inspect","argument":"role"}],"verb":"see","aliases":["scan"],"when":["night"]}]},{"id":"investigator","abilities":[{"do":[{"name":"stake_out","argument":"assassin"}],"verb":"investigate","when":["night"]}]},{"id":"guardian","abilities":[{"do":[{"name":"protect"},{"name":"kill","argument":"self","only_if":["pack"]}],"verb":"guard","aliases":["protect"],"when":["night"]}]},{"id":"assassin","seems":"villager","abilities":[{"do":[{"name":"kill"},{"name":"kill","argument":"self","only_if":["victim"]}],"verb":"kill","when":["night"],"spares":["siblings"],"uses":1}]},{"id":"warrior","abilities":[{"do":[{"name":"charge"}],"verb":"kill","when":["day","gallows"],"spares":["siblings"],"uses":1,"start":2}]},{"id":"angel","abilities":[{"do":[{"name":"pardon"}],"verb":"save","when":["gallows"],"targets":0,"uses":1}],"other_names":["guardian_angel"]},{"id":"survivalist","abilities":[{"do":[{"name":"ambush"}],"verb":"awake","when":["night"],"targets":0,"uses":1}]},{"id":"silver_bullet","abilities":[{"do":[{"name":"shoot"}],"verb":"shoot","when":["day","gallows"],"uses":1}],"other_names":["silverbullet","bullet"]},{"id":"sibling","trait":true,"knows":["sibling"],"other_names":["siblings"]},{"id":"alpha","team":"wolves","pack":true,"trait":true,"leads":true,"other_names":["alpha_wolf"]},{"id":"wizard","team":"wolves","pack":true,"trait":true,"abilities":[{"do":[{"name":"scry","argument":"seer"}],"verb":"scry","when":["night"],"spares":["pack"]}]},{"id":"fighter","team":"wolves","pack":true,"trait":true,"abilities":[{"do":[{"name":"kill","argument":"attacker","only_if":["assassin","survivalist","warrior","silver_bullet"]}],"when":["died"],"targets":0}]},{"id":"unseen","team":"wolves","pack":true,"trait":true,"hides_once_from":"seer"},{"id":"stealthy","team":"wolves","pack":true,"trait":true,"hides_once_from":"investigator"}],"stock":{"wolf":"werewolf","plain":"villager","leader":"alpha","kin":"sibling"}},"seed":1,"cards":[{"role":"werewolf","traits":[]},{"role":"werewolf","traits":[]},{"role":"seer","traits":[]},{"role":"guardian","traits":[]},{"role":"villager","traits":[]},{"role":"villager","traits":[]},{"role":"villager","traits":[]}],"aside":[],"announced":{"event":"announced","to":null,"players":7,"wolves":2,"roles":["seer","guardian"],"promised":[],"blind":0,"villagers":3,"out":0,"peace":false,"drawn":[],"one_of":[]},"alive":[2,3,4,5,6],"phase":"over","turn":2,"day":1,"night":0,"graves":[{"player":1,"shown":"werewolf","was_lynched":false},{"player":0,"shown":"werewolf","was_lynched":true}],"departed":[1],"wounded":[],"spent":[],"questions":[],"orders":[],"passed":[],"votes":[],"condemned":null,"claims":[],"last_death_night":0,"nights":[],"winner":"village","winners":[2,3,4,5,6],"dealt":[{"role":"werewolf","traits":[]},{"role":"werewolf","traits":[]},{"role":"seer","traits":[]},{"role":"guardian","traits":[]},{"role":"villager","traits":[]},{"role":"villager","traits":[]},{"role":"villager","traits":[]}],"had_foe":true,"done":[],"marks":[],"lovers":[],"weights":[]},"chairs":[{"name":"wes","person":{"id":"","nick":"wes","userhost":"","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"wyn","person":{"id":"","nick":"wyn","userhost":"","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"sam","person":{"id":"","nick":"sam","userhost":"","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"gus","person":{"id":"","nick":"gus","userhost":"","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"ann","person":{"id":"","nick":"ann","userhost":"","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"bob","person":{"id":"","nick":"bob","userhost":"","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"cat","person":{"id":"","nick":"cat","userhost":"","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]}],"theme":"default","began":null,"is_ranked":true,"is_dealing":true,"is_warned":false,"overtime":0,"doubt_until":0,"nudge_at":null,"paused_since":null,"new_voters":[],"wishes":[],"offers":[],"spectators":[]}' AS BLOB));
INSERT INTO "games" VALUES(2,'#w','pure',7,1.79819959341536188129e+09,NULL,NULL,NULL,NULL);
CREATE TABLE identities (identity TEXT PRIMARY KEY, person INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "identities" VALUES('nick:ann',5);
INSERT INTO "identities" VALUES('nick:bob',6);
INSERT INTO "identities" VALUES('nick:cat',7);
INSERT INTO "identities" VALUES('nick:gus',4);
INSERT INTO "identities" VALUES('nick:sam',3);
INSERT INTO "identities" VALUES('nick:wes',1);
INSERT INTO "identities" VALUES('nick:wyn',2);
CREATE TABLE imported (source TEXT, kind TEXT, their_id INTEGER, our_id INTEGER,
                       PRIMARY KEY (source, kind, their_id)) WITHOUT ROWID;
CREATE TABLE ledgers (channel TEXT PRIMARY KEY, ledger BLOB NOT NULL);
CREATE TABLE moves (game INTEGER NOT NULL, position INTEGER NOT NULL, turn INTEGER NOT NULL,
                    move BLOB NOT NULL, events BLOB NOT NULL,
                    PRIMARY KEY (game, position)) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,1,CAST('null' AS BLOB),CAST('[{"event":"announced","to":null,"players":7,"wolves":2,"roles":["seer","guardian"],"promised":[],"blind":0,"villagers":3,"out":0,"peace":false,"drawn":[],"one_of":[]},{"event":"dealt","to":[0],"card":{"role":"werewolf","traits":[]},"pack":[{"player":1,"card":{"role":"werewolf","traits":[]}}],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[1],"card":{"role":"werewolf","traits":[]},"pack":[{"player":0,"card":{"role":"werewolf","traits":[]}}],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[2],"card":{"role":"seer","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[3],"card":{"role":"guardian","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[4],"card":{"role":"villager","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[5],"card":{"role":"villager","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[6],"card":{"role":"villager","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"day_began","to":null,"day":1,"alive":[0,1,2,3,4,5,6],"needed":4,"peace":false}]' AS BLOB));
INSERT INTO "moves" VALUES(1,1,1,CAST('{"type":"Depart","seats":[1],"how":"left"}' AS BLOB),CAST('[{"event":"died","to":null,"player":1,"shown":"werewolf","how":"left"}]' AS BLOB));
INSERT INTO "moves" VALUES(1,2,1,CAST('{"type":"Vote","seat":4,"choice":0}' AS BLOB),CAST('[{"event":"voted","to":null,"player":4,"choice":0}]' AS BLOB));
INSERT INTO "moves" VALUES(1,3,1,CAST('{"type":"Vote","seat":5,"choice":0}' AS BLOB),CAST('[{"event":"voted","to":null,"player":5,"choice":0}]' AS BLOB));
INSERT INTO "moves" VALUES(1,4,2,CAST('{"type":"Vote","seat":6,"choice":0}' AS BLOB),CAST('[{"event":"voted","to":null,"player":6,"choice":0},{"event":"verdict","to":null,"player":0,"voters":[4,5,6],"pause":false},{"event":"died","to":null,"player":0,"shown":"werewolf","how":"lynched"},{"event":"ended","to":null,"winner":"village","why":"no_wolves","winners":[2,3,4,5,6],"days":1,"toll":2,"role":null},{"event":"unveiled","to":null,"wolves":[{"player":0,"card":{"role":"werewolf","traits":[]}},{"player":1,"card":{"role":"werewolf","traits":[]}}],"special":[{"player":2,"card":{"role":"seer","traits":[]}},{"player":3,"card":{"role":"guardian","traits":[]}}],"villagers":[4,5,6],"aside":[],"lovers":[],"turned":[]}]' AS BLOB));
INSERT INTO "moves" VALUES(2,0,1,CAST('null' AS BLOB),CAST('[{"event":"announced","to":null,"players":7,"wolves":2,"roles":["seer","guardian"],"promised":[],"blind":0,"villagers":3,"out":0,"peace":false,"drawn":[],"one_of":[]},{"event":"dealt","to":[0],"card":{"role":"werewolf","traits":[]},"pack":[{"player":1,"card":{"role":"werewolf","traits":[]}}],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[1],"card":{"role":"werewolf","traits":[]},"pack":[{"player":0,"card":{"role":"werewolf","traits":[]}}],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[2],"card":{"role":"seer","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[3],"card":{"role":"guardian","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[4],"card":{"role":"villager","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[5],"card":{"role":"villager","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"dealt","to":[6],"card":{"role":"villager","traits":[]},"pack":[],"siblings":[],"wolves":[],"known":[]},{"event":"night_fell","to":null,"night":1,"waits_for":"actors"}]' AS BLOB));
INSERT INTO "moves" VALUES(2,1,1,CAST('{"type":"Use","seat":2,"verb":"see","target":0,"sure":false,"second":null}' AS BLOB),CAST('[{"event":"chosen","to":[2],"role":"seer","target":0,"verb":"see","second":null}]' AS BLOB));
INSERT INTO "moves" VALUES(2,2,2,CAST('{"type":"Timeout","turn":1}' AS BLOB),CAST('[{"event":"dawned","to":null,"deaths":0},{"event":"vision","to":[2],"target":0,"role":"werewolf","sibling":false},{"event":"day_began","to":null,"day":1,"alive":[0,1,2,3,4,5,6],"needed":4,"peace":false}]' AS BLOB));
INSERT INTO "moves" VALUES(2,3,2,CAST('{"type":"Claim","seat":2,"role":"seer","reports":[{"target":0,"seen":"werewolf"}]}' AS BLOB),CAST('[{"event":"claimed","to":null,"player":2,"role":"seer","reports":[{"target":0,"seen":"werewolf"}]}]' AS BLOB));
INSERT INTO "moves" VALUES(2,4,3,CAST('{"type":"Timeout","turn":2}' AS BLOB),CAST('[{"event":"no_lynch","to":null,"why":"undecided"},{"event":"night_fell","to":null,"night":2,"waits_for":"actors"},{"event":"prompted","to":[0],"roles":["werewolf"],"verbs":["kill"]},{"event":"prompted","to":[1],"roles":["werewolf"],"verbs":["kill"]},{"event":"prompted","to":[2],"roles":["seer"],"verbs":["see"]},{"event":"prompted","to":[3],"roles":["guardian"],"verbs":["guard"]}]' AS BLOB));
INSERT INTO "moves" VALUES(2,5,3,CAST('{"type":"Use","seat":0,"verb":"kill","target":5,"sure":false,"second":null}' AS BLOB),CAST('[{"event":"chosen","to":[0],"role":"werewolf","target":5,"verb":"kill","second":null},{"event":"pack_chose","to":[1],"player":0,"target":5,"choices":[{"player":0,"role":"werewolf","target":5,"verb":"kill","second":null}]}]' AS BLOB));
CREATE TABLE nicks (nick TEXT PRIMARY KEY, person INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "nicks" VALUES('ann',5);
INSERT INTO "nicks" VALUES('bob',6);
INSERT INTO "nicks" VALUES('cat',7);
INSERT INTO "nicks" VALUES('gus',4);
INSERT INTO "nicks" VALUES('sam',3);
INSERT INTO "nicks" VALUES('wes',1);
INSERT INTO "nicks" VALUES('wyn',2);
CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,
                     is_listed INTEGER NOT NULL DEFAULT 1);
INSERT INTO "people" VALUES(1,'wes',1);
INSERT INTO "people" VALUES(2,'wyn',1);
INSERT INTO "people" VALUES(3,'sam',1);
INSERT INTO "people" VALUES(4,'gus',1);
INSERT INTO "people" VALUES(5,'ann',1);
INSERT INTO "people" VALUES(6,'bob',1);
INSERT INTO "people" VALUES(7,'cat',1);
CREATE TABLE role_totals (person INTEGER, with_computers INTEGER, role TEXT, team TEXT,
                          games INTEGER NOT NULL, wins INTEGER NOT NULL,
                          PRIMARY KEY (person, with_computers, role, team)) WITHOUT ROWID;
INSERT INTO "role_totals" VALUES(1,0,'werewolf','wolves',1,0);
INSERT INTO "role_totals" VALUES(2,0,'werewolf','wolves',1,0);
INSERT INTO "role_totals" VALUES(3,0,'seer','village',1,1);
INSERT INTO "role_totals" VALUES(4,0,'guardian','village',1,1);
INSERT INTO "role_totals" VALUES(5,0,'villager','village',1,1);
INSERT INTO "role_totals" VALUES(6,0,'villager','village',1,1);
INSERT INTO "role_totals" VALUES(7,0,'villager','village',1,1);
CREATE TABLE ruleset_totals (ruleset TEXT, with_computers INTEGER, players INTEGER, winner TEXT,
                             games INTEGER NOT NULL,
                             PRIMARY KEY (ruleset, with_computers, players, winner));
INSERT INTO "ruleset_totals" VALUES('pure',0,7,'village',1);
CREATE TABLE sanctions (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL,
                        masks TEXT NOT NULL, expires_at REAL,
                        reason TEXT NOT NULL DEFAULT '', author TEXT NOT NULL DEFAULT '',
                        issued_at REAL NOT NULL, is_told INTEGER NOT NULL DEFAULT 0,
                        source TEXT UNIQUE);
INSERT INTO "sanctions" VALUES(1,'warning','wyn','*!wyn@host connection:wyn',1.79880439340842056272e+09,'leaving game 1','',1.79819959340843033793e+09,1,NULL);
INSERT INTO "sanctions" VALUES(2,'ban','troll@*.example','*!troll@*.example',NULL,'','boss',1.79819959341412353515e+09,0,NULL);
CREATE TABLE seats (game INTEGER NOT NULL, position INTEGER NOT NULL, seat INTEGER NOT NULL,
                    person INTEGER, name TEXT, role TEXT NOT NULL, final_role TEXT NOT NULL,
                    team TEXT NOT NULL, won INTEGER NOT NULL, counts INTEGER NOT NULL, rating REAL,
                    PRIMARY KEY (game, position)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,0,1,'wes','werewolf','werewolf','wolves',0,1,1492.0);
INSERT INTO "seats" VALUES(1,1,1,2,'wyn','werewolf','werewolf','wolves',0,1,1492.0);
INSERT INTO "seats" VALUES(1,2,2,3,'sam','seer','seer','village',1,1,1508.0);
INSERT INTO "seats" VALUES(1,3,3,4,'gus','guardian','guardian','village',1,1,1508.0);
INSERT INTO "seats" VALUES(1,4,4,5,'ann','villager','villager','village',1,1,1508.0);
INSERT INTO "seats" VALUES(1,5,5,6,'bob','villager','villager','village',1,1,1508.0);
INSERT INTO "seats" VALUES(1,6,6,7,'cat','villager','villager','village',1,1,1508.0);
CREATE TABLE standings (board TEXT, person INTEGER, rating REAL NOT NULL,
                        games INTEGER NOT NULL, wins INTEGER NOT NULL,
                        streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
                        PRIMARY KEY (board, person)) WITHOUT ROWID;
INSERT INTO "standings" VALUES('2026-12',1,1492.0,1,0,0,0);
INSERT INTO "standings" VALUES('2026-12',2,1492.0,1,0,0,0);
INSERT INTO "standings" VALUES('2026-12',3,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('2026-12',4,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('2026-12',5,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('2026-12',6,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('2026-12',7,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('all',1,1492.0,1,0,0,0);
INSERT INTO "standings" VALUES('all',2,1492.0,1,0,0,0);
INSERT INTO "standings" VALUES('all',3,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('all',4,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('all',5,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('all',6,1508.0,1,1,1,1);
INSERT INTO "standings" VALUES('all',7,1508.0,1,1,1,1);
CREATE TABLE subscribers (channel TEXT NOT NULL, mask TEXT NOT NULL, players INTEGER NOT NULL DEFAULT 1, name TEXT NOT NULL DEFAULT '',
                          PRIMARY KEY (channel, mask));
INSERT INTO "subscribers" VALUES('#w','*!ann@host',6,'ann');
CREATE TABLE tables (channel TEXT PRIMARY KEY, record BLOB NOT NULL,
                     clock REAL NOT NULL, saved_at REAL NOT NULL);
INSERT INTO "tables" VALUES('#w',CAST('{"wishes":[],"lobby":null,"game":{"number":2,"state":{"ruleset":{"setups":[{"players":{"least":5,"most":6},"wolves":1,"roles":["seer"]},{"players":{"least":7,"most":9},"wolves":2,"roles":["seer","guardian"]},{"players":{"least":10,"most":15},"wolves":3,"roles":["seer","guardian"]},{"players":{"least":16,"most":17},"wolves":4,"roles":["seer","guardian"]}],"name":"pure","description":"Wolves, a seer and a guardian. Every death shows its card.","rules":{"first_phase":"by_count","lynch":"half","reveal_lynched":"role","reveal_killed":"role","announce":"roles","confirm":false,"pack_may_pass":true,"night_waits_for":"actors","winners":"side"},"timers":{"day":300.0,"night":120.0,"night_min":20.0,"gallows":0.0},"blind_pool":["seer","investigator","guardian","assassin","warrior","angel","survivalist","silver_bullet"],"assure":[],"never_together":[],"ability_pool":["wizard","fighter","unseen","stealthy"],"alpha_chance":0,"siblings":{"min_players":0,"chance":0,"size":2},"pools":[],"roles":[{"id":"werewolf","team":"wolves","pack":true,"other_names":["wolf"]},{"id":"villager","team":"village"},{"id":"seer","abilities":[{"do":[{"name":"inspect","argument":"role"}],"verb":"see","aliases":["scan"],"when":["night"]}]},{"id":"investigator","abilities":[{"do":[{"name":"stake_out","argument":"assassin"}],"verb":"investigate","when":["night"]}]},{"id":"guardian","abilities":[{"do":[{"name":"protect"},{"name":"kill","argument":"self","only_if":["pack"]}],"verb":"guard","aliases":["protect"],"when":["night"]}]},{"id":"assassin","seems":"villager","abilities":[{"do":[{"name":"kill"},{"name":"kill","argument":"self","only_if":["victim"]}],"verb":"kill","when":["night"],"spares":["siblings"],"uses":1}]},{"id":"warrior","abilities":[{"do":[{"name":"charge"}],"verb":"kill","when":["day","gallows"],"spares":["siblings"],"uses":1,"start":2}]},{"id":"angel","abilities":[{"do":[{"name":"pardon"}],"verb":"save","when":["gallows"],"targets":0,"uses":1}],"other_names":["guardian_angel"]},{"id":"survivalist","abilities":[{"do":[{"name":"ambush"}],"verb":"awake","when":["night"],"targets":0,"uses":1}]},{"id":"silver_bullet","abilities":[{"do":[{"name":"shoot"}],"verb":"shoot","when":["day","gallows"],"uses":1}],"other_names":["silverbullet","bullet"]},{"id":"sibling","trait":true,"knows":["sibling"],"other_names":["siblings"]},{"id":"alpha","team":"wolves","pack":true,"trait":true,"leads":true,"other_names":["alpha_wolf"]},{"id":"wizard","team":"wolves","pack":true,"trait":true,"abilities":[{"do":[{"name":"scry","argument":"seer"}],"verb":"scry","when":["night"],"spares":["pack"]}]},{"id":"fighter","team":"wolves","pack":true,"trait":true,"abilities":[{"do":[{"name":"kill","argument":"attacker","only_if":["assassin","survivalist","warrior","silver_bullet"]}],"when":["died"],"targets":0}]},{"id":"unseen","team":"wolves","pack":true,"trait":true,"hides_once_from":"seer"},{"id":"stealthy","team":"wolves","pack":true,"trait":true,"hides_once_from":"investigator"}],"stock":{"wolf":"werewolf","plain":"villager","leader":"alpha","kin":"sibling"}},"seed":1,"cards":[{"role":"werewolf","traits":[]},{"role":"werewolf","traits":[]},{"role":"seer","traits":[]},{"role":"guardian","traits":[]},{"role":"villager","traits":[]},{"role":"villager","traits":[]},{"role":"villager","traits":[]}],"aside":[],"announced":{"event":"announced","to":null,"players":7,"wolves":2,"roles":["seer","guardian"],"promised":[],"blind":0,"villagers":3,"out":0,"peace":false,"drawn":[],"one_of":[]},"alive":[0,1,2,3,4,5,6],"phase":"night","turn":3,"day":1,"night":2,"graves":[],"departed":[],"wounded":[],"spent":[],"questions":[],"orders":[{"player":0,"role":"werewolf","target":5,"verb":"kill","second":null}],"passed":[],"votes":[],"condemned":null,"claims":[{"event":"claimed","to":null,"player":2,"role":"seer","reports":[{"target":0,"seen":"werewolf"}]}],"last_death_night":0,"nights":[{"event":"recounted","to":null,"night":1,"victim":null,"deeds":[{"player":2,"role":"seer","target":0,"verb":"see","second":null}],"dead":[],"choices":[],"carrier":null,"blocked":[],"turned":[]}],"winner":null,"winners":[],"dealt":[{"role":"werewolf","traits":[]},{"role":"werewolf","traits":[]},{"role":"seer","traits":[]},{"role":"guardian","traits":[]},{"role":"villager","traits":[]},{"role":"villager","traits":[]},{"role":"villager","traits":[]}],"had_foe":true,"done":[],"marks":[],"lovers":[],"weights":[]},"chairs":[{"name":"wes","person":{"id":"wes","nick":"wes","userhost":"wes@host","account":null},"away_until":null,"spoke":true,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"wyn","person":{"id":"wyn","nick":"wyn","userhost":"wyn@host","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"sam","person":{"id":"sam","nick":"sam","userhost":"sam@host","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"gus","person":{"id":"gus","nick":"gus","userhost":"gus@host","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"ann","person":{"id":"ann","nick":"ann","userhost":"ann@host","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"bob","person":{"id":"bob","nick":"bob","userhost":"bob@host","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]},{"name":"cat","person":{"id":"cat","nick":"cat","userhost":"cat@host","account":null},"away_until":null,"spoke":false,"silent_days":0,"seated_by":null,"wants_start":false,"is_unasked":false,"was_offered":false,"is_split_off":false,"earlier_nicks":[],"former":[]}],"theme":"default","began":0.0,"is_ranked":true,"is_dealing":false,"is_warned":false,"overtime":0,"doubt_until":0,"nudge_at":20,"paused_since":null,"new_voters":[],"wishes":[{"key":"ruleset","value":"pure","by":null}],"offers":[],"spectators":[]},"news_since":null,"news_due":null,"next_ping":0,"called_up_to":0,"queue":[],"last":null,"stopped":null}' AS BLOB),0.0,1.79819959342248463637e+09);
CREATE TABLE team_totals (ruleset TEXT, with_computers INTEGER, players INTEGER, team TEXT,
                          games INTEGER NOT NULL, wins REAL NOT NULL,
                          PRIMARY KEY (ruleset, with_computers, players, team)) WITHOUT ROWID;
INSERT INTO "team_totals" VALUES('pure',0,7,'village',1,1.0);
INSERT INTO "team_totals" VALUES('pure',0,7,'wolves',1,0.0);
CREATE TABLE unsent (id INTEGER PRIMARY KEY AUTOINCREMENT, line BLOB NOT NULL);
INSERT INTO "unsent" VALUES(21,CAST('{"channel":"#w","to":"sam","text":"You are the Seer. Each night you may learn one player''s role. Reply: see NAME.","kind":"card","event":"dealt","fields":{},"game":2,"turn":null,"topic":"","starts_clock":true,"stands_alone":true,"room":null,"asker":null,"id":null}' AS BLOB));
CREATE INDEX games_by_channel ON games (channel, number);
CREATE INDEX sanctions_by_expiry ON sanctions (expires_at);
CREATE INDEX people_by_name ON people (name COLLATE NOCASE);
CREATE INDEX seats_by_person ON seats (person);
CREATE INDEX games_with_moves ON games (channel, number) WHERE game IS NOT NULL;
CREATE INDEX games_to_prune ON games (ended_at) WHERE game IS NOT NULL;
CREATE INDEX standings_by_rating ON standings (board, rating DESC);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('people',7);
INSERT INTO "sqlite_sequence" VALUES('unsent',41);
COMMIT;
