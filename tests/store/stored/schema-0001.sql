BEGIN TRANSACTION;
CREATE TABLE absences (
	user_id BIGINT NOT NULL, 
	start DATETIME NOT NULL, 
	"end" DATETIME NOT NULL, 
	PRIMARY KEY (user_id, start)
);
INSERT INTO "absences" VALUES(1456074443980800014,'2026-01-01 00:02:10.000000','2026-01-03 00:02:10.000000');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE drafts (
	table_id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	decision INTEGER NOT NULL, 
	data VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(2,1456074443980800012,0,0,'{"aim":{"angle":-26.2,"power":27.1},"keep":[]}');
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
INSERT INTO "moves" VALUES(1,0,-1,'chosen',NULL,'2026-01-01 00:00:00.000000',1,NULL,'[{"round":1,"starter":1,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"gray","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"green","at":[46.0,0.0]},{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"pink","at":[69.0,-39.837]},{"colour":"yellow","at":[69.0,39.837]},{"colour":"blue","at":[0.0,79.674]},{"colour":"blue","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,1,1,'chosen',1456074485923840005,'2026-01-01 00:00:10.000000',1,'{"aim":{"angle":26.2,"power":27.1},"kind":"flick"}','[{"seat":1,"asked":{"angle":26.2,"power":27.1},"flown":{"angle":26.54,"power":26.06},"motion":{"seconds":0.3018,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-542.8,-271.1,1962.0],[0.1189,97.87,-26.04,-321.0,-160.6,1962.0],[0.3018,68.5,-40.73,0.0,0.0,1962.0]]},{"disc":10,"legs":[[0.1189,69.0,-39.84,-104.8,-50.1,1471.5],[0.1978,64.86,-41.81,0.0,0.0,1471.5]]}]},"ring":[68.5,-40.73],"caught":["pink"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"gray","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"green","at":[46.0,0.0]},{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[-69.0,-39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,39.837]},{"colour":"blue","at":[0.0,79.674]},{"colour":"blue","at":[-69.0,39.837]}],"sleds":[[],["pink"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,2,0,'chosen',1456074527866880005,'2026-01-01 00:00:20.000000',1,'{"aim":{"angle":-26.2,"power":27.1},"kind":"flick"}','[{"seat":0,"asked":{"angle":-26.2,"power":27.1},"flown":{"angle":-26.79,"power":25.07},"motion":{"seconds":0.2963,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,531.2,-268.2,1962.0],[0.1228,-97.98,-26.27,303.7,-153.8,1962.0],[0.2963,-71.63,-39.61,0.0,0.0,1962.0]]},{"disc":8,"legs":[[0.1228,-69.0,-39.84,99.8,-46.7,1471.5],[0.1976,-65.27,-41.59,0.0,0.0,1471.5]]}]},"ring":[-71.63,-39.61],"caught":["yellow"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"gray","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"green","at":[46.0,0.0]},{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"yellow","at":[69.0,39.837]},{"colour":"blue","at":[0.0,79.674]},{"colour":"blue","at":[-69.0,39.837]}],"sleds":[["yellow"],["pink"]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,3,1,'chosen',1456074569809920005,'2026-01-01 00:00:30.000000',1,'{"aim":{"angle":-26.2,"power":27.1},"kind":"flick"}','[{"seat":1,"asked":{"angle":-26.2,"power":27.1},"flown":{"angle":-27.47,"power":27.18},"motion":{"seconds":0.308,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-549.8,285.8,1962.0],[0.1151,98.27,26.9,-335.5,175.5,1962.0],[0.308,65.89,43.83,0.0,0.0,1962.0]]},{"disc":9,"legs":[[0.1151,69.0,39.84,-111.9,49.5,1471.5],[0.1982,64.35,41.89,0.0,0.0,1471.5]]}]},"ring":[65.89,43.83],"caught":["yellow"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"gray","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"green","at":[46.0,0.0]},{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"blue","at":[0.0,79.674]},{"colour":"blue","at":[-69.0,39.837]}],"sleds":[["yellow"],["pink","yellow"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,4,0,'chosen',1456074611752960005,'2026-01-01 00:00:40.000000',1,'{"aim":{"angle":26.2,"power":27.1},"kind":"flick"}','[{"seat":0,"asked":{"angle":26.2,"power":27.1},"flown":{"angle":27.92,"power":24.68},"motion":{"seconds":0.2941,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,521.7,276.5,1962.0],[0.1246,-98.45,27.32,293.4,156.8,1962.0],[0.2941,-73.58,40.61,0.0,0.0,1962.0]]},{"disc":10,"legs":[[0.1246,-69.0,39.84,98.7,42.0,1471.5],[0.1975,-65.4,41.37,0.0,0.0,1471.5]]}]},"ring":[-73.58,40.61],"caught":["blue"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"gray","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"green","at":[46.0,0.0]},{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"blue","at":[0.0,79.674]}],"sleds":[["blue","yellow"],["pink","yellow"]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,5,1,'chosen',1456074653696000005,'2026-01-01 00:00:50.000000',1,'{"aim":{"angle":0.0,"power":30.9},"kind":"flick"}','[{"seat":1,"asked":{"angle":0.0,"power":30.9},"flown":{"angle":-0.45,"power":29.39},"motion":{"seconds":0.3212,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-644.3,5.1,1962.0],[0.1428,78.0,0.57,-350.0,3.1,1962.0],[0.3212,46.78,0.84,0.0,0.0,1962.0]]},{"disc":5,"legs":[[0.1428,46.0,0.0,-113.2,-2.0,1471.5],[0.2198,41.64,-0.08,0.0,0.0,1471.5]]}]},"ring":[46.78,0.84],"caught":["green"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"gray","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"blue","at":[0.0,79.674]}],"sleds":[["blue","yellow"],["pink","green","yellow"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,6,0,'chosen',1456074695639040005,'2026-01-01 00:01:00.000000',1,'{"aim":{"angle":0.0,"power":30.9},"kind":"flick"}','[{"seat":0,"asked":{"angle":0.0,"power":30.9},"flown":{"angle":0.85,"power":31.45},"motion":{"seconds":0.3318,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,666.5,9.9,1962.0],[0.1348,-77.98,1.07,386.4,6.5,1962.0],[0.3318,-39.93,1.71,0.0,0.0,1962.0]]},{"disc":2,"legs":[[0.1348,-46.0,0.0,124.9,-4.2,1471.5],[0.2197,-40.7,-0.18,0.0,0.0,1471.5]]}]},"ring":[-39.93,1.71],"caught":["gray"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"blue","at":[23.0,-39.837]},{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"blue","at":[0.0,79.674]}],"sleds":[["gray","blue","yellow"],["pink","green","yellow"]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,7,1,'chosen',1456074737582080005,'2026-01-01 00:01:10.000000',1,'{"aim":{"angle":17.4,"power":39.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":17.4,"power":39.0},"flown":{"angle":16.73,"power":39.4},"motion":{"seconds":0.3723,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-714.5,-214.8,1962.0],[0.1765,53.15,-29.11,-368.1,-109.8,1962.0],[0.3723,17.11,-39.87,0.0,0.0,1962.0]]},{"disc":3,"legs":[[0.1765,23.0,-39.84,-117.0,-41.6,1471.5],[0.2609,18.06,-41.59,0.0,0.0,1471.5]]}]},"ring":[17.11,-39.87],"caught":["blue"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"blue","at":[0.0,79.674]}],"sleds":[["gray","blue","yellow"],["blue","pink","green","yellow"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,8,0,'chosen',1456074779525120005,'2026-01-01 00:01:20.000000',1,'{"aim":{"angle":-17.4,"power":39.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":-17.4,"power":39.0},"flown":{"angle":-16.96,"power":40.11},"motion":{"seconds":0.3755,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,720.0,-219.6,1962.0],[0.1736,-53.28,-29.5,379.0,-115.0,1962.0],[0.3755,-15.02,-41.11,0.0,0.0,1962.0]]},{"disc":2,"legs":[[0.1736,-23.0,-39.84,121.3,-41.4,1471.5],[0.2607,-17.72,-41.64,0.0,0.0,1471.5]]}]},"ring":[-15.02,-41.11],"caught":["pink"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"blue","at":[0.0,79.674]}],"sleds":[["gray","blue","pink","yellow"],["blue","pink","green","yellow"]],"gloves":[false,false],"turn":0,"phase":"bonus","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,9,0,'chosen',1456074821468160003,'2026-01-01 00:01:30.000000',1,'{"bell":0,"kind":"bonus"}','[{"seat":0,"bell":{"colour":"yellow","at":[0.0,0.0]},"kind":"bonus"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"gray","at":[23.0,39.837]},{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"blue","at":[0.0,79.674]}],"sleds":[["gray","blue","pink","yellow","yellow"],["blue","pink","green","yellow"]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,10,1,'chosen',1456074863411200005,'2026-01-01 00:01:40.000000',1,'{"aim":{"angle":-17.4,"power":39.0},"kind":"flick"}','[{"seat":1,"asked":{"angle":-17.4,"power":39.0},"flown":{"angle":-20.39,"power":37.75},"motion":{"seconds":0.3653,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-684.5,254.4,1962.0],[0.1854,54.69,35.42,-329.7,125.8,1962.0],[0.3653,25.04,46.73,0.0,0.0,1962.0]]},{"disc":1,"legs":[[0.1854,23.0,39.84,-110.3,15.3,1471.5],[0.2611,18.83,40.42,0.0,0.0,1471.5]]}]},"ring":[25.04,46.73],"caught":["gray"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"green","at":[-23.0,39.837]},{"colour":"yellow","at":[0.0,-79.674]},{"colour":"blue","at":[0.0,79.674]}],"sleds":[["gray","blue","pink","yellow","yellow"],["gray","blue","pink","green","yellow"]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,11,0,'chosen',1456074905354240005,'2026-01-01 00:01:50.000000',1,'{"aim":{"angle":17.4,"power":39.0},"kind":"flick"}','[{"seat":0,"asked":{"angle":17.4,"power":39.0},"flown":{"angle":19.14,"power":37.12},"motion":{"seconds":0.3621,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,684.1,237.4,1962.0],[0.1875,-54.31,33.21,323.1,114.0,1962.0],[0.3621,-26.1,43.16,0.0,0.0,1962.0]]},{"disc":1,"legs":[[0.1875,-23.0,39.84,107.6,22.8,1471.5],[0.2622,-18.98,40.69,0.0,0.0,1471.5]]}]},"ring":[-26.1,43.16],"caught":["green"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,-79.674]},{"colour":"blue","at":[0.0,79.674]}],"sleds":[["gray","blue","pink","green","yellow","yellow"],["gray","blue","pink","green","yellow"]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(1,12,1,'chosen',1456074947297280005,'2026-01-01 00:02:00.000000',1,'{"aim":{"angle":28.0,"power":49.2},"kind":"flick"}','[{"seat":1,"asked":{"angle":28.0,"power":49.2},"flown":{"angle":29.35,"power":52.43},"motion":{"seconds":0.4299,"tracks":[{"disc":0,"legs":[[0.0,150.0,0.0,-750.1,-421.8,1962.0],[0.2113,29.66,-67.67,-372.8,-212.1,1962.0],[0.4299,-11.09,-90.86,0.0,0.0,1962.0]]},{"disc":1,"legs":[[0.2113,0.0,-79.67,-127.6,-51.6,1471.5],[0.3049,-5.97,-82.09,0.0,0.0,1471.5]]}]},"ring":[-11.09,-90.86],"caught":["yellow"],"off_board":false,"with_glove":false,"kind":"flicked"},{"round":1,"zeroed":"blue","stalled":false,"teams":[[0],[1]],"points":[6,6],"kind":"scored"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[0.0,79.674]}],"sleds":[["gray","blue","pink","green","yellow","yellow"],["gray","blue","pink","green","yellow","yellow"]],"gloves":[false,false],"turn":1,"phase":"over","round":1,"rounds_scored":[[6,6]],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(2,0,-1,'chosen',NULL,'2026-01-01 00:02:10.000000',1,NULL,'[{"round":1,"starter":0,"kind":"began"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"gray","at":[-23.0,39.837]},{"colour":"pink","at":[-69.0,-39.837]},{"colour":"gray","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"pink","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"yellow","at":[-69.0,39.837]}],"sleds":[[],[]],"gloves":[false,false],"turn":0,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
INSERT INTO "moves" VALUES(2,1,0,'chosen',1456074989240320013,'2026-01-01 00:02:10.000000',1,'{"aim":{"angle":-26.2,"power":27.1},"kind":"flick"}','[{"seat":0,"asked":{"angle":-26.2,"power":27.1},"flown":{"angle":-25.49,"power":26.82},"motion":{"seconds":0.3061,"tracks":[{"disc":0,"legs":[[0.0,-150.0,0.0,555.6,-264.9,1962.0],[0.1162,-97.39,-25.08,336.5,-159.8,1962.0],[0.3061,-65.46,-40.25,0.0,0.0,1962.0]]},{"disc":8,"legs":[[0.1162,-69.0,-39.84,106.9,-55.6,1471.5],[0.1981,-64.62,-42.11,0.0,0.0,1471.5]]}]},"ring":[-65.46,-40.25],"caught":["pink"],"off_board":false,"with_glove":false,"kind":"flicked"}]','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"gray","at":[-23.0,39.837]},{"colour":"gray","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"pink","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"yellow","at":[-69.0,39.837]}],"sleds":[["pink"],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}');
CREATE TABLE notes (
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "notes" VALUES('commands:1456074443980800000','419985059597119ef156ecf2bb58fcb249ac4cfc2024c002bbdea0d7e8b44a4d');
CREATE TABLE people (
	user_id BIGINT NOT NULL, 
	notify VARCHAR(24) NOT NULL, 
	timezone VARCHAR NOT NULL, 
	quiet_from INTEGER, 
	quiet_until INTEGER, 
	away_until DATETIME, 
	PRIMARY KEY (user_id)
);
INSERT INTO "people" VALUES(1456074443980800012,'mention','Europe/Paris',3,4,NULL);
INSERT INTO "people" VALUES(1456074443980800014,'mention','UTC',NULL,NULL,'2026-01-03 00:02:10.000000');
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
	dm_failed BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,1,0,1456074443980800012,'Ann','ann',NULL,0,NULL,NULL,1,0,11,11,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(2,1,1,1456074443980800013,'Bob','bob',NULL,0,NULL,NULL,1,0,11,12,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(3,2,0,1456074443980800012,'Ann','ann',NULL,0,NULL,NULL,NULL,0,1,1,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(4,2,1,1456074443980800013,'Bob','bob',NULL,0,NULL,NULL,NULL,1,1,0,0,'2026-01-01 00:02:10.000000','2026-01-02 00:02:10.000000','2026-01-01 12:02:10.000000',0,0,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(5,3,0,1456074443980800014,'Cat','cat',NULL,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,0);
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
	paused BOOLEAN NOT NULL, 
	UNIQUE (opened_by), 
	UNIQUE (rematch_of)
);
INSERT INTO "tables" VALUES(1,30,1456074443980800018,'snowp',1456074443980800009,1456074443980800011,'finished','played_out','live',86400,NULL,1,'d4dbf43d29c311896560b68f758c24f7',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"blue","at":[0.0,79.674]}],"sleds":[["gray","blue","pink","green","yellow","yellow"],["gray","blue","pink","green","yellow","yellow"]],"gloves":[false,false],"turn":1,"phase":"over","round":1,"rounds_scored":[[6,6]],"misses":0,"carrying":[]},"sealed":[]}',12,'2026-01-01 00:00:00.000000','2026-01-01 00:02:00.000000','2026-01-01 00:02:00.000000',1,NULL,NULL,1456074443980800020,1456074443980800011,NULL,NULL,0,1,16,16,12,0,NULL,0,0);
INSERT INTO "tables" VALUES(2,9,1456074989240320000,'snowp',1456074443980800009,1456074443980800011,'playing',NULL,'async',86400,NULL,0,'2f40a091438b466da22cb6aa22501481',1,'{"rounds":1,"teams":false,"double_action":false,"aim_aid":true}','{"position":{"options":{"rounds":1,"teams":false,"double_action":false,"aim_aid":true},"sides":[0,1],"bells":[{"colour":"yellow","at":[0.0,0.0]},{"colour":"blue","at":[-46.0,0.0]},{"colour":"pink","at":[-23.0,-39.837]},{"colour":"yellow","at":[23.0,-39.837]},{"colour":"blue","at":[46.0,0.0]},{"colour":"green","at":[23.0,39.837]},{"colour":"gray","at":[-23.0,39.837]},{"colour":"gray","at":[0.0,-79.674]},{"colour":"blue","at":[69.0,-39.837]},{"colour":"pink","at":[69.0,39.837]},{"colour":"yellow","at":[0.0,79.674]},{"colour":"yellow","at":[-69.0,39.837]}],"sleds":[["pink"],[]],"gloves":[false,false],"turn":1,"phase":"flick","round":1,"rounds_scored":[],"misses":0,"carrying":[]},"sealed":[]}',1,'2026-01-01 00:02:10.000000','2026-01-01 00:02:10.000000',NULL,0,NULL,'2026-01-01 12:02:10.000000',1456074989240320015,1456074443980800011,NULL,NULL,0,2,5,5,1,5,NULL,0,0);
INSERT INTO "tables" VALUES(3,2,1456074989240320021,'snipsnap',1456074443980800009,1456074443980800011,'lobby',NULL,'live',86400,NULL,NULL,'bf65e34ce1a22351effbf60e9c45b9ca',1,'{"games":1}',NULL,0,'2026-01-01 00:02:10.000000','2026-01-01 00:02:10.000000',NULL,NULL,NULL,'2026-01-01 00:32:10.000000',1456074989240320023,1456074443980800011,NULL,NULL,0,1,1,1,0,0,NULL,0,0);
CREATE INDEX ix_tables_channel_id ON tables (channel_id);
CREATE INDEX ix_tables_guild_id ON tables (guild_id);
CREATE INDEX ix_tables_message_id ON tables (message_id);
CREATE INDEX ix_tables_wake_at ON tables (wake_at);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_seats_user_id ON seats (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',3);
COMMIT;
