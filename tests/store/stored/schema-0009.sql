BEGIN TRANSACTION;
CREATE TABLE absences (
	user_id BIGINT NOT NULL, 
	start DATETIME NOT NULL, 
	"end" DATETIME NOT NULL, 
	PRIMARY KEY (user_id, start)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE attempts (
	user_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	game VARCHAR NOT NULL, 
	table_id INTEGER NOT NULL, 
	excused INTEGER NOT NULL, 
	points INTEGER, 
	over_par INTEGER, 
	finished_at DATETIME, 
	PRIMARY KEY (user_id, day, game), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES(1456074443980800035,'2026-01-01','snowp',3,0,NULL,NULL,NULL);
CREATE TABLE bulletins (
	tournament_id INTEGER NOT NULL, 
	message_id BIGINT, 
	channel_id BIGINT, 
	posts INTEGER NOT NULL, 
	shown_revision INTEGER NOT NULL, 
	repost_revision INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	not_before DATETIME, 
	PRIMARY KEY (tournament_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "bulletins" VALUES(1,1456075157012480019,1456074443980800034,2,8,5,0,'2026-01-01 00:03:15.000000');
CREATE TABLE daily_reminders (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	asked_on DATE NOT NULL, 
	settled_day DATE NOT NULL, 
	PRIMARY KEY (user_id)
);
CREATE TABLE "deliveries" (
	table_id INTEGER NOT NULL, 
	message_id BIGINT, 
	message_channel_id BIGINT, 
	stale_message_id BIGINT, 
	stale_channel_id BIGINT, 
	stale_tries INTEGER NOT NULL, 
	posts INTEGER NOT NULL, 
	shown_revision INTEGER NOT NULL, 
	repost_revision INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	deletions INTEGER NOT NULL, 
	watched_until DATETIME, 
	retry_at DATETIME, 
	roll_call_at DATETIME, 
	uploads_refused_at DATETIME, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deliveries" VALUES(1,1456074443980800043,1456074443980800034,NULL,NULL,0,1,16,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES(2,1456075115069440002,1456074443980800034,NULL,NULL,0,3,7,7,0,0,'2026-01-01 00:02:45.000000',NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES(4,1456075219927040004,1456074443980800034,NULL,NULL,0,2,4,4,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES(5,1456075219927040007,1456074443980800034,NULL,NULL,0,1,3,3,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE drafts (
	table_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	decision INTEGER NOT NULL, 
	data VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(2,1456074443980800035,0,0,'{"aim":{"angle":-26.2,"power":31.5},"keep":[]}');
CREATE TABLE entrants (
	tournament_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT, 
	name VARCHAR NOT NULL, 
	username VARCHAR NOT NULL, 
	level VARCHAR(24), 
	seed INTEGER, 
	withdrawn BOOLEAN NOT NULL, 
	walkovers INTEGER NOT NULL, 
	place INTEGER, 
	PRIMARY KEY (tournament_id, number), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES(1,1,1456074443980800037,'Cat','cat',NULL,0,0,0,NULL);
INSERT INTO "entrants" VALUES(1,2,1456074443980800038,'Dan','dan',NULL,1,0,0,NULL);
INSERT INTO "entrants" VALUES(1,3,1456074443980800039,'Eve','eve',NULL,2,0,1,NULL);
CREATE TABLE entries (
	guild_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	game VARCHAR NOT NULL, 
	user_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	username VARCHAR NOT NULL, 
	shared BOOLEAN NOT NULL, 
	PRIMARY KEY (guild_id, day, game, user_id)
);
INSERT INTO "entries" VALUES(1456074443980800032,'2026-01-01','snowp',1456074443980800035,'Ann','ann',0);
CREATE TABLE heartbeats (
	shard_count INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (shard_count, shard)
);
INSERT INTO "heartbeats" VALUES(1,0,'2026-01-01 00:03:05.000000');
CREATE TABLE ladders (
	user_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	beaten VARCHAR(24), 
	lost_to VARCHAR(24), 
	losses INTEGER NOT NULL, 
	PRIMARY KEY (user_id, game)
);
CREATE TABLE leavers (
	table_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	may_return BOOLEAN NOT NULL, 
	was_called BOOLEAN NOT NULL, 
	was_announced BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE listeners (
	guild_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, game, user_id)
);
INSERT INTO "listeners" VALUES(1456074443980800032,'elf',1456074443980800038);
CREATE TABLE matches (
	tournament_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	slot INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	second INTEGER NOT NULL, 
	table_id INTEGER, 
	is_open BOOLEAN NOT NULL, 
	is_replay BOOLEAN NOT NULL, 
	channel_id BIGINT, 
	winner INTEGER, 
	verdict VARCHAR(24), 
	decided_at DATETIME, 
	PRIMARY KEY (tournament_id, round, slot), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES(1,0,1,1,2,4,0,0,1456074443980800034,1,'walkover','2026-01-01 00:03:05.000000');
INSERT INTO "matches" VALUES(1,1,0,0,1,5,1,0,NULL,NULL,NULL,NULL);
CREATE TABLE moves (
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	cause VARCHAR(24) NOT NULL, 
	request_key BIGINT, 
	at DATETIME NOT NULL, 
	format INTEGER NOT NULL, 
	action VARCHAR, 
	events VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	UNIQUE (request_key)
);
INSERT INTO "moves" VALUES(1,0,-1,'chosen',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"blue","at":[-23.0,-39.837]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"pink","at":[-23.0,39.837]},{"colour":"pink","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"gray","at":[69.0,39.837]},{"colour":"pink","at":[0.0,79.674]},{"colour":"green","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,1,0,'chosen',1456074485923840005,'2026-01-01 00:00:10.000000',1,'{"aim":{"angle":-26.2,"power":31.5},"kind":"flick"}','[{"seat":0,"asked":{"angle":-26.2,"power":31.5},"flown":{"angle":-26.81,"power":31.62},"motion":{"seconds":0.3403,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,596.5,-301.4,1962.0],[0.1027,-97.99,-26.28,400.3,-202.9,1962.0],[0.2895,-53.74,-48.71,64.3,-39.7,1962.0],[0.328,-52.51,-49.48,0.0,0.0,1962.0]]},{"disc":3,"legs":[[0.2895,-23.0,-39.84,71.9,20.7,1471.5],[0.3403,-21.17,-39.31,0.0,0.0,1471.5]]},{"disc":8,"legs":[[0.1027,-69.0,-39.84,131.5,-61.5,1471.5],[0.2013,-62.51,-42.87,0.0,0.0,1471.5]]}]},"ring":[-52.51,-49.48],"caught":["pink"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"blue","at":[-21.174,-39.31]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"pink","at":[-23.0,39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"gray","at":[69.0,39.837]},{"colour":"pink","at":[0.0,79.674]},{"colour":"green","at":[-69.0,39.837]}],"sleds":[["pink"],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,2,1,'chosen',1456074527866880000,'2026-01-01 00:00:20.000000',1,'{"aim":{"angle":26.0,"power":30.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":26.0,"power":30.0},"flown":{"angle":27.6,"power":30.13},"motion":{"seconds":0.3238,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-578.2,-302.3,1962.0],[0.1064,98.32,-27.02,-377.4,-198.6,1962.0],[0.3238,57.31,-48.6,0.0,0.0,1962.0]]},{"disc":9,"legs":[[0.1064,69.0,-39.84,-126.1,-55.2,1471.5],[0.2,63.1,-42.42,0.0,0.0,1471.5]]}]},"ring":[57.31,-48.6],"caught":["blue"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"blue","at":[-21.174,-39.31]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"pink","at":[-23.0,39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,39.837]},{"colour":"pink","at":[0.0,79.674]},{"colour":"green","at":[-69.0,39.837]}],"sleds":[["pink"],["blue"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,3,0,'chosen',1456074569809920000,'2026-01-01 00:00:30.000000',1,'{"aim":{"angle":26.0,"power":30.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":26.0,"power":30.0},"flown":{"angle":25.98,"power":30.62},"motion":{"seconds":0.3263,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,591.2,288.1,1962.0],[0.1051,-97.62,25.52,390.2,190.0,1962.0],[0.3263,-54.46,46.53,0.0,0.0,1962.0]]},{"disc":11,"legs":[[0.1051,-69.0,39.84,125.6,62.8,1471.5],[0.2005,-63.0,42.84,0.0,0.0,1471.5]]}]},"ring":[-54.46,46.53],"caught":["green"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"blue","at":[-21.174,-39.31]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"pink","at":[-23.0,39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,39.837]},{"colour":"pink","at":[0.0,79.674]}],"sleds":[["pink","green"],["blue"]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,4,1,'chosen',1456074611752960000,'2026-01-01 00:00:40.000000',1,'{"aim":{"angle":-26.0,"power":30.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":-26.0,"power":30.0},"flown":{"angle":-23.95,"power":27.01},"motion":{"seconds":0.3072,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-564.5,250.7,1962.0],[0.1158,96.64,23.7,-343.8,150.9,1962.0],[0.3072,63.75,38.14,0.0,0.0,1962.0]]},{"disc":9,"legs":[[0.1158,69.0,39.84,-104.3,60.9,1471.5],[0.1979,64.72,42.33,0.0,0.0,1471.5]]}]},"ring":[63.75,38.14],"caught":["gray"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"blue","at":[-21.174,-39.31]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"pink","at":[-23.0,39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"pink","at":[0.0,79.674]}],"sleds":[["pink","green"],["gray","blue"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,5,0,'chosen',1456074653696000000,'2026-01-01 00:00:50.000000',1,'{"aim":{"angle":0.0,"power":33.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":0.0,"power":33.0},"flown":{"angle":1.77,"power":33.94},"motion":{"seconds":0.3533,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,692.1,21.4,1962.0],[0.127,-77.92,2.23,425.9,14.9,1962.0],[0.3336,-31.77,3.84,17.2,1.2,1962.0],[0.3424,-31.69,3.85,0.0,0.0,1962.0]]},{"disc":1,"legs":[[0.3336,0.0,0.0,28.7,-3.5,1471.5],[0.3533,0.28,-0.03,0.0,0.0,1471.5]]},{"disc":2,"legs":[[0.127,-46.0,0.0,136.9,-9.6,1471.5],[0.2202,-39.62,-0.45,0.0,0.0,1471.5]]}]},"ring":[-31.69,3.85],"caught":["pink"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.282,-0.034]},{"colour":"blue","at":[-21.174,-39.31]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"pink","at":[-23.0,39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"pink","at":[0.0,79.674]}],"sleds":[["pink","pink","green"],["gray","blue"]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,6,1,'chosen',1456074695639040000,'2026-01-01 00:01:00.000000',1,'{"aim":{"angle":0.0,"power":33.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":0.0,"power":33.0},"flown":{"angle":1.31,"power":30.84},"motion":{"seconds":0.3287,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-659.9,-15.1,1962.0],[0.1371,77.96,-1.65,-375.8,-9.7,1962.0],[0.3287,41.96,-2.58,0.0,0.0,1962.0]]},{"disc":4,"legs":[[0.1371,46.0,0.0,-121.2,6.2,1471.5],[0.2196,41.01,0.26,0.0,0.0,1471.5]]}]},"ring":[41.96,-2.58],"caught":["blue"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.282,-0.034]},{"colour":"blue","at":[-21.174,-39.31]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"green","at":[23.0,39.837]},{"colour":"pink","at":[-23.0,39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"pink","at":[0.0,79.674]}],"sleds":[["pink","pink","green"],["gray","blue","blue"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,7,0,'chosen',1456074737582080000,'2026-01-01 00:01:10.000000',1,'{"aim":{"angle":17.0,"power":41.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":17.0,"power":41.0},"flown":{"angle":16.58,"power":39.32},"motion":{"seconds":0.372,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,714.3,212.7,1962.0],[0.1769,-53.06,28.86,367.1,108.3,1962.0],[0.372,-17.25,39.43,0.0,0.0,1962.0]]},{"disc":5,"legs":[[0.1769,-23.0,39.84,116.2,42.4,1471.5],[0.2609,-18.12,41.62,0.0,0.0,1471.5]]}]},"ring":[-17.25,39.43],"caught":["pink"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.282,-0.034]},{"colour":"blue","at":[-21.174,-39.31]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"pink","at":[0.0,79.674]}],"sleds":[["pink","pink","pink","green"],["gray","blue","blue"]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,8,1,'chosen',1456074779525120000,'2026-01-01 00:01:20.000000',1,'{"aim":{"angle":17.0,"power":41.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":17.0,"power":41.0},"flown":{"angle":18.12,"power":42.2},"motion":{"seconds":0.3977,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-733.8,-240.1,1962.0],[0.166,53.88,-31.45,-407.5,-134.3,1962.0],[0.3548,10.15,-45.87,-47.9,-20.0,1962.0],[0.3813,9.51,-46.13,0.0,0.0,1962.0]]},{"disc":2,"legs":[[0.3548,-21.17,-39.31,-61.8,12.9,1471.5],[0.3977,-22.5,-39.03,0.0,0.0,1471.5]]},{"disc":3,"legs":[[0.166,23.0,-39.84,-133.9,-36.3,1471.5],[0.2603,16.69,-41.55,0.0,0.0,1471.5]]}]},"ring":[9.51,-46.13],"caught":["gray"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.282,-0.034]},{"colour":"blue","at":[-22.499,-39.033]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"pink","at":[0.0,79.674]}],"sleds":[["pink","pink","pink","green"],["gray","gray","blue","blue"]],"gloves":[false,false],"turn":1,"phase":"bonus","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,9,1,'chosen',1456074821468160003,'2026-01-01 00:01:30.000000',1,'{"bell":3,"kind":"bonus"}','[{"seat":1,"bell":{"colour":"blue","at":[0.0,-79.674]},"kind":"bonus"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.282,-0.034]},{"colour":"blue","at":[-22.499,-39.033]},{"colour":"green","at":[23.0,39.837]},{"colour":"pink","at":[0.0,79.674]}],"sleds":[["pink","pink","pink","green"],["gray","gray","blue","blue","blue"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,10,0,'chosen',1456074863411200000,'2026-01-01 00:01:40.000000',1,'{"aim":{"angle":-17.0,"power":42.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":-17.0,"power":42.0},"flown":{"angle":-18.29,"power":40.7},"motion":{"seconds":0.3782,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,719.9,-238.0,1962.0],[0.1721,-53.68,-31.84,383.4,-128.3,1962.0],[0.3782,-14.17,-45.06,0.0,0.0,1962.0]]},{"disc":2,"legs":[[0.1721,-22.5,-39.03,126.9,-29.3,1471.5],[0.2607,-16.88,-40.33,0.0,0.0,1471.5]]}]},"ring":[-14.17,-45.06],"caught":["blue"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.282,-0.034]},{"colour":"green","at":[23.0,39.837]},{"colour":"pink","at":[0.0,79.674]}],"sleds":[["blue","pink","pink","pink","green"],["gray","gray","blue","blue","blue"]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,11,1,'chosen',1456074905354240000,'2026-01-01 00:01:50.000000',1,'{"aim":{"angle":-17.0,"power":41.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":-17.0,"power":41.0},"flown":{"angle":-15.52,"power":39.74},"motion":{"seconds":0.374,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-721.9,200.5,1962.0],[0.1756,52.36,27.11,-375.6,102.1,1962.0],[0.374,15.1,37.24,0.0,0.0,1962.0]]},{"disc":2,"legs":[[0.1756,23.0,39.84,-114.4,49.6,1471.5],[0.2604,18.15,41.94,0.0,0.0,1471.5]]}]},"ring":[15.1,37.24],"caught":["green"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.282,-0.034]},{"colour":"pink","at":[0.0,79.674]}],"sleds":[["blue","pink","pink","pink","green"],["gray","gray","blue","blue","blue","green"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,12,0,'chosen',1456074947297280000,'2026-01-01 00:02:00.000000',1,'{"aim":{"angle":0.0,"power":46.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":0.0,"power":46.0},"flown":{"angle":0.9,"power":42.97},"motion":{"seconds":0.3897,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,779.0,12.2,1962.0],[0.2046,-31.66,1.86,363.0,6.8,1962.0],[0.3897,1.92,2.49,0.0,0.0,1962.0]]},{"disc":1,"legs":[[0.2046,0.28,-0.03,116.9,-6.9,1471.5],[0.2842,4.94,-0.31,0.0,0.0,1471.5]]}]},"ring":[1.92,2.49],"caught":["yellow"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"},{"round":1,"zeroed":"pink","stalled":false,"teams":[[0],[1]],"points":[3,9],"kind":"scored"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"pink","at":[0.0,79.674]}],"sleds":[["blue","pink","pink","pink","green","yellow"],["gray","gray","blue","blue","blue","green"]],"gloves":[false,false],"turn":0,"phase":"over","round":1,"rounds_scored":[[3,9]],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(2,0,-1,'chosen',NULL,'2026-01-01 00:02:10.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"gray","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"green","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"blue","at":[-69.0,-39.837]},{"colour":"green","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"gray","at":[0.0,79.674]},{"colour":"yellow","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(2,1,0,'chosen',1456075031183360005,'2026-01-01 00:02:20.000000',1,'{"aim":{"angle":-26.2,"power":31.5},"kind":"flick"}','[{"seat":0,"asked":{"angle":-26.2,"power":31.5},"flown":{"angle":-24.86,"power":31.09},"motion":{"seconds":0.3507,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,601.3,-278.6,1962.0],[0.104,-97.09,-24.51,400.5,-184.3,1962.0],[0.2743,-54.73,-44.01,83.1,-46.5,1962.0],[0.3228,-52.71,-45.14,0.0,0.0,1962.0]]},{"disc":3,"legs":[[0.2743,-23.0,-39.84,111.5,14.7,1471.5],[0.3507,-18.74,-39.28,0.0,0.0,1471.5]]},{"disc":8,"legs":[[0.104,-69.0,-39.84,125.0,-68.2,1471.5],[0.2008,-62.95,-43.14,0.0,0.0,1471.5]]}]},"ring":[-52.71,-45.14],"caught":["blue"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"gray","at":[-18.739,-39.277]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"green","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"green","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"gray","at":[0.0,79.674]},{"colour":"yellow","at":[-69.0,39.837]}],"sleds":[["blue"],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(2,2,1,'chosen',1456075115069440000,'2026-01-01 00:02:40.000000',1,'{"aim":{"angle":26.0,"power":30.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":26.0,"power":30.0},"flown":{"angle":24.11,"power":31.53},"motion":{"seconds":0.3646,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-609.2,-272.6,1962.0],[0.1031,96.72,-23.85,-409.0,-181.0,1962.0],[0.2579,54.9,-42.35,-111.6,-59.6,1962.0],[0.3224,51.3,-44.27,0.0,0.0,1962.0]]},{"disc":4,"legs":[[0.2579,23.0,-39.84,-156.5,12.3,1471.5],[0.3646,14.65,-39.18,0.0,0.0,1471.5]]},{"disc":9,"legs":[[0.1031,69.0,-39.84,-124.7,-71.9,1471.5],[0.2009,62.9,-43.36,0.0,0.0,1471.5]]}]},"ring":[51.3,-44.27],"caught":["yellow"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"gray","at":[-18.739,-39.277]},{"colour":"blue","at":[14.647,-39.178]},{"colour":"green","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"green","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,39.837]},{"colour":"gray","at":[0.0,79.674]},{"colour":"yellow","at":[-69.0,39.837]}],"sleds":[["blue"],["yellow"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(3,0,-1,'chosen',NULL,'2026-01-01 00:02:50.000000',1,NULL,'[]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-87.0,18.7]},{"colour":"blue","at":[-77.1,38.4]},{"colour":"yellow","at":[-70.0,-41.3]},{"colour":"gray","at":[-49.3,-8.5]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[[0,8]],"misses":0,"carrying":[],"flicks_left":3},"sealed":[]}');
INSERT INTO "moves" VALUES(4,0,-1,'chosen',NULL,'2026-01-01 00:02:50.000000',1,NULL,'[]','{"tiles":[[0,5],[0,2],[0,0],[2,1],[2,5],[3,2],[2,0],[2,2],[1,5],[3,5],[1,1],[0,1],[3,1],[3,0],[1,0],[1,2]],"snowmen":[[0,0,3],[0,1,3],[0,2,3],[0,11,3],[1,8,3],[1,10,3],[1,14,3],[1,15,3]],"coins":[6,6],"fields":[null,null],"clocks":[0,0],"hits":[0,0],"turn":0,"phase":"move","held_up":null,"turns_without_melt":0,"out":[],"planned_field":null}');
INSERT INTO "moves" VALUES(5,0,-1,'chosen',NULL,'2026-01-01 00:03:05.000000',1,NULL,'[]','{"tiles":[[3,2],[0,5],[1,2],[1,1],[1,0],[0,1],[2,2],[2,1],[2,0],[3,5],[3,0],[0,2],[2,5],[0,0],[1,5],[3,1]],"snowmen":[[0,1,3],[0,5,3],[0,11,3],[0,13,3],[1,2,3],[1,3,3],[1,4,3],[1,14,3]],"coins":[6,6],"fields":[null,null],"clocks":[0,0],"hits":[0,0],"turn":0,"phase":"move","held_up":null,"turns_without_melt":0,"out":[],"planned_field":null}');
CREATE TABLE notes (
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "notes" VALUES('commands:1456074443980800000','b72cd49475ed271c10387dc6920ee96515657f95fc4d7833539cad97558d2b0f');
CREATE TABLE outages (
	shard_count INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	start DATETIME NOT NULL, 
	"end" DATETIME NOT NULL, 
	PRIMARY KEY (shard_count, shard, start)
);
CREATE TABLE people (
	user_id BIGINT NOT NULL, 
	notify VARCHAR(24) NOT NULL, 
	timezone VARCHAR NOT NULL, 
	quiet_from INTEGER, 
	quiet_until INTEGER, 
	away_until DATETIME, reminders VARCHAR(24) DEFAULT 'all' NOT NULL, digest_hour INTEGER, language VARCHAR DEFAULT 'en' NOT NULL, calls_since DATETIME, calls_heard INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "people" VALUES(1456074443980800038,'mention','UTC',NULL,NULL,NULL,'all',NULL,'de',NULL,0);
CREATE TABLE pings (
	id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	user_id BIGINT, 
	ping VARCHAR(24) NOT NULL, 
	move INTEGER NOT NULL, 
	linked_message_id BIGINT, 
	channel_id BIGINT NOT NULL, 
	message_id BIGINT NOT NULL, 
	private BOOLEAN NOT NULL, 
	sent_at DATETIME NOT NULL, 
	retry_at DATETIME, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES deliveries (table_id) ON DELETE CASCADE
);
INSERT INTO "pings" VALUES(2,2,1456074443980800035,'turn',2,1456075115069440002,1456074443980800034,1456075115069440005,0,'2026-01-01 00:02:40.000000',NULL);
INSERT INTO "pings" VALUES(5,4,1456074443980800039,'ended',0,1456075219927040004,1456074443980800034,1456075219927040005,0,'2026-01-01 00:03:05.000000',NULL);
INSERT INTO "pings" VALUES(6,4,1456074443980800038,'ended',0,1456075219927040004,1456074443980800034,1456075219927040005,0,'2026-01-01 00:03:05.000000',NULL);
INSERT INTO "pings" VALUES(7,5,1456074443980800037,'turn',0,1456075219927040007,1456074443980800034,1456075219927040009,0,'2026-01-01 00:03:05.000000',NULL);
INSERT INTO "pings" VALUES(8,5,1456074443980800038,'started',0,1456075219927040007,1456074443980800034,1456075219927040010,0,'2026-01-01 00:03:05.000000',NULL);
CREATE TABLE puzzles (
	day DATE NOT NULL, 
	game VARCHAR NOT NULL, 
	is_main BOOLEAN NOT NULL, 
	seed VARCHAR NOT NULL, 
	format INTEGER NOT NULL, 
	options VARCHAR NOT NULL, 
	plies JSON NOT NULL, 
	par INTEGER NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "puzzles" VALUES('2026-01-01','snowp',1,'daily:2026-01-01:418',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','[["[]", "{\"position\":{\"options\":{\"rounds\":1,\"teams\":false,\"double_action\":false,\"aim_aid\":true},\"sides\":[0,1],\"bells\":[{\"colour\":\"blue\",\"at\":[-87.0,18.7]},{\"colour\":\"blue\",\"at\":[-77.1,38.4]},{\"colour\":\"yellow\",\"at\":[-70.0,-41.3]},{\"colour\":\"gray\",\"at\":[-49.3,-8.5]},{\"colour\":\"gray\",\"at\":[-20.9,83.9]},{\"colour\":\"yellow\",\"at\":[-0.8,-27.0]},{\"colour\":\"green\",\"at\":[11.1,63.7]},{\"colour\":\"blue\",\"at\":[14.7,-79.4]},{\"colour\":\"pink\",\"at\":[20.4,10.9]},{\"colour\":\"blue\",\"at\":[56.8,-50.3]},{\"colour\":\"yellow\",\"at\":[72.5,41.5]},{\"colour\":\"gray\",\"at\":[88.9,-0.1]}],\"sleds\":[[],[]],\"gloves\":[false,false],\"turn\":0,\"phase\":\"flick\",\"round\":1,\"rounds_scored\":[[0,8]],\"misses\":0,\"carrying\":[],\"flicks_left\":3},\"sealed\":[]}"], ["[{\"seat\":0,\"asked\":{\"angle\":20.5,\"power\":24.7},\"flown\":{\"angle\":20.12,\"power\":24.63},\"motion\":{\"seconds\":0.2853,\"tracks\":[{\"disc\":0,\"legs\":[[0.0,-150.0,0.0,553.9,202.9,1962.0],[0.0643,-118.21,11.65,418.0,155.6,1962.0],[0.1082,-101.61,17.83,327.1,117.0,1962.0],[0.2853,-72.65,28.19,0.0,0.0,1962.0]]},{\"disc\":1,\"legs\":[[0.0643,-87.0,18.7,139.6,31.5,1471.5],[0.1615,-80.21,20.23,0.0,0.0,1471.5]]},{\"disc\":2,\"legs\":[[0.1082,-77.1,38.4,80.8,67.8,1471.5],[0.1799,-74.21,40.83,0.0,0.0,1471.5]]}]},\"ring\":[-72.65,28.19],\"caught\":[\"blue\",\"blue\"],\"off_board\":false,\"with_glove\":false,\"surprise\":null,\"kind\":\"flicked\"}]", "{\"position\":{\"options\":{\"rounds\":1,\"teams\":false,\"double_action\":false,\"aim_aid\":true},\"sides\":[0,1],\"bells\":[{\"colour\":\"yellow\",\"at\":[-70.0,-41.3]},{\"colour\":\"gray\",\"at\":[-49.3,-8.5]},{\"colour\":\"gray\",\"at\":[-20.9,83.9]},{\"colour\":\"yellow\",\"at\":[-0.8,-27.0]},{\"colour\":\"green\",\"at\":[11.1,63.7]},{\"colour\":\"blue\",\"at\":[14.7,-79.4]},{\"colour\":\"pink\",\"at\":[20.4,10.9]},{\"colour\":\"blue\",\"at\":[56.8,-50.3]},{\"colour\":\"yellow\",\"at\":[72.5,41.5]},{\"colour\":\"gray\",\"at\":[88.9,-0.1]}],\"sleds\":[[\"blue\",\"blue\"],[]],\"gloves\":[false,false],\"turn\":0,\"phase\":\"flick\",\"round\":1,\"rounds_scored\":[[0,8]],\"misses\":0,\"carrying\":[],\"flicks_left\":2},\"sealed\":[]}"], ["[{\"seat\":0,\"asked\":{\"angle\":-25.7,\"power\":61.8},\"flown\":{\"angle\":-25.3,\"power\":61.66},\"motion\":{\"seconds\":0.4423,\"tracks\":[{\"disc\":0,\"legs\":[[0.0,-150.0,0.0,843.8,-398.8,1962.0],[0.067,-97.44,-24.84,698.3,-326.7,1962.0],[0.161,-39.68,-51.87,513.7,-246.5,1962.0],[0.2173,-13.57,-64.4,398.4,-190.3,1962.0],[0.4423,31.25,-85.81,0.0,0.0,1962.0]]},{\"disc\":1,\"legs\":[[0.067,-70.0,-41.3,212.9,-127.7,1471.5],[0.161,-55.57,-49.95,235.4,-73.6,1471.5],[0.3286,-35.83,-56.12,0.0,0.0,1471.5]]},{\"disc\":6,\"legs\":[[0.2173,14.7,-79.4,126.1,-66.9,1471.5],[0.3143,20.82,-82.65,0.0,0.0,1471.5]]}]},\"ring\":[31.25,-85.81],\"caught\":[\"blue\"],\"off_board\":false,\"with_glove\":false,\"surprise\":null,\"kind\":\"flicked\"}]", "{\"position\":{\"options\":{\"rounds\":1,\"teams\":false,\"double_action\":false,\"aim_aid\":true},\"sides\":[0,1],\"bells\":[{\"colour\":\"yellow\",\"at\":[-35.834,-56.121]},{\"colour\":\"gray\",\"at\":[-49.3,-8.5]},{\"colour\":\"gray\",\"at\":[-20.9,83.9]},{\"colour\":\"yellow\",\"at\":[-0.8,-27.0]},{\"colour\":\"green\",\"at\":[11.1,63.7]},{\"colour\":\"pink\",\"at\":[20.4,10.9]},{\"colour\":\"blue\",\"at\":[56.8,-50.3]},{\"colour\":\"yellow\",\"at\":[72.5,41.5]},{\"colour\":\"gray\",\"at\":[88.9,-0.1]}],\"sleds\":[[\"blue\",\"blue\",\"blue\"],[]],\"gloves\":[false,false],\"turn\":0,\"phase\":\"flick\",\"round\":1,\"rounds_scored\":[[0,8]],\"misses\":0,\"carrying\":[],\"flicks_left\":1},\"sealed\":[]}"], ["[{\"seat\":0,\"asked\":{\"angle\":-15.7,\"power\":71.9},\"flown\":{\"angle\":-16.3,\"power\":71.18},\"motion\":{\"seconds\":0.4716,\"tracks\":[{\"disc\":0,\"legs\":[[0.0,-150.0,0.0,962.4,-281.4,1962.0],[0.0802,-78.84,-20.81,787.7,-247.1,1962.0],[0.1147,-52.79,-28.98,711.3,-207.9,1962.0],[0.1456,-31.75,-35.13,631.3,-196.7,1962.0],[0.2521,24.9,-52.77,415.4,-135.7,1962.0],[0.3907,64.55,-65.73,155.7,-40.5,1962.0],[0.425,68.78,-66.83,89.1,-20.2,1962.0],[0.4716,70.85,-67.3,0.0,0.0,1962.0]]},{\"disc\":1,\"legs\":[[0.1147,-35.83,-56.12,94.9,-151.9,1471.5],[0.2364,-30.06,-65.36,0.0,0.0,1471.5]]},{\"disc\":2,\"legs\":[[0.0802,-49.3,-8.5,188.9,78.7,1471.5],[0.2193,-36.17,-3.03,0.0,0.0,1471.5]]},{\"disc\":4,\"legs\":[[0.1456,-0.8,-27.0,175.5,46.1,1471.5],[0.2689,10.03,-24.16,0.0,0.0,1471.5]]},{\"disc\":7,\"legs\":[[0.2521,56.8,-50.3,130.3,10.1,1471.5],[0.3409,62.58,-49.85,0.0,0.0,1471.5],[0.3907,62.58,-49.85,10.7,-86.7,1471.5],[0.425,62.85,-51.97,15.0,-62.7,1471.5],[0.4689,63.17,-53.34,0.0,0.0,1471.5]]}]},\"ring\":[70.85,-67.3],\"caught\":[\"blue\"],\"off_board\":false,\"with_glove\":false,\"surprise\":null,\"kind\":\"flicked\"}]", "{\"position\":{\"options\":{\"rounds\":1,\"teams\":false,\"double_action\":false,\"aim_aid\":true},\"sides\":[0,1],\"bells\":[{\"colour\":\"yellow\",\"at\":[-30.063,-65.36]},{\"colour\":\"gray\",\"at\":[-36.17,-3.028]},{\"colour\":\"gray\",\"at\":[-20.9,83.9]},{\"colour\":\"yellow\",\"at\":[10.025,-24.157]},{\"colour\":\"green\",\"at\":[11.1,63.7]},{\"colour\":\"pink\",\"at\":[20.4,10.9]},{\"colour\":\"yellow\",\"at\":[72.5,41.5]},{\"colour\":\"gray\",\"at\":[88.9,-0.1]}],\"sleds\":[[\"blue\",\"blue\",\"blue\",\"blue\"],[]],\"gloves\":[false,false],\"turn\":0,\"phase\":\"over\",\"round\":1,\"rounds_scored\":[[8,8]],\"misses\":0,\"carrying\":[],\"flicks_left\":0},\"sealed\":[]}"]]',8);
CREATE TABLE ratings (
	guild_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu FLOAT NOT NULL, 
	sigma FLOAT NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, game, user_id)
);
INSERT INTO "ratings" VALUES(1456074443980800032,'snowp',1456074443980800035,2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(1456074443980800032,'snowp',1456074443980800036,2.76353894931404973087e+01,8.06590141354368,1);
CREATE TABLE receipts (
	table_id INTEGER NOT NULL, 
	"key" BIGINT NOT NULL, 
	PRIMARY KEY (table_id, "key"), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES(2,1456074989240320004);
INSERT INTO "receipts" VALUES(2,1456074989240320006);
INSERT INTO "receipts" VALUES(2,1456075031183360003);
INSERT INTO "receipts" VALUES(2,1456075031183360005);
INSERT INTO "receipts" VALUES(2,1456075115069440000);
CREATE TABLE "seats" (
	id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT, 
	name VARCHAR NOT NULL, 
	username VARCHAR NOT NULL, 
	level VARCHAR(24), 
	invited BOOLEAN NOT NULL, 
	"left" INTEGER, 
	stand_in INTEGER, 
	rank INTEGER, 
	waiting BOOLEAN NOT NULL, 
	decision INTEGER NOT NULL, 
	last_move INTEGER NOT NULL, 
	wants_to_end BOOLEAN NOT NULL, 
	clock_from DATETIME, 
	deadline DATETIME, 
	remind_at DATETIME, 
	strikes INTEGER NOT NULL, 
	silent BOOLEAN NOT NULL, 
	absent BOOLEAN NOT NULL, 
	ping VARCHAR(24), 
	ping_at DATETIME, 
	rating_before INTEGER, 
	rating_after INTEGER, end_offered_at INTEGER, arrival INTEGER DEFAULT '0' NOT NULL, side INTEGER, side_chosen_at INTEGER DEFAULT '0' NOT NULL, outlasted INTEGER DEFAULT '0' NOT NULL, quiet_seconds INTEGER DEFAULT '0' NOT NULL, press_failed BOOLEAN DEFAULT 0 NOT NULL, present_at DATETIME, take_back_asked INTEGER, allows_take_back BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,1,0,1456074443980800035,'Ann','ann',NULL,0,NULL,NULL,2,0,11,12,0,NULL,NULL,NULL,0,0,0,NULL,NULL,1000,963,NULL,1,NULL,0,0,0,0,'2026-01-01 00:02:00.000000',NULL,0);
INSERT INTO "seats" VALUES(2,1,1,1456074443980800036,'Bob','bob',NULL,0,NULL,NULL,1,0,11,11,0,NULL,NULL,NULL,0,0,0,NULL,NULL,1000,1069,NULL,2,NULL,0,0,0,0,'2026-01-01 00:01:50.000000',NULL,0);
INSERT INTO "seats" VALUES(3,2,0,1456074443980800035,'Ann','ann',NULL,0,NULL,NULL,NULL,1,2,1,0,'2026-01-01 00:02:40.000000','2026-01-02 00:02:40.000000','2026-01-01 12:02:40.000000',0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,0,0,'2026-01-01 00:02:20.000000',NULL,0);
INSERT INTO "seats" VALUES(4,2,1,1456074443980800036,'Bob','bob',NULL,0,NULL,NULL,NULL,0,2,2,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,2,NULL,0,0,0,0,'2026-01-01 00:02:40.000000',NULL,0);
INSERT INTO "seats" VALUES(5,3,0,1456074443980800035,'Ann','ann',NULL,0,NULL,NULL,NULL,1,0,0,0,'2026-01-01 00:02:50.000000',NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,0,0,'2026-01-01 00:02:50.000000',NULL,0);
INSERT INTO "seats" VALUES(6,3,1,NULL,'','',NULL,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(7,4,0,1456074443980800038,'Dan','dan',NULL,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(8,4,1,1456074443980800039,'Eve','eve',NULL,0,0,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0,0,'2026-01-01 00:03:05.000000',NULL,0);
INSERT INTO "seats" VALUES(9,5,0,1456074443980800037,'Cat','cat',NULL,0,NULL,NULL,NULL,1,0,0,0,'2026-01-01 00:03:05.000000','2026-01-02 00:03:05.000000','2026-01-01 12:03:05.000000',0,0,0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(10,5,1,1456074443980800038,'Dan','dan',NULL,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0,0,NULL,NULL,0);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	channels JSON NOT NULL, 
	games_off JSON NOT NULL, 
	pace VARCHAR(24) NOT NULL, 
	turn_seconds INTEGER, 
	threads BOOLEAN NOT NULL, 
	removed_at DATETIME, timezone VARCHAR DEFAULT 'UTC' NOT NULL, held_day DATE, held_until DATETIME, morning_channel_id BIGINT, morning_hour INTEGER DEFAULT '8' NOT NULL, morning_delay FLOAT DEFAULT '0' NOT NULL, posted_day DATE, skipped_day DATE, posting_since DATETIME, language VARCHAR, locale VARCHAR DEFAULT 'en' NOT NULL, managers_organise BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800032,'[]','[]','live',86400,0,NULL,'UTC',NULL,NULL,NULL,8,0.0,NULL,NULL,NULL,'en','en',0);
CREATE TABLE "tables" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	version INTEGER NOT NULL, 
	opening_key BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	status VARCHAR(24) NOT NULL, 
	ending VARCHAR(24), 
	pace VARCHAR(24) NOT NULL, 
	turn_seconds INTEGER, 
	rematch_of INTEGER, 
	starter INTEGER, 
	seed VARCHAR NOT NULL, 
	format INTEGER NOT NULL, 
	options VARCHAR NOT NULL, 
	state VARCHAR, 
	moves INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	touched_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	last_actor INTEGER, 
	computer_at DATETIME, 
	revision INTEGER NOT NULL, 
	seen_move INTEGER NOT NULL, 
	rethink_at DATETIME, 
	ready_by DATETIME, 
	stalled_at DATETIME, 
	reach VARCHAR(24) DEFAULT 'reachable' NOT NULL, invited_only BOOLEAN DEFAULT 0 NOT NULL, settled_at DATETIME DEFAULT '1970-01-01 00:00:00' NOT NULL, kept_until DATETIME, undone JSON DEFAULT '[]' NOT NULL, settled_move INTEGER DEFAULT '0' NOT NULL, take_back_for INTEGER, hinted BOOLEAN DEFAULT 0 NOT NULL, next_level VARCHAR(24), shared BOOLEAN DEFAULT 0 NOT NULL, puzzle_day DATE, opened_in BIGINT, tournament_id INTEGER, called BOOLEAN DEFAULT 0 NOT NULL, 
	UNIQUE (rematch_of), 
	UNIQUE (opening_key)
);
INSERT INTO "tables" VALUES(1,30,1456074443980800041,'snowp',1456074443980800032,1456074443980800034,'finished','played_out','live',86400,NULL,0,'test-0',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"pink","at":[0.0,79.674]}],"sleds":[["blue","pink","pink","pink","green","yellow"],["gray","gray","blue","blue","blue","green"]],"gloves":[false,false],"turn":0,"phase":"over","round":1,"rounds_scored":[[3,9]],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}',12,'2026-01-01 00:00:00.000000','2026-01-01 00:02:00.000000','2026-01-01 00:02:00.000000',0,NULL,16,12,NULL,NULL,NULL,'reachable',0,'2026-01-01 00:02:00.000000',NULL,'[]',0,NULL,0,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(2,15,1456074989240320000,'snowp',1456074443980800032,1456074443980800034,'playing',NULL,'async',86400,NULL,0,'test-1',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"gray","at":[-18.739,-39.277]},{"colour":"blue","at":[14.647,-39.178]},{"colour":"green","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"green","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,39.837]},{"colour":"gray","at":[0.0,79.674]},{"colour":"yellow","at":[-69.0,39.837]}],"sleds":[["blue"],["yellow"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}',2,'2026-01-01 00:02:10.000000','2026-01-01 00:02:40.000000',NULL,1,NULL,7,2,NULL,NULL,NULL,'reachable',0,'2026-01-01 00:02:40.000000',NULL,'[]',0,NULL,0,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(3,1,1456075157012480005,'snowp',0,1456074443980800034,'playing',NULL,'live',NULL,NULL,0,'daily:2026-01-01:418',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-87.0,18.7]},{"colour":"blue","at":[-77.1,38.4]},{"colour":"yellow","at":[-70.0,-41.3]},{"colour":"gray","at":[-49.3,-8.5]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[[0,8]],"misses":0,"carrying":[],"flicks_left":3},"sealed":[]}',0,'2026-01-01 00:02:50.000000','2026-01-01 00:02:50.000000',NULL,NULL,NULL,2,0,NULL,NULL,NULL,'reachable',0,'2026-01-01 00:02:50.000000',NULL,'[]',0,NULL,0,NULL,0,'2026-01-01',1456074443980800032,NULL,0);
INSERT INTO "tables" VALUES(4,11,-65538,'meltdown',1456074443980800032,1456074443980800034,'closed','walkover','async',86400,NULL,0,'test-3',1,'{}','{"tiles":[[0,5],[0,2],[0,0],[2,1],[2,5],[3,2],[2,0],[2,2],[1,5],[3,5],[1,1],[0,1],[3,1],[3,0],[1,0],[1,2]],"snowmen":[[0,0,3],[0,1,3],[0,2,3],[0,11,3],[1,8,3],[1,10,3],[1,14,3],[1,15,3]],"coins":[6,6],"fields":[null,null],"clocks":[0,0],"hits":[0,0],"turn":0,"phase":"move","held_up":null,"turns_without_melt":0,"out":[],"planned_field":null}',0,'2026-01-01 00:02:50.000000','2026-01-01 00:03:05.000000','2026-01-01 00:03:05.000000',1,NULL,4,0,NULL,NULL,NULL,'reachable',1,'2026-01-01 00:03:05.000000',NULL,'[]',0,NULL,0,NULL,0,NULL,NULL,1,0);
INSERT INTO "tables" VALUES(5,4,-65664,'meltdown',1456074443980800032,1456074443980800034,'playing',NULL,'async',86400,NULL,0,'test-4',1,'{}','{"tiles":[[3,2],[0,5],[1,2],[1,1],[1,0],[0,1],[2,2],[2,1],[2,0],[3,5],[3,0],[0,2],[2,5],[0,0],[1,5],[3,1]],"snowmen":[[0,1,3],[0,5,3],[0,11,3],[0,13,3],[1,2,3],[1,3,3],[1,4,3],[1,14,3]],"coins":[6,6],"fields":[null,null],"clocks":[0,0],"hits":[0,0],"turn":0,"phase":"move","held_up":null,"turns_without_melt":0,"out":[],"planned_field":null}',0,'2026-01-01 00:03:05.000000','2026-01-01 00:03:05.000000',NULL,NULL,NULL,3,0,NULL,NULL,NULL,'reachable',1,'2026-01-01 00:03:05.000000',NULL,'[]',0,NULL,0,NULL,0,NULL,NULL,1,0);
CREATE TABLE timers (
	kind VARCHAR NOT NULL, 
	subject BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	due_at DATETIME NOT NULL, 
	PRIMARY KEY (kind, subject)
);
INSERT INTO "timers" VALUES('table',2,1456074443980800032,'2026-01-01 12:02:40.000000');
INSERT INTO "timers" VALUES('table',3,0,'2026-01-04 00:02:50.000000');
INSERT INTO "timers" VALUES('delivery',4,1456074443980800032,'2026-01-04 00:03:05.000000');
INSERT INTO "timers" VALUES('table',5,1456074443980800032,'2026-01-01 12:03:05.000000');
CREATE TABLE tournaments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	opening_key BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	organiser_id BIGINT, 
	name VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	options VARCHAR NOT NULL, 
	seed VARCHAR NOT NULL, 
	kind VARCHAR(24) NOT NULL, 
	pace VARCHAR(24) NOT NULL, 
	level VARCHAR(24) NOT NULL, 
	status VARCHAR(24) NOT NULL, 
	format INTEGER NOT NULL, 
	turn_seconds INTEGER NOT NULL, 
	computers INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	removed JSON NOT NULL, 
	previous_id INTEGER, 
	ending VARCHAR(24), 
	closes_at DATETIME NOT NULL, 
	starts_at DATETIME, 
	next_open_at DATETIME, 
	stuck_since DATETIME, 
	ended_at DATETIME, 
	UNIQUE (opening_key)
);
INSERT INTO "tournaments" VALUES(1,1456075157012480008,1456074443980800032,1456074443980800034,1456074443980800037,'Winter cup','meltdown','{}','ab980a761495e261d54a03a728a02cf6','knockout','async','normal','playing',1,86400,0,8,'[]',NULL,NULL,'2026-01-15 00:02:50.000000',NULL,'2026-01-01 00:03:08.000000',NULL,NULL);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_timers_due_at ON timers (due_at);
CREATE INDEX ix_tables_guild_id ON tables (guild_id);
CREATE INDEX ix_tables_channel_id ON tables (channel_id);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_seats_user_id ON seats (user_id);
CREATE INDEX ix_tables_racing ON tables (stalled_at) WHERE stalled_at IS NOT NULL;
CREATE INDEX ix_outages_end ON outages ("end");
CREATE INDEX ix_leavers_user_id ON leavers (user_id);
CREATE INDEX ix_pings_table_id ON pings (table_id);
CREATE INDEX ix_pings_message_id ON pings (message_id);
CREATE INDEX ix_pings_user_id ON pings (user_id);
CREATE INDEX ix_deliveries_message_id ON deliveries (message_id);
CREATE INDEX ix_attempts_table_id ON attempts (table_id);
CREATE INDEX ix_entries_user_id ON entries (user_id);
CREATE INDEX ix_tournaments_guild_id ON tournaments (guild_id);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_bulletins_message_id ON bulletins (message_id);
CREATE INDEX ix_listeners_user_id ON listeners (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',5);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
COMMIT;
