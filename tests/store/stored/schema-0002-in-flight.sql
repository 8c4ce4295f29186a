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
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE drafts (
	table_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	decision INTEGER NOT NULL, 
	data VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE moves (
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	cause VARCHAR(24) NOT NULL, 
	interaction_id BIGINT, 
	at DATETIME NOT NULL, 
	format INTEGER NOT NULL, 
	action VARCHAR, 
	events VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	UNIQUE (interaction_id)
);
INSERT INTO "moves" VALUES(1,0,-1,'chosen',NULL,'2026-01-01 00:02:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"yellow","at":[-46.0,0.0]},{"colour":"yellow","at":[-23.0,-39.837]},{"colour":"pink","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"green","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,1,1,'resigned',NULL,'2026-01-01 00:02:00.000000',1,NULL,'[]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"yellow","at":[-46.0,0.0]},{"colour":"yellow","at":[-23.0,-39.837]},{"colour":"pink","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"green","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(2,0,-1,'chosen',NULL,'2026-01-01 00:02:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(3,0,-1,'chosen',NULL,'2026-01-01 00:02:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"pink","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"green","at":[69.0,-39.837]},{"colour":"pink","at":[69.0,39.837]},{"colour":"blue","at":[0.0,79.674]},{"colour":"blue","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(4,0,-1,'chosen',NULL,'2026-01-01 00:02:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"pink","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"blue","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"gray","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"pink","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,-39.837]},{"colour":"green","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"gray","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(5,0,-1,'chosen',NULL,'2026-01-01 00:02:00.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":3,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"gray","at":[0.0,0.0]},{"colour":"green","at":[-46.0,0.0]},{"colour":"blue","at":[-23.0,-39.837]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"yellow","at":[46.0,0.0]},{"colour":"blue","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"pink","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,-39.837]},{"colour":"pink","at":[69.0,39.837]},{"colour":"pink","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(6,0,-1,'chosen',NULL,'2026-01-01 00:02:00.000000',1,NULL,'[]','{"options":{"games":1},"starter":0,"hands":[[0,1,2,3,4,5],[0,1,2,3,4,5]],"removed":[[],[]],"playing":[0,1],"wins":[0,0],"snap_times":[[],[]],"phase":"ready","ready":[],"roll":0,"rolls":0,"winner":null,"faces":[],"calls":[],"silent_rolls":0}');
INSERT INTO "moves" VALUES(7,0,-1,'chosen',NULL,'2026-01-01 00:02:00.000000',1,NULL,'[]','{"options":{"games":1},"starter":0,"hands":[[0,1,2,3,4,5],[0,1,2,3,4,5]],"removed":[[],[]],"playing":[0,1],"wins":[0,0],"snap_times":[[],[]],"phase":"ready","ready":[],"roll":0,"rolls":0,"winner":null,"faces":[],"calls":[],"silent_rolls":0}');
INSERT INTO "moves" VALUES(6,1,-1,'chosen',1456074947297280082,'2026-01-01 00:02:00.000000',1,'{"seats":[0],"kind":"ready"}','[]','{"options":{"games":1},"starter":0,"hands":[[0,1,2,3,4,5],[0,1,2,3,4,5]],"removed":[[],[]],"playing":[0,1],"wins":[0,0],"snap_times":[[],[]],"phase":"ready","ready":[0],"roll":0,"rolls":0,"winner":null,"faces":[],"calls":[],"silent_rolls":0}');
INSERT INTO "moves" VALUES(6,2,-1,'chosen',1456074955685888000,'2026-01-01 00:02:02.000000',1,'{"seats":[1],"kind":"ready"}','[]','{"options":{"games":1},"starter":0,"hands":[[0,1,2,3,4,5],[0,1,2,3,4,5]],"removed":[[],[]],"playing":[0,1],"wins":[0,0],"snap_times":[[],[]],"phase":"ready","ready":[0,1],"roll":0,"rolls":0,"winner":null,"faces":[],"calls":[],"silent_rolls":0}');
INSERT INTO "moves" VALUES(6,3,-1,'chosen',NULL,'2026-01-01 00:02:02.000000',1,'{"kind":"count"}','[]','{"options":{"games":1},"starter":0,"hands":[[0,1,2,3,4,5],[0,1,2,3,4,5]],"removed":[[],[]],"playing":[0,1],"wins":[0,0],"snap_times":[[],[]],"phase":"countdown","ready":[],"roll":1,"rolls":0,"winner":null,"faces":[],"calls":[],"silent_rolls":0}');
INSERT INTO "moves" VALUES(6,4,-1,'chosen',NULL,'2026-01-01 00:02:05.836472',1,'{"kind":"roll"}','[{"roll":1,"kind":"rolled"}]','{"options":{"games":1},"starter":0,"hands":[[0,1,2,3,4,5],[0,1,2,3,4,5]],"removed":[[],[]],"playing":[0,1],"wins":[0,0],"snap_times":[[],[]],"phase":"open","ready":[],"roll":1,"rolls":1,"winner":null,"faces":[["sock","star","shoe","splat","snow","surf"],["snake","surf","sun","snake","snow","snow"]],"calls":[],"silent_rolls":0}');
INSERT INTO "moves" VALUES(7,1,-1,'chosen',1456074985046016000,'2026-01-01 00:02:09.000000',1,'{"seats":[0],"kind":"ready"}','[]','{"options":{"games":1},"starter":0,"hands":[[0,1,2,3,4,5],[0,1,2,3,4,5]],"removed":[[],[]],"playing":[0,1],"wins":[0,0],"snap_times":[[],[]],"phase":"ready","ready":[0],"roll":0,"rolls":0,"winner":null,"faces":[],"calls":[],"silent_rolls":0}');
INSERT INTO "moves" VALUES(4,1,0,'chosen',1456074985046016002,'2026-01-01 00:02:09.000000',1,'{"aim":{"angle":170.0,"power":2.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":170.0,"power":2.0},"flown":{"angle":171.39,"power":2.03},"motion":{"seconds":0.0863,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,-167.4,25.4,1962.0],[0.0863,-157.23,1.09,0.0,0.0,1962.0]]}]},"ring":[-157.23,1.09],"caught":[],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"pink","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"blue","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"gray","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"pink","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,-39.837]},{"colour":"green","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"gray","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(3,1,0,'chosen',1456074985046016007,'2026-01-01 00:02:09.000000',1,'{"aim":{"angle":170.0,"power":2.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":170.0,"power":2.0},"flown":{"angle":167.44,"power":1.97},"motion":{"seconds":0.085,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,-162.8,36.3,1962.0],[0.085,-156.92,1.54,0.0,0.0,1962.0]]}]},"ring":[-156.92,1.54],"caught":[],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"pink","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"green","at":[69.0,-39.837]},{"colour":"pink","at":[69.0,39.837]},{"colour":"blue","at":[0.0,79.674]},{"colour":"blue","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(2,1,0,'chosen',1456074985046016010,'2026-01-01 00:02:09.000000',1,'{"aim":{"angle":170.0,"power":2.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":170.0,"power":2.0},"flown":{"angle":171.91,"power":1.9},"motion":{"seconds":0.0835,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,-162.2,23.1,1962.0],[0.0835,-156.77,0.96,0.0,0.0,1962.0]]}]},"ring":[-156.77,0.96],"caught":[],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(5,1,0,'chosen',1456074985046016013,'2026-01-01 00:02:09.000000',1,'{"aim":{"angle":170.0,"power":2.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":170.0,"power":2.0},"flown":{"angle":172.1,"power":2.17},"motion":{"seconds":0.0892,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,-173.4,24.1,1962.0],[0.0892,-157.74,1.07,0.0,0.0,1962.0]]}]},"ring":[-157.74,1.07],"caught":[],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":3,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"gray","at":[0.0,0.0]},{"colour":"green","at":[-46.0,0.0]},{"colour":"blue","at":[-23.0,-39.837]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"yellow","at":[46.0,0.0]},{"colour":"blue","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"pink","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,-39.837]},{"colour":"pink","at":[69.0,39.837]},{"colour":"pink","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[]},"sealed":[]}');
CREATE TABLE notes (
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "notes" VALUES('commands:1456074443980800000','061102f597dc9fd42ab2c90f715c7f691ee53a1dff8471897ccfd191df4a1006');
CREATE TABLE people (
	user_id BIGINT NOT NULL, 
	notify VARCHAR(24) NOT NULL, 
	timezone VARCHAR NOT NULL, 
	quiet_from INTEGER, 
	quiet_until INTEGER, 
	away_until DATETIME, 
	PRIMARY KEY (user_id)
);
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
CREATE TABLE seats (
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
	dm_failed BOOLEAN NOT NULL, rating_before INTEGER, rating_after INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,1,0,1456074443980800020,'Ann','ann',NULL,0,NULL,NULL,1,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,1000,1069);
INSERT INTO "seats" VALUES(2,1,1,1456074443980800021,'Bob','bob',NULL,0,1,NULL,2,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,1000,963);
INSERT INTO "seats" VALUES(3,2,0,1456074443980800020,'Ann','ann',NULL,0,NULL,NULL,NULL,0,1,1,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,2,1,1456074443980800021,'Bob','bob',NULL,0,NULL,NULL,NULL,1,1,0,0,'2026-01-01 00:02:09.000000','2026-01-02 00:02:09.000000','2026-01-01 12:02:09.000000',0,0,0,'turn','2026-01-01 00:02:09.000000',0,NULL,NULL);
INSERT INTO "seats" VALUES(5,3,0,1456074443980800022,'Cat','cat',NULL,0,NULL,NULL,NULL,0,1,1,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,3,1,1456074443980800023,'Dan','dan',NULL,0,NULL,NULL,NULL,1,1,0,0,'2026-01-01 00:02:09.000000','2026-01-02 00:02:09.000000','2026-01-01 12:02:09.000000',0,0,0,'turn','2026-01-01 00:02:09.000000',0,NULL,NULL);
INSERT INTO "seats" VALUES(7,4,0,1456074443980800022,'Cat','cat',NULL,0,NULL,NULL,NULL,0,1,1,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,4,1,1456074443980800023,'Dan','dan',NULL,0,NULL,NULL,NULL,1,1,0,0,'2026-01-01 00:02:09.000000','2026-01-02 00:02:09.000000','2026-01-01 12:02:09.000000',0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,5,0,1456074443980800022,'Cat','cat',NULL,0,NULL,NULL,NULL,0,1,1,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,5,1,NULL,'Flurry','','easy',0,NULL,NULL,NULL,1,1,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,6,0,1456074443980800022,'Cat','cat',NULL,0,NULL,NULL,NULL,0,1,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(12,6,1,1456074443980800023,'Dan','dan',NULL,0,NULL,NULL,NULL,0,2,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,7,0,1456074443980800022,'Cat','cat',NULL,0,NULL,NULL,NULL,0,1,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(14,7,1,1456074443980800023,'Dan','dan',NULL,0,NULL,NULL,NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,8,0,1456074443980800022,'Cat','cat',NULL,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,8,1,1456074443980800023,'Dan','dan',NULL,1,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,NULL,NULL);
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
CREATE TABLE tables (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	version INTEGER NOT NULL, 
	opened_by BIGINT NOT NULL, 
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
	sitter INTEGER, 
	computer_at DATETIME, 
	wake_at DATETIME, 
	message_id BIGINT, 
	message_channel_id BIGINT, 
	litter_id BIGINT, 
	litter_channel_id BIGINT, 
	litter_tries INTEGER NOT NULL, 
	posts INTEGER NOT NULL, 
	edition INTEGER NOT NULL, 
	shown_edition INTEGER NOT NULL, 
	shown_move INTEGER NOT NULL, 
	repost_edition INTEGER NOT NULL, 
	hold_until DATETIME, 
	failures INTEGER NOT NULL, 
	paused BOOLEAN NOT NULL, deletions INTEGER DEFAULT '0' NOT NULL, 
	UNIQUE (opened_by), 
	UNIQUE (rematch_of)
);
INSERT INTO "tables" VALUES(1,8,1456074947297280000,'snowp',1456074443980800017,1456074443980800019,'finished','resigned','live',86400,NULL,0,'stored-0',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"yellow","at":[-46.0,0.0]},{"colour":"yellow","at":[-23.0,-39.837]},{"colour":"pink","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"blue","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"green","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}',1,'2026-01-01 00:02:00.000000','2026-01-01 00:02:00.000000','2026-01-01 00:02:00.000000',1,NULL,NULL,1456074947297280002,1456074443980800019,NULL,NULL,0,1,5,5,1,0,NULL,0,0,0);
INSERT INTO "tables" VALUES(2,7,1456074947297280018,'snowp',1456074443980800017,1456074443980800019,'playing',NULL,'async',86400,NULL,0,'stored-1',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"pink","at":[-46.0,0.0]},{"colour":"green","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"gray","at":[69.0,-39.837]},{"colour":"blue","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[]},"sealed":[]}',1,'2026-01-01 00:02:00.000000','2026-01-01 00:02:09.000000',NULL,0,NULL,'2026-01-01 00:02:19.000000',1456074947297280020,1456074443980800019,NULL,NULL,0,1,5,3,0,5,NULL,0,0,0);
INSERT INTO "tables" VALUES(3,8,1456074947297280026,'snowp',1456074443980800017,1456074443980800019,'playing',NULL,'async',86400,NULL,0,'stored-2',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"pink","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"green","at":[69.0,-39.837]},{"colour":"pink","at":[69.0,39.837]},{"colour":"blue","at":[0.0,79.674]},{"colour":"blue","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[]},"sealed":[]}',1,'2026-01-01 00:02:00.000000','2026-01-01 00:02:09.000000',NULL,0,NULL,'2026-01-01 00:03:09.000000',1456074947297280028,1456074443980800019,NULL,NULL,0,1,6,3,0,5,'2026-01-01 00:03:09.000000',1,1,0);
INSERT INTO "tables" VALUES(4,9,1456074947297280039,'snowp',1456074443980800017,1456074443980800019,'playing',NULL,'async',86400,NULL,0,'stored-3',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"pink","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"blue","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"gray","at":[46.0,0.0]},{"colour":"pink","at":[23.0,39.837]},{"colour":"gray","at":[-23.0,39.837]},{"colour":"gray","at":[-69.0,-39.837]},{"colour":"pink","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,-39.837]},{"colour":"green","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"gray","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[]},"sealed":[]}',1,'2026-01-01 00:02:00.000000','2026-01-01 00:02:09.000000',NULL,0,NULL,'2026-01-01 00:02:14.000000',1456074985046016005,1456074443980800019,1456074947297280041,1456074443980800019,1,2,5,5,1,5,'2026-01-01 00:02:14.000000',0,0,0);
INSERT INTO "tables" VALUES(5,5,1456074947297280052,'snowp',1456074443980800017,1456074443980800019,'playing',NULL,'live',86400,NULL,0,'stored-4',1,'{"rounds":3,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":3,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"gray","at":[0.0,0.0]},{"colour":"green","at":[-46.0,0.0]},{"colour":"blue","at":[-23.0,-39.837]},{"colour":"gray","at":[23.0,-39.837]},{"colour":"yellow","at":[46.0,0.0]},{"colour":"blue","at":[23.0,39.837]},{"colour":"yellow","at":[-23.0,39.837]},{"colour":"pink","at":[-69.0,-39.837]},{"colour":"blue","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,-39.837]},{"colour":"pink","at":[69.0,39.837]},{"colour":"pink","at":[0.0,79.674]},{"colour":"pink","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":1,"carrying":[]},"sealed":[]}',1,'2026-01-01 00:02:00.000000','2026-01-01 00:02:09.000000',NULL,0,'2026-01-01 00:02:09.000000','2026-01-01 00:02:19.000000',1456074947297280053,1456074443980800019,NULL,NULL,0,1,3,2,0,0,NULL,0,0,0);
INSERT INTO "tables" VALUES(6,14,1456074947297280056,'snipsnap',1456074443980800017,1456074443980800019,'playing',NULL,'live',86400,NULL,0,'stored-5',1,'{"games":1}','{"options":{"games":1},"starter":0,"hands":[[0,1,2,3,4,5],[0,1,2,3,4,5]],"removed":[[],[]],"playing":[0,1],"wins":[0,0],"snap_times":[[],[]],"phase":"open","ready":[],"roll":1,"rolls":1,"winner":null,"faces":[["sock","star","shoe","splat","snow","surf"],["snake","surf","sun","snake","snow","snow"]],"calls":[],"silent_rolls":0}',4,'2026-01-01 00:02:00.000000','2026-01-01 00:02:02.000000',NULL,1,'2026-01-01 00:02:50.836472','2026-01-01 00:02:50.836472',1456074947297280058,1456074443980800019,NULL,NULL,0,1,7,7,4,0,'2026-01-01 00:02:06.936472',0,0,0);
INSERT INTO "tables" VALUES(7,8,1456074947297280069,'snipsnap',1456074443980800017,1456074443980800019,'playing',NULL,'live',86400,NULL,0,'stored-6',1,'{"games":1}','{"options":{"games":1},"starter":0,"hands":[[0,1,2,3,4,5],[0,1,2,3,4,5]],"removed":[[],[]],"playing":[0,1],"wins":[0,0],"snap_times":[[],[]],"phase":"ready","ready":[0],"roll":0,"rolls":0,"winner":null,"faces":[],"calls":[],"silent_rolls":0}',1,'2026-01-01 00:02:00.000000','2026-01-01 00:02:09.000000',NULL,0,'2026-01-01 00:02:39.000000','2026-01-01 00:02:39.000000',1456074947297280071,1456074443980800019,NULL,NULL,0,1,4,4,1,0,'2026-01-01 00:02:10.100000',0,0,0);
INSERT INTO "tables" VALUES(8,2,1456074947297280077,'elf',1456074443980800017,1456074443980800019,'lobby',NULL,'live',86400,NULL,NULL,'stored-7',1,'{}',NULL,0,'2026-01-01 00:02:00.000000','2026-01-01 00:02:00.000000',NULL,NULL,NULL,'2026-01-08 00:02:00.000000',1456074947297280079,1456074443980800019,NULL,NULL,0,1,1,1,0,0,NULL,0,0,0);
CREATE INDEX ix_tables_channel_id ON tables (channel_id);
CREATE INDEX ix_tables_guild_id ON tables (guild_id);
CREATE INDEX ix_tables_message_id ON tables (message_id);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_seats_user_id ON seats (user_id);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',8);
COMMIT;
