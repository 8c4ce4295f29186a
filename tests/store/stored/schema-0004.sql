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
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE deliveries (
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
	retry_at DATETIME, linked_message_id BIGINT, roll_call_at DATETIME, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deliveries" VALUES(1,1456074443980800028,1456074443980800019,NULL,NULL,0,1,5,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES(2,1456074443980800063,1456074443980800019,NULL,NULL,0,3,7,7,0,0,'2026-01-01 00:00:04.040000',NULL,1456074443980800063,NULL);
INSERT INTO "deliveries" VALUES(3,1456074443980800072,1456074443980800019,NULL,NULL,0,2,2,0,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE direct_messages (
	table_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	message_id BIGINT NOT NULL, 
	ping VARCHAR(24) NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "direct_messages" VALUES(2,1456074443980800021,1456074443980800059,1456074443980800060,'turn');
CREATE TABLE drafts (
	table_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	decision INTEGER NOT NULL, 
	data VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE heartbeats (
	shard_count INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (shard_count, shard)
);
INSERT INTO "heartbeats" VALUES(1,0,'2026-01-01 00:00:20.000000');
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
INSERT INTO "leavers" VALUES(3,1456074443980800023,0,1,1,0);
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
INSERT INTO "moves" VALUES(1,0,-1,'chosen',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"yellow","at":[-46.0,0.0]},{"colour":"yellow","at":[-23.0,-39.837]},{"colour":"pink","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"green","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,1,1,'resigned',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"yellow","at":[-46.0,0.0]},{"colour":"yellow","at":[-23.0,-39.837]},{"colour":"pink","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"green","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(2,0,-1,'chosen',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(2,1,0,'chosen',1456074443980800054,'2026-01-01 00:00:00.000000',1,'{"aim":{"angle":180.0,"power":2.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":180.0,"power":2.0},"flown":{"angle":181.91,"power":1.9},"motion":{"seconds":0.0835,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,-163.7,-5.5,1962.0],[0.0835,-156.84,-0.23,0.0,0.0,1962.0]]}]},"ring":[-156.84,-0.23],"caught":[],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(2,2,1,'chosen',1456074443980800061,'2026-01-01 00:00:00.000000',1,'{"aim":{"angle":180.0,"power":2.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":180.0,"power":2.0},"flown":{"angle":180.85,"power":1.98},"motion":{"seconds":0.0852,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,167.2,2.5,1962.0],[0.0852,157.13,0.11,0.0,0.0,1962.0]]}]},"ring":[157.13,0.11],"caught":[],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":2,"carrying":[]},"sealed":[]}');
CREATE TABLE notes (
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "notes" VALUES('commands:1456074443980800000','c42083c245e622c5acbc64057a1d486794a612d8b95a8debdb5f656d8120cbdf');
CREATE TABLE outages (
	shard_count INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	start DATETIME NOT NULL, 
	"end" DATETIME NOT NULL, 
	PRIMARY KEY (shard_count, shard, start)
);
INSERT INTO "outages" VALUES(1,0,'2026-01-01 00:00:00.000000','2026-01-01 00:00:20.000000');
CREATE TABLE people (
	user_id BIGINT NOT NULL, 
	notify VARCHAR(24) NOT NULL, 
	timezone VARCHAR NOT NULL, 
	quiet_from INTEGER, 
	quiet_until INTEGER, 
	away_until DATETIME, 
	PRIMARY KEY (user_id)
);
INSERT INTO "people" VALUES(1456074443980800021,'dm','UTC+05:30',NULL,NULL,NULL);
CREATE TABLE ratings (
	guild_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu FLOAT NOT NULL, 
	sigma FLOAT NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, game, user_id)
);
INSERT INTO "ratings" VALUES(1456074443980800017,'snowp',1456074443980800020,2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(1456074443980800017,'snowp',1456074443980800021,2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE receipts (
	table_id INTEGER NOT NULL, 
	"key" BIGINT NOT NULL, 
	PRIMARY KEY (table_id, "key"), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES(2,1456074443980800050);
INSERT INTO "receipts" VALUES(2,1456074443980800052);
INSERT INTO "receipts" VALUES(2,1456074443980800054);
INSERT INTO "receipts" VALUES(2,1456074443980800061);
INSERT INTO "receipts" VALUES(3,1456074443980800071);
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
	rating_after INTEGER, end_offered_at INTEGER, arrival INTEGER DEFAULT '0' NOT NULL, side INTEGER, side_chosen_at INTEGER DEFAULT '0' NOT NULL, outlasted INTEGER DEFAULT '0' NOT NULL, quiet_seconds INTEGER DEFAULT '0' NOT NULL, press_failed BOOLEAN DEFAULT 0 NOT NULL, present_at DATETIME, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,1,0,1456074443980800020,'Ann','ann',NULL,0,NULL,NULL,1,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,1000,1069,NULL,1,NULL,0,0,0,0,'2026-01-01 00:00:00.000000');
INSERT INTO "seats" VALUES(2,1,1,1456074443980800021,'Bob','bob',NULL,0,1,NULL,2,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,1000,963,NULL,2,NULL,0,0,0,0,'2026-01-01 00:00:00.000000');
INSERT INTO "seats" VALUES(3,2,0,1456074443980800020,'Ann','ann',NULL,0,NULL,NULL,NULL,1,2,1,0,'2026-01-01 00:00:00.000000','2026-01-02 00:00:00.000000','2026-01-01 12:00:00.000000',0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,0,0,'2026-01-01 00:00:00.000000');
INSERT INTO "seats" VALUES(4,2,1,1456074443980800021,'Bob','bob',NULL,0,NULL,NULL,NULL,0,2,2,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,2,NULL,0,0,0,0,'2026-01-01 00:00:00.000000');
INSERT INTO "seats" VALUES(5,3,0,1456074443980800022,'Cat','cat',NULL,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,0,0,'2026-01-01 00:00:00.000000');
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	channels JSON NOT NULL, 
	games_off JSON NOT NULL, 
	pace VARCHAR(24) NOT NULL, 
	turn_seconds INTEGER, 
	threads BOOLEAN NOT NULL, 
	removed_at DATETIME, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800017,'[]','[]','live',86400,0,NULL);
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
	reach VARCHAR(24) DEFAULT 'reachable' NOT NULL, invited_only BOOLEAN DEFAULT 0 NOT NULL, settled_at DATETIME DEFAULT '1970-01-01 00:00:00' NOT NULL, kept_until DATETIME, 
	UNIQUE (opening_key), 
	UNIQUE (rematch_of)
);
INSERT INTO "tables" VALUES(1,8,1456074443980800026,'snowp',1456074443980800017,1456074443980800019,'finished','resigned','live',86400,NULL,0,'stored-0',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"yellow","at":[-46.0,0.0]},{"colour":"yellow","at":[-23.0,-39.837]},{"colour":"pink","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"green","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}',1,'2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000',1,NULL,5,1,NULL,NULL,NULL,'reachable',0,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "tables" VALUES(2,14,1456074443980800046,'snowp',1456074443980800017,1456074443980800019,'playing',NULL,'async',86400,NULL,0,'stored-1',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":2,"carrying":[]},"sealed":[]}',2,'2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000',NULL,1,NULL,7,2,NULL,NULL,NULL,'reachable',0,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "tables" VALUES(3,5,1456074443980800066,'schnipp',1456074443980800017,1456074443980800019,'lobby',NULL,'async',86400,NULL,NULL,'stored-2',1,'{"goals":2,"halves":false,"surface":"lawn","thrown_referee":false,"poodles":false,"aim_aid":true}',NULL,0,'2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000',NULL,NULL,NULL,2,0,NULL,NULL,NULL,'reachable',1,'2026-01-01 00:00:00.000000',NULL);
CREATE TABLE timers (
	kind VARCHAR NOT NULL, 
	subject BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	due_at DATETIME NOT NULL, 
	PRIMARY KEY (kind, subject)
);
INSERT INTO "timers" VALUES('table',2,1456074443980800017,'2026-01-01 12:00:00.000000');
INSERT INTO "timers" VALUES('table',3,1456074443980800017,'2026-01-08 00:00:00.000000');
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_deliveries_message_id ON deliveries (message_id);
CREATE INDEX ix_timers_due_at ON timers (due_at);
CREATE INDEX ix_tables_guild_id ON tables (guild_id);
CREATE INDEX ix_tables_channel_id ON tables (channel_id);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_seats_user_id ON seats (user_id);
CREATE INDEX ix_tables_racing ON tables (stalled_at) WHERE stalled_at IS NOT NULL;
CREATE INDEX ix_outages_end ON outages ("end");
CREATE INDEX ix_direct_messages_user_id ON direct_messages (user_id);
CREATE INDEX ix_leavers_user_id ON leavers (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',3);
COMMIT;
