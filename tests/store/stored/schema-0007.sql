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
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "attempts" VALUES(1456074443980800035,'2026-01-01','snowp',4,0,3,-5,'2026-01-01 00:00:00.000000');
INSERT INTO "attempts" VALUES(1456074443980800036,'2026-01-01','snowp',5,0,NULL,NULL,NULL);
CREATE TABLE daily_reminders (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	asked_on DATE NOT NULL, 
	settled_day DATE NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "daily_reminders" VALUES(1456074443980800035,1456074443980800030,1456074443980800032,'2026-01-01','2026-01-01');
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
INSERT INTO "deliveries" VALUES(1,1456074443980800041,1456074443980800032,NULL,NULL,0,1,5,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES(2,1456074443980800076,1456074443980800032,NULL,NULL,0,3,7,7,0,0,'2026-01-01 00:00:04.040000',NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES(3,1456074443980800082,1456074443980800032,NULL,NULL,0,1,2,0,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE drafts (
	table_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	decision INTEGER NOT NULL, 
	data VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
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
INSERT INTO "entries" VALUES(1456074443980800030,'2026-01-01','snowp',1456074443980800035,'Cat','cat',0);
INSERT INTO "entries" VALUES(1456074443980800030,'2026-01-01','snowp',1456074443980800036,'Dan','dan',0);
CREATE TABLE heartbeats (
	shard_count INTEGER NOT NULL, 
	shard INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (shard_count, shard)
);
INSERT INTO "heartbeats" VALUES(1,0,'2026-01-01 00:00:20.000000');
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
INSERT INTO "leavers" VALUES(3,1456074443980800036,0,1,1,0);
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
INSERT INTO "moves" VALUES(1,0,-1,'chosen',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"yellow","at":[-46.0,0.0]},{"colour":"yellow","at":[-23.0,-39.837]},{"colour":"pink","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"green","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(1,1,1,'resigned',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"yellow","at":[-46.0,0.0]},{"colour":"yellow","at":[-23.0,-39.837]},{"colour":"pink","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"green","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(2,0,-1,'chosen',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(2,1,0,'chosen',1456074443980800067,'2026-01-01 00:00:00.000000',1,'{"aim":{"angle":180.0,"power":2.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":180.0,"power":2.0},"flown":{"angle":181.91,"power":1.9},"motion":{"seconds":0.0835,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,-163.7,-5.5,1962.0],[0.0835,-156.84,-0.23,0.0,0.0,1962.0]]}]},"ring":[-156.84,-0.23],"caught":[],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(2,2,1,'chosen',1456074443980800074,'2026-01-01 00:00:00.000000',1,'{"aim":{"angle":180.0,"power":2.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":180.0,"power":2.0},"flown":{"angle":180.85,"power":1.98},"motion":{"seconds":0.0852,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,167.2,2.5,1962.0],[0.0852,157.13,0.11,0.0,0.0,1962.0]]}]},"ring":[157.13,0.11],"caught":[],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":2,"carrying":[],"flicks_left":null},"sealed":[]}');
INSERT INTO "moves" VALUES(4,0,-1,'chosen',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-87.0,18.7]},{"colour":"blue","at":[-77.1,38.4]},{"colour":"yellow","at":[-70.0,-41.3]},{"colour":"gray","at":[-49.3,-8.5]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[[0,8]],"misses":0,"carrying":[],"flicks_left":3},"sealed":[]}');
INSERT INTO "moves" VALUES(4,1,0,'chosen',1456074443980800092,'2026-01-01 00:00:00.000000',1,'{"aim":{"angle":16.5,"power":22.7},"kind":"flick"}','[{"seat":0,"asked":{"angle":16.5,"power":22.7},"flown":{"angle":16.12,"power":22.63},"motion":{"seconds":0.3453,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,543.2,157.0,1962.0],[0.0676,-117.61,9.36,399.7,115.3,1962.0],[0.1217,-98.72,14.81,269.8,55.5,1962.0],[0.2621,-79.77,18.71,0.0,0.0,1962.0]]},{"disc":1,"legs":[[0.0676,-87.0,18.7,128.8,39.3,1471.5],[0.1591,-81.11,20.5,0.0,0.0,1471.5]]},{"disc":2,"legs":[[0.1217,-77.1,38.4,222.3,242.5,1471.5],[0.3453,-52.25,65.51,0.0,0.0,1471.5]]}]},"ring":[-79.77,18.71],"caught":["blue"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-52.253,65.513]},{"colour":"yellow","at":[-70.0,-41.3]},{"colour":"gray","at":[-49.3,-8.5]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[["blue"],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[[0,8]],"misses":0,"carrying":[],"flicks_left":2},"sealed":[]}');
INSERT INTO "moves" VALUES(4,2,0,'chosen',1456074443980800095,'2026-01-01 00:00:00.000000',1,'{"aim":{"angle":-27.3,"power":29.5},"kind":"flick"}','[{"seat":0,"asked":{"angle":-27.3,"power":29.5},"flown":{"angle":-26.9,"power":29.43},"motion":{"seconds":0.32,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,575.0,-291.7,1962.0],[0.1076,-98.24,-26.26,371.8,-188.3,1962.0],[0.32,-58.76,-46.25,0.0,0.0,1962.0]]},{"disc":2,"legs":[[0.1076,-70.0,-41.3,119.0,-63.4,1471.5],[0.1993,-64.54,-44.21,0.0,0.0,1471.5]]}]},"ring":[-58.76,-46.25],"caught":["yellow"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-52.253,65.513]},{"colour":"gray","at":[-49.3,-8.5]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[["blue","yellow"],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[[0,8]],"misses":0,"carrying":[],"flicks_left":1},"sealed":[]}');
INSERT INTO "moves" VALUES(4,3,0,'chosen',1456074443980800098,'2026-01-01 00:00:00.000000',1,'{"aim":{"angle":-4.8,"power":32.5},"kind":"flick"}','[{"seat":0,"asked":{"angle":-4.8,"power":32.5},"flown":{"angle":-5.4,"power":32.17},"motion":{"seconds":0.3351,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,671.1,-63.4,1962.0],[0.1253,-81.24,-6.5,409.8,-39.3,1962.0],[0.3351,-38.25,-10.62,0.0,0.0,1962.0]]},{"disc":2,"legs":[[0.1253,-49.3,-8.5,132.9,-8.3,1471.5],[0.2158,-43.29,-8.88,0.0,0.0,1471.5]]}]},"ring":[-38.25,-10.62],"caught":["gray"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-52.253,65.513]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[["gray","blue","yellow"],[]],"gloves":[false,false],"turn":0,"phase":"over","round":1,"rounds_scored":[[3,8]],"misses":0,"carrying":[],"flicks_left":0},"sealed":[]}');
INSERT INTO "moves" VALUES(5,0,-1,'chosen',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-87.0,18.7]},{"colour":"blue","at":[-77.1,38.4]},{"colour":"yellow","at":[-70.0,-41.3]},{"colour":"gray","at":[-49.3,-8.5]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[[0,8]],"misses":0,"carrying":[],"flicks_left":3},"sealed":[]}');
INSERT INTO "moves" VALUES(5,1,0,'chosen',1456074443980800106,'2026-01-01 00:00:00.000000',1,'{"aim":{"angle":16.5,"power":22.7},"kind":"flick"}','[{"seat":0,"asked":{"angle":16.5,"power":22.7},"flown":{"angle":16.12,"power":22.63},"motion":{"seconds":0.3453,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,543.2,157.0,1962.0],[0.0676,-117.61,9.36,399.7,115.3,1962.0],[0.1217,-98.72,14.81,269.8,55.5,1962.0],[0.2621,-79.77,18.71,0.0,0.0,1962.0]]},{"disc":1,"legs":[[0.0676,-87.0,18.7,128.8,39.3,1471.5],[0.1591,-81.11,20.5,0.0,0.0,1471.5]]},{"disc":2,"legs":[[0.1217,-77.1,38.4,222.3,242.5,1471.5],[0.3453,-52.25,65.51,0.0,0.0,1471.5]]}]},"ring":[-79.77,18.71],"caught":["blue"],"off_board":false,"with_glove":false,"surprise":null,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-52.253,65.513]},{"colour":"yellow","at":[-70.0,-41.3]},{"colour":"gray","at":[-49.3,-8.5]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[["blue"],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[[0,8]],"misses":0,"carrying":[],"flicks_left":2},"sealed":[]}');
CREATE TABLE notes (
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "notes" VALUES('commands:1456074443980800000','1fb977c7c511bafbc4c11b2fb4e50f0909866a41e3651dbd348a8b857a537da4');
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
	away_until DATETIME, reminders VARCHAR(24) DEFAULT 'all' NOT NULL, digest_hour INTEGER, 
	PRIMARY KEY (user_id)
);
INSERT INTO "people" VALUES(1456074443980800034,'dm','UTC+05:30',NULL,NULL,NULL,'all',NULL);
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
INSERT INTO "pings" VALUES(2,2,1456074443980800033,'turn',2,1456074443980800076,1456074443980800032,1456074443980800079,0,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "pings" VALUES(4,3,1456074443980800035,'declined',0,1456074443980800082,1456074443980800032,1456074443980800088,0,'2026-01-01 00:00:00.000000',NULL);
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
INSERT INTO "ratings" VALUES(1456074443980800030,'snowp',1456074443980800033,2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(1456074443980800030,'snowp',1456074443980800034,2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE receipts (
	table_id INTEGER NOT NULL, 
	"key" BIGINT NOT NULL, 
	PRIMARY KEY (table_id, "key"), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES(2,1456074443980800063);
INSERT INTO "receipts" VALUES(2,1456074443980800065);
INSERT INTO "receipts" VALUES(2,1456074443980800067);
INSERT INTO "receipts" VALUES(2,1456074443980800074);
INSERT INTO "receipts" VALUES(3,1456074443980800086);
INSERT INTO "receipts" VALUES(5,1456074443980800106);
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
INSERT INTO "seats" VALUES(1,1,0,1456074443980800033,'Ann','ann',NULL,0,NULL,NULL,1,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,1000,1069,NULL,1,NULL,0,0,0,0,'2026-01-01 00:00:00.000000',NULL,0);
INSERT INTO "seats" VALUES(2,1,1,1456074443980800034,'Bob','bob',NULL,0,1,NULL,2,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,1000,963,NULL,2,NULL,0,0,0,0,'2026-01-01 00:00:00.000000',NULL,0);
INSERT INTO "seats" VALUES(3,2,0,1456074443980800033,'Ann','ann',NULL,0,NULL,NULL,NULL,1,2,1,0,'2026-01-01 00:00:00.000000','2026-01-02 00:00:00.000000','2026-01-01 12:00:00.000000',0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,0,0,'2026-01-01 00:00:00.000000',NULL,0);
INSERT INTO "seats" VALUES(4,2,1,1456074443980800034,'Bob','bob',NULL,0,NULL,NULL,NULL,0,2,2,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,2,NULL,0,0,0,0,'2026-01-01 00:00:00.000000',NULL,0);
INSERT INTO "seats" VALUES(5,3,0,1456074443980800035,'Cat','cat',NULL,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,0,0,'2026-01-01 00:00:00.000000',NULL,0);
INSERT INTO "seats" VALUES(6,4,0,1456074443980800035,'Cat','cat',NULL,0,NULL,NULL,2,0,2,3,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,0,0,'2026-01-01 00:00:00.000000',NULL,0);
INSERT INTO "seats" VALUES(7,4,1,NULL,'Par','',NULL,0,NULL,NULL,1,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(8,5,0,1456074443980800036,'Dan','dan',NULL,0,NULL,NULL,NULL,1,1,1,0,'2026-01-01 00:00:00.000000',NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,0,0,'2026-01-01 00:00:00.000000',NULL,0);
INSERT INTO "seats" VALUES(9,5,1,NULL,'Par','',NULL,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0,0,NULL,NULL,0);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	channels JSON NOT NULL, 
	games_off JSON NOT NULL, 
	pace VARCHAR(24) NOT NULL, 
	turn_seconds INTEGER, 
	threads BOOLEAN NOT NULL, 
	removed_at DATETIME, timezone VARCHAR DEFAULT 'UTC' NOT NULL, held_day DATE, held_until DATETIME, morning_channel_id BIGINT, morning_hour INTEGER DEFAULT '8' NOT NULL, morning_delay FLOAT DEFAULT '0' NOT NULL, posted_day DATE, skipped_day DATE, posting_since DATETIME, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800030,'[]','[]','live',86400,0,NULL,'UTC',NULL,NULL,NULL,8,0.0,NULL,NULL,NULL);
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
	reach VARCHAR(24) DEFAULT 'reachable' NOT NULL, invited_only BOOLEAN DEFAULT 0 NOT NULL, settled_at DATETIME DEFAULT '1970-01-01 00:00:00' NOT NULL, kept_until DATETIME, undone JSON DEFAULT '[]' NOT NULL, settled_move INTEGER DEFAULT '0' NOT NULL, take_back_for INTEGER, hinted BOOLEAN DEFAULT 0 NOT NULL, next_level VARCHAR(24), shared BOOLEAN DEFAULT 0 NOT NULL, puzzle_day DATE, opened_in BIGINT, 
	UNIQUE (opening_key), 
	UNIQUE (rematch_of)
);
INSERT INTO "tables" VALUES(1,8,1456074443980800039,'snowp',1456074443980800030,1456074443980800032,'finished','resigned','live',86400,NULL,0,'stored-0',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"yellow","at":[-46.0,0.0]},{"colour":"yellow","at":[-23.0,-39.837]},{"colour":"pink","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"green","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[],"flicks_left":null},"sealed":[]}',1,'2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000',1,NULL,5,1,NULL,NULL,NULL,'reachable',0,'2026-01-01 00:00:00.000000',NULL,'[]',1,NULL,0,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(2,15,1456074443980800059,'snowp',1456074443980800030,1456074443980800032,'playing',NULL,'async',86400,NULL,0,'stored-1',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":2,"carrying":[],"flicks_left":null},"sealed":[]}',2,'2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000',NULL,1,NULL,7,2,NULL,NULL,NULL,'reachable',0,'2026-01-01 00:00:00.000000',NULL,'[]',0,NULL,0,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(3,7,1456074443980800080,'schnipp',1456074443980800030,1456074443980800032,'lobby',NULL,'async',86400,NULL,NULL,'stored-2',1,'{"goals":2,"halves":false,"surface":"lawn","thrown_referee":false,"poodles":false,"aim_aid":true}',NULL,0,'2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000',NULL,NULL,NULL,2,0,NULL,NULL,NULL,'reachable',1,'2026-01-01 00:00:00.000000',NULL,'[]',0,NULL,0,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(4,4,1456074443980800089,'snowp',0,1456074443980800032,'finished','played_out','live',NULL,NULL,0,'daily:2026-01-01:418',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-52.253,65.513]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[["gray","blue","yellow"],[]],"gloves":[false,false],"turn":0,"phase":"over","round":1,"rounds_scored":[[3,8]],"misses":0,"carrying":[],"flicks_left":0},"sealed":[]}',3,'2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000',0,NULL,6,0,NULL,NULL,NULL,'reachable',0,'2026-01-01 00:00:00.000000',NULL,'[]',0,NULL,0,NULL,0,'2026-01-01',1456074443980800030);
INSERT INTO "tables" VALUES(5,2,1456074443980800103,'snowp',0,1456074443980800032,'playing',NULL,'live',NULL,NULL,0,'daily:2026-01-01:418',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[-52.253,65.513]},{"colour":"yellow","at":[-70.0,-41.3]},{"colour":"gray","at":[-49.3,-8.5]},{"colour":"gray","at":[-20.9,83.9]},{"colour":"yellow","at":[-0.8,-27.0]},{"colour":"green","at":[11.1,63.7]},{"colour":"blue","at":[14.7,-79.4]},{"colour":"pink","at":[20.4,10.9]},{"colour":"blue","at":[56.8,-50.3]},{"colour":"yellow","at":[72.5,41.5]},{"colour":"gray","at":[88.9,-0.1]}],"sleds":[["blue"],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[[0,8]],"misses":0,"carrying":[],"flicks_left":2},"sealed":[]}',1,'2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000',NULL,0,NULL,3,0,NULL,NULL,NULL,'reachable',0,'2026-01-01 00:00:00.000000',NULL,'[]',0,NULL,0,NULL,0,'2026-01-01',1456074443980800030);
CREATE TABLE timers (
	kind VARCHAR NOT NULL, 
	subject BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	due_at DATETIME NOT NULL, 
	PRIMARY KEY (kind, subject)
);
INSERT INTO "timers" VALUES('table',2,1456074443980800030,'2026-01-01 12:00:00.000000');
INSERT INTO "timers" VALUES('table',3,1456074443980800030,'2026-01-08 00:00:00.000000');
INSERT INTO "timers" VALUES('daily reminder',1456074443980800035,1456074443980800030,'2026-01-02 18:00:35.000000');
INSERT INTO "timers" VALUES('table',5,0,'2026-01-04 00:00:00.000000');
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_timers_due_at ON timers (due_at);
CREATE INDEX ix_tables_channel_id ON tables (channel_id);
CREATE INDEX ix_tables_guild_id ON tables (guild_id);
CREATE INDEX ix_seats_user_id ON seats (user_id);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_tables_racing ON tables (stalled_at) WHERE stalled_at IS NOT NULL;
CREATE INDEX ix_outages_end ON outages ("end");
CREATE INDEX ix_leavers_user_id ON leavers (user_id);
CREATE INDEX ix_pings_message_id ON pings (message_id);
CREATE INDEX ix_pings_user_id ON pings (user_id);
CREATE INDEX ix_pings_table_id ON pings (table_id);
CREATE INDEX ix_deliveries_message_id ON deliveries (message_id);
CREATE INDEX ix_attempts_table_id ON attempts (table_id);
CREATE INDEX ix_entries_user_id ON entries (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',5);
COMMIT;
