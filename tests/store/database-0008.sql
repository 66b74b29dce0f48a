BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE game (
	id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	options VARCHAR NOT NULL, 
	deal VARCHAR NOT NULL, 
	known_deal BOOLEAN NOT NULL, 
	rules_version INTEGER NOT NULL, 
	pack_hash VARCHAR NOT NULL, 
	token_hash VARCHAR, 
	invite VARCHAR, 
	play_for_absent BOOLEAN NOT NULL, 
	created_at FLOAT NOT NULL, 
	started_at FLOAT, 
	rematch_id VARCHAR, 
	score INTEGER, 
	rating VARCHAR, 
	reason VARCHAR, 
	hints_allowed BOOLEAN NOT NULL, 
	hints_used INTEGER NOT NULL, 
	hinted VARCHAR NOT NULL, 
	bots_paused BOOLEAN NOT NULL, 
	own_pack BOOLEAN NOT NULL, 
	tutorial BOOLEAN NOT NULL, 
	rewound_before BOOLEAN NOT NULL, 
	challenge VARCHAR, 
	to_beat INTEGER, 
	to_beat_with VARCHAR, 
	par VARCHAR, 
	review VARCHAR, winning_score INTEGER, stars INTEGER, new_land VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(pack_hash) REFERENCES pack (hash)
);
INSERT INTO "game" VALUES('a4txst6cmzwl2hsly3lg3fpaw2','Elmhaven','{"scenario":"intro","money":null,"modules":[],"specials":null,"layout":null,"mild_news":false}','sample-7',1,1,'762e1fc131040a987320df1418143a3a7c3c982e72529dd53bdca5f9a4970554',NULL,'owjlgo2r45n7ydnviemuw3svcx',0,1.79854631248979568479e+09,1.79854631293440032002e+09,'lga3cqpbcoflfnrzm3kzbvne34',0,NULL,'abandoned',1,0,'[]',0,0,0,0,'znov46awk3x2duv7dimgmgkjpj',NULL,NULL,NULL,NULL,31,NULL,NULL);
INSERT INTO "game" VALUES('lga3cqpbcoflfnrzm3kzbvne34','Elmhaven','{"scenario":"intro","money":null,"modules":[],"specials":null,"layout":null,"mild_news":false}','sample-7',1,1,'762e1fc131040a987320df1418143a3a7c3c982e72529dd53bdca5f9a4970554',NULL,'yo7glk55amdzpsaj72vikblwrf',0,1.79854631353353118898e+09,1.798546313533970356e+09,NULL,NULL,NULL,NULL,1,0,'[]',0,0,0,0,'y4366bwau4gripdyozgswypykl',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "game" VALUES('szrnq4cmo5fhxam6ipa6e4u2hl','Foxmouth','{"scenario":"intro","money":null,"modules":[],"specials":null,"layout":null,"mild_news":false}','sample-7',1,1,'762e1fc131040a987320df1418143a3a7c3c982e72529dd53bdca5f9a4970554',NULL,'rs4orrh6lpsxi34pnx4o72ce3z',0,1.79854631356298613545e+09,NULL,NULL,NULL,NULL,NULL,1,0,'[]',0,0,0,0,'kbgtik4bosuhtrw46ryrxllbl3',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "game" VALUES('qkxll3d2fgvg2tqda6gh37witc','Hazelmouth','{"scenario":"intro","money":null,"modules":[],"specials":null,"layout":null,"mild_news":false,"level":2,"land":"new","commission":null}','sample',1,1,'8f1d3825f48fdbe7d3179e269044126d11b3b09560b4e86bf52aa7da7256da43','e35a5a2bfd9ca3c01963d0c95ef35369b29ffc54c75a558ce04124c9200fb32c','v7rfxhaciggnx5rqef3onnay3z',0,1.79855824525879096987e+09,1.79855824527945113181e+09,NULL,NULL,NULL,NULL,1,0,'[]',0,0,0,0,'x73w2g4woyjyfckhyzu6l6546u',NULL,NULL,NULL,NULL,NULL,NULL,'{"pack_hash":"8f1d3825f48fdbe7d3179e269044126d11b3b09560b4e86bf52aa7da7256da43","layout":[{"board":"A","x":0,"y":0,"turns":0},{"board":"B","x":1,"y":0,"turns":0},{"board":"E","x":0,"y":1,"turns":0}],"boards":[{"id":"A","name":"Lark Rise","cost":2,"size":8,"water":[],"face":[[[1,2],[1,3]],[[2,7],[3,7]],[[2,1],[2,2]],[[4,2],[5,2]],[[1,2],[2,2]],[[0,2],[0,3]],[[4,1],[4,2]],[[2,6],[3,6]],[[3,5],[3,6]],[[4,0],[5,0]],[[3,4],[4,4]],[[4,3],[5,3]],[[7,3],[7,4]],[[6,3],[6,4]],[[4,1],[5,1]],[[3,1],[3,2]],[[5,3],[5,4]],[[3,5],[4,5]],[[4,3],[4,4]]]},{"id":"B","name":"Oak Hill","cost":4,"size":8,"water":[],"face":[[[6,2],[6,3]],[[2,3],[2,4]],[[1,6],[2,6]],[[-1,2],[0,2]],[[2,2],[3,2]],[[-1,6],[0,6]],[[-1,5],[0,5]],[[-1,0],[0,0]],[[2,5],[2,6]],[[-1,3],[0,3]],[[2,4],[3,4]],[[2,1],[3,1]],[[5,2],[5,3]],[[2,5],[3,5]],[[4,2],[4,3]],[[7,2],[7,3]],[[-1,1],[0,1]],[[2,3],[3,3]],[[3,2],[3,3]],[[1,7],[2,7]],[[1,3],[1,4]],[[0,3],[0,4]],[[-1,4],[0,4]],[[-1,7],[0,7]],[[2,0],[3,0]]]},{"id":"E","name":"White Cliffs","cost":5,"size":8,"water":[[3,7],[5,4],[4,6],[5,7],[7,4],[6,2],[7,7],[6,5],[4,5],[5,6],[3,6],[5,3],[2,7],[6,4],[7,3],[6,7],[7,6],[4,7],[3,5],[4,4],[5,5],[2,6],[7,2],[6,6],[7,5],[6,3]],"face":[[[1,2],[1,3]],[[2,1],[3,1]],[[2,0],[3,0]],[[2,2],[2,3]],[[2,2],[3,2]],[[0,2],[0,3]]]}]}');
INSERT INTO "game" VALUES('lshthpjhlxl3wnrlesm5a6qs2q','Heronmere','{"scenario":"commission","money":null,"modules":[],"specials":null,"layout":null,"mild_news":false,"level":0,"land":"boxed","commission":"new-village"}','sample',1,1,'8f1d3825f48fdbe7d3179e269044126d11b3b09560b4e86bf52aa7da7256da43','735851942a462229608be89d9df7684705afd3450e91b3e313882af04e668646','ghbpzviv64yztnyvu732a7m26n',0,1.79855824559745335576e+09,1.79855824559773373608e+09,NULL,-6,NULL,'goal_missed',1,0,'[]',0,0,0,0,'zqe2ne7hw32koaifvqlgsnks2s',NULL,NULL,NULL,NULL,NULL,0,NULL);
CREATE TABLE kept_pack (
	device VARCHAR NOT NULL, 
	pack_hash VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (device, pack_hash), 
	FOREIGN KEY(pack_hash) REFERENCES pack (hash)
);
CREATE TABLE log (
	game_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	parent INTEGER NOT NULL, 
	deed VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	by_seat INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	move VARCHAR, 
	at FLOAT NOT NULL, 
	why VARCHAR, 
	consent VARCHAR, 
	PRIMARY KEY (game_id, version), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
INSERT INTO "log" VALUES('a4txst6cmzwl2hsly3lg3fpaw2',1,0,'move',0,0,1,'{"board":"A","type":"develop"}',1.798546312989123106e+09,NULL,NULL);
INSERT INTO "log" VALUES('a4txst6cmzwl2hsly3lg3fpaw2',2,1,'move',0,0,1,'{"card":"clinic","cells":[[6,2]],"type":"build"}',1.798546312999913454e+09,NULL,NULL);
INSERT INTO "log" VALUES('a4txst6cmzwl2hsly3lg3fpaw2',3,2,'move',0,0,1,'{"pile":2,"type":"draw"}',1798546313.00392,NULL,NULL);
INSERT INTO "log" VALUES('a4txst6cmzwl2hsly3lg3fpaw2',4,3,'move',1,1,1,'{"card":"police-post","cells":[[1,6]],"type":"build"}',1.79854631301113414764e+09,NULL,NULL);
INSERT INTO "log" VALUES('a4txst6cmzwl2hsly3lg3fpaw2',5,4,'abandon',0,0,1,NULL,1.79854631352398562429e+09,NULL,'{"without":[],"changed_hands":[]}');
INSERT INTO "log" VALUES('lga3cqpbcoflfnrzm3kzbvne34',1,0,'move',0,0,1,'{"board":"A","type":"develop"}',1.798546312989123106e+09,NULL,NULL);
INSERT INTO "log" VALUES('lga3cqpbcoflfnrzm3kzbvne34',2,1,'move',0,0,1,'{"card":"clinic","cells":[[6,2]],"type":"build"}',1.798546312999913454e+09,NULL,NULL);
INSERT INTO "log" VALUES('lga3cqpbcoflfnrzm3kzbvne34',3,2,'move',0,0,1,'{"pile":2,"type":"draw"}',1798546313.00392,NULL,NULL);
INSERT INTO "log" VALUES('lga3cqpbcoflfnrzm3kzbvne34',4,3,'move',1,1,1,'{"card":"police-post","cells":[[1,6]],"type":"build"}',1.79854631301113414764e+09,NULL,NULL);
INSERT INTO "log" VALUES('lga3cqpbcoflfnrzm3kzbvne34',5,4,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79854631355378651621e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',1,0,'move',0,0,1,'{"board":"A","type":"develop"}',1.79855824534969329828e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',2,1,'move',0,0,1,'{"card":"workshop","cells":[[0,2],[1,2]],"type":"build"}',1.79855824537374210355e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',3,2,'move',0,0,1,'{"pile":1,"type":"draw"}',1.7985582453894984722e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',4,3,'move',0,0,1,'{"card":"bakery","cells":[[3,1],[4,1]],"type":"build"}',1.79855824541911077504e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',5,4,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824543939304353e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',6,5,'move',0,0,1,'{"card":"fire-post","cells":[[2,1]],"type":"build"}',1.79855824546535181997e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',7,6,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824547211575513e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',8,7,'move',0,0,1,'{"card":"farmsteads","cells":[[0,1],[1,1]],"type":"build"}',1.79855824548778891556e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',9,8,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824550533246997e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',10,9,'move',0,0,1,'{"card":"lodging-house","cells":[[3,0],[4,0]],"type":"build"}',1.79855824554472017292e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',11,10,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824555728864675e+09,NULL,NULL);
INSERT INTO "log" VALUES('qkxll3d2fgvg2tqda6gh37witc',12,11,'move',0,0,1,'{"card":"village-school","cells":[[1,0],[2,0]],"type":"build"}',1.79855824558131194117e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',1,0,'move',0,0,1,'{"board":"A","type":"develop"}',1.79855824563139867779e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',2,1,'move',0,0,1,'{"card":"workshop","cells":[[2,3],[3,3]],"type":"build"}',1.79855824565352296826e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',3,2,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824566289854054e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',4,3,'move',0,0,1,'{"card":"bakery","cells":[[2,2],[3,2]],"type":"build"}',1.79855824569431924824e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',5,4,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824571404528623e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',6,5,'move',0,0,1,'{"card":"fire-post","cells":[[1,2]],"type":"build"}',1.79855824573904585833e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',7,6,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824575737905509e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',8,7,'move',0,0,1,'{"card":"farmsteads","cells":[[2,1],[3,1]],"type":"build"}',1.79855824578235173223e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',9,8,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824582130861279e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',10,9,'move',0,0,1,'{"card":"lodging-house","cells":[[0,1],[1,1]],"type":"build"}',1.79855824584294414526e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',11,10,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824586126828192e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',12,11,'move',0,0,1,'{"card":"village-school","cells":[[2,0],[3,0]],"type":"build"}',1.79855824587733507157e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',13,12,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824589266872406e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',14,13,'move',0,0,1,'{"card":"workers-row","cells":[[0,0],[1,0]],"type":"build"}',1.79855824591322779656e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',15,14,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824592921829225e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',16,15,'move',0,0,1,'{"card":"bus-stop","cells":[[0,2]],"type":"build"}',1.79855824595335268972e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',17,16,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824596946454055e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',18,17,'move',0,0,1,'{"card":"street-market","cells":[[5,3],[6,3]],"type":"build"}',1.79855824599269938472e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',19,18,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824601397895805e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',20,19,'move',0,0,1,'{"card":"wind-power","cells":[[5,2],[6,2]],"type":"build"}',1.79855824603724837301e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',21,20,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824605392384529e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',22,21,'move',0,0,1,'{"card":"sawmill","cells":[[4,1],[5,1],[6,1]],"type":"build"}',1.79855824607806944847e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',23,22,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824609206509587e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',24,23,'move',0,0,1,'{"card":"starter-homes","cells":[[4,0],[5,0],[6,0]],"type":"build"}',1.7985582461172289849e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',25,24,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824613861346242e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',26,25,'move',0,0,1,'{"card":"terraces","cells":[[4,6],[5,6],[6,6]],"type":"build"}',1.79855824614817070964e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',27,26,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824615786743158e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',28,27,'move',0,0,1,'{"card":"police-post","cells":[[4,3]],"type":"build"}',1.79855824616923141478e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',29,28,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824617976713187e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',30,29,'move',0,0,1,'{"card":"dairy","cells":[[1,6],[2,6],[3,6]],"type":"build"}',1.79855824619735908511e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',31,30,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824620518422131e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',32,31,'move',0,0,1,'{"card":"bungalows","cells":[[4,5],[5,5],[6,5]],"type":"build"}',1.79855824621721267697e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',33,32,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824622185206419e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',34,33,'move',0,0,1,'{"card":"brickworks","cells":[[3,4],[4,4],[3,5]],"type":"build"}',1.79855824623721432687e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',35,34,'move',0,0,1,'{"pile":1,"type":"draw"}',1.7985582462471003532e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',36,35,'move',0,0,1,'{"card":"water-tower","cells":[[5,4],[6,4]],"type":"build"}',1.7985582462572154999e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',37,36,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79855824628120779988e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',38,37,'move',0,0,1,'{"card":"clinic","cells":[[4,2]],"type":"build"}',1.7985582462873351574e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',39,38,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79855824630122971535e+09,NULL,NULL);
INSERT INTO "log" VALUES('lshthpjhlxl3wnrlesm5a6qs2q',40,39,'move',0,0,1,'{"card":"playground","type":"exchange"}',1.79855824631337213523e+09,NULL,NULL);
CREATE TABLE message (
	game_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	author VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
INSERT INTO "message" VALUES('a4txst6cmzwl2hsly3lg3fpaw2',1,'screen_linked','Ann','',1.79854631294797277446e+09);
INSERT INTO "message" VALUES('a4txst6cmzwl2hsly3lg3fpaw2',2,'screen_revoked','Bob','',1.79854631297050094607e+09);
INSERT INTO "message" VALUES('a4txst6cmzwl2hsly3lg3fpaw2',3,'screen_linked','Ann','',1.79854631297779488565e+09);
INSERT INTO "message" VALUES('lga3cqpbcoflfnrzm3kzbvne34',1,'resumed','Ann','Elmhaven',1.79854631353528141976e+09);
INSERT INTO "message" VALUES('lga3cqpbcoflfnrzm3kzbvne34',2,'chat','Ann','Noch einmal?',1.79854631355679535865e+09);
INSERT INTO "message" VALUES('szrnq4cmo5fhxam6ipa6e4u2hl',1,'screen_linked','Cy','',1.7985463135737683773e+09);
CREATE TABLE pack (
	hash VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "pack" VALUES('762e1fc131040a987320df1418143a3a7c3c982e72529dd53bdca5f9a4970554','# The standard pack of Skyline Table. Ten cards, marked "known", repeat the figures of examples that the
# game''s publisher has shown. All other cards, every name, the boards and the tiles are ours.
# In a copy of your own, change whatever you like, and give it a name of its own below.

format = 1
name = "Standard"

# The ends of each track. Happiness (-5 to 25) and employment (-5 to 5) are fixed by the rules.
[limits]
power = [-4, 8]
water = [-4, 8]
garbage = [-4, 8]
pollution = [0, 6]
traffic = [0, 6]
crime = [0, 6]

# The zone tiles: a shape, and how many there are of it. "#" is a cell, "." is none, "/" starts the next row.
[tiles.residential]
"##" = 3
"###" = 3
"##/#." = 4
"##/##" = 3
"###/#.." = 3
"###/.#." = 2
".##/##." = 2
"####" = 1
"###/##." = 2
"###/#.#" = 1

[tiles.commercial]
"##" = 2
"###" = 2
"##/#." = 2
"##/##" = 2
"###/#.." = 1
"###/.#." = 2
"###/##." = 1

[tiles.industrial]
"##" = 1
"###" = 2
"##/#." = 2
"##/##" = 2
"###/#.." = 2
".##/##." = 1
"###/##." = 2

# A board''s face. Letters are land, "~" is water, and a street runs wherever two different letters meet.
# The frame around it shows the board''s edges: "#" is a street along the edge, "." leaves it open, so that
# districts join there. Every board has two edges without water, so any draw of boards can be laid out.

# Crooked lanes by a mill pond: four districts, and so room for four utilities.
[[board]]
id = "A"
name = "Old Town"
cost = 2
face = """
+ . . . . . . . . +
. ~ ~ ~ a a b b b .
. ~ ~ a a a b b b .
. ~ a a a a b b b .
. c c a a b b b b .
. c c c c d d d d #
. c c c c d d d d #
. c c c d d d d d #
. c c c d d d d d #
+ . . . # # # # # +
"""

# A river cuts it in two, and leaves the far bank narrow.
[[board]]
id = "B"
name = "Riverside"
cost = 4
face = """
+ . . . . . . . . +
. a a a ~ ~ b b b .
. a a a ~ ~ b b b .
. a a a a ~ b b b .
. a a a a ~ ~ b b .
. c c c c c ~ b b .
. c c c c ~ ~ d d .
. c c c ~ ~ d d d .
. c c c ~ ~ d d d .
+ . . . . . . . . +
"""

# Dry, and walled in by streets: four districts of its own that never join a neighbour''s.
[[board]]
id = "C"
name = "Ring Road"
cost = 6
face = """
+ # # # # # # # # +
# a a a a a b b b #
# a a a a a b b b #
# a a a a a b b b #
# c c c a a b b b #
# c c c d d b b b #
# c c c d d d d d #
# c c c d d d d d #
# c c c d d d d d #
+ # # # # # # # # +
"""

# Wide and open on every side: it enlarges its neighbours'' districts more than it adds new ones.
[[board]]
id = "D"
name = "The Commons"
cost = 6
face = """
+ . . . . . . . . +
. a a a a a a a a .
. a a a a a a a a .
. a a a a a a a a .
. b b b ~ ~ a a a .
. b b b b ~ c c c .
. b b b b c c c c .
. b b b b c c c c .
. b b b b c c c c .
+ . . . . . . . . +
"""

# Three long districts around a deep bay.
[[board]]
id = "E"
name = "Harbour"
cost = 5
face = """
+ . . . . . . . . +
. a a a b b b b b .
. a a a b b b b b .
. a a a b b b b b .
. a a a a ~ b b b .
. c c c ~ ~ ~ b b .
# c c c c ~ ~ ~ ~ .
# c c c c c ~ ~ ~ .
# c c c c c ~ ~ ~ .
+ # # # # # . . . +
"""

# Thin shores around a lake, and an island that takes only small tiles.
[[board]]
id = "F"
name = "Lakeland"
cost = 6
face = """
+ # # # # . . . . +
. a a a a b b b b .
. a ~ ~ ~ ~ ~ b b .
. a ~ d d d ~ b b .
. a ~ d d d ~ b b .
. a ~ ~ d d ~ b b #
. a a ~ ~ ~ ~ c c #
. a a c c c c c c #
. a a c c c c c c #
+ . . . . . . . . +
"""

# A layout counts x and y in boards, and turns in quarter turns clockwise.
[[scenario]]
id = "intro"
name = "Introduction"
money = 12
layout = [{ board = "A", x = 0, y = 0 }, { board = "B", x = 1, y = 0 }, { board = "E", x = 0, y = 1 }]

[[scenario]]
id = "1"
name = "Landmarks"
money = 10
specials = ["unique"]
layout = [
    { board = "A", x = 0, y = 0 }, { board = "B", x = 1, y = 0 },
    { board = "D", x = 2, y = 0 }, { board = "E", x = 0, y = 1 },
]

[[scenario]]
id = "2"
name = "City hall"
money = 10
specials = ["unique", "roles"]
layout = [
    { board = "C", x = 1, y = 0 }, { board = "B", x = 2, y = 0 },
    { board = "D", x = 0, y = 1 }, { board = "E", x = 1, y = 1 },
]

[[scenario]]
id = "3"
name = "The council"
money = 10
specials = ["unique", "roles", "policies"]
layout = [
    { board = "C", x = 0, y = 0 }, { board = "D", x = 1, y = 0 },
    { board = "E", x = 0, y = 1, turns = 1 }, { board = "F", x = 1, y = 1 },
]

[[scenario]]
id = "4"
name = "Headlines"
money = 10
specials = ["unique", "roles", "policies", "news"]
layout = [
    { board = "A", x = 0, y = 0, turns = 1 }, { board = "E", x = 1, y = 0, turns = 2 },
    { board = "C", x = 0, y = 1 }, { board = "F", x = 1, y = 1 },
]

# With a number of boards instead of a layout, the deal draws them, and the group arranges them.
[[scenario]]
id = "5"
name = "Uncharted land"
money = 10
specials = ["unique", "roles", "policies", "news"]
boards = 4

# In a free scenario, the group may change the number of boards and the specials too.
[[scenario]]
id = "free"
name = "Free play"
money = 12
specials = ["roles"]
boards = 4
free = true

# The cards. "cost" and "effects" always apply; a zone''s "reward" is paid if all of its "condition" holds.
#   id         Any word that no other card has. "stage" is 1, 2 or 3.
#   kind       residential, commercial or industrial: a zone, which needs a reward and takes a tile from the supply;
#              utility, with a "shape" and utility = power, water or garbage;
#              service, with a "shape" and service = health, education, transport, fire, police or parks.
#   effects    Steps on power, water, garbage, happiness, employment, pollution, traffic or crime. A reward may add money.
#   condition  Any of: services = ["health"], zones = { residential = 2 }, tracks = { happiness = { min = 6, max = 9 } }.

# Stage I: a village. Cheap and small, with conditions that a young district meets. Its services reach only next door.

[[card]] # known
id = "cottages"
name = "Cottages"
stage = 1
kind = "residential"
effects = { water = -1, employment = 1 }
condition = { services = ["health"] }
reward = { money = 1 }

[[card]] # known
id = "terraces"
name = "Terraces"
stage = 1
kind = "residential"
effects = { power = -1, garbage = -1 }
condition = { zones = { residential = 2 } }
reward = { happiness = 2 }

[[card]] # known
id = "garden-flats"
name = "Garden flats"
stage = 1
kind = "residential"
effects = { water = -1, garbage = -1 }
condition = { tracks = { happiness = { min = 6 } } }
reward = { employment = 1, happiness = 1, money = 1 }

[[card]] # known
id = "workers-row"
name = "Workers’ row"
stage = 1
kind = "residential"
effects = { garbage = -1, employment = 1 }
condition = { tracks = { employment = { max = -1 } } }
reward = { money = 2 }

[[card]]
id = "bungalows"
name = "Bungalows"
stage = 1
kind = "residential"
effects = { power = -1, employment = 1 }
condition = { services = ["parks"] }
reward = { happiness = 1 }

[[card]]
id = "starter-homes"
name = "Starter homes"
stage = 1
kind = "residential"
effects = { water = -1, employment = 1 }
condition = { services = ["education"] }
reward = { happiness = 2 }

[[card]]
id = "lodging-house"
name = "Lodging house"
stage = 1
kind = "residential"
effects = { employment = 2, crime = 1 }
condition = { zones = { commercial = 1 } }
reward = { money = 1 }

[[card]]
id = "farmsteads"
name = "Farmsteads"
stage = 1
kind = "residential"
effects = { employment = 1, traffic = 1 }
condition = { zones = { residential = 1 } }
reward = { happiness = 1 }

[[card]]
id = "corner-shop"
name = "Corner shop"
stage = 1
kind = "commercial"
effects = { power = -1, employment = -1 }
condition = { zones = { residential = 1 } }
reward = { money = 3 }

[[card]]
id = "bakery"
name = "Bakery"
stage = 1
kind = "commercial"
effects = { water = -1, employment = -1 }
condition = { zones = { residential = 1 } }
reward = { money = 3 }

[[card]] # known
id = "street-market"
name = "Street market"
stage = 1
kind = "commercial"
effects = { garbage = -1, employment = -1, traffic = 1 }
condition = { zones = { residential = 1, commercial = 1, industrial = 1 } }
reward = { money = 4 }

[[card]]
id = "tavern"
name = "Tavern"
stage = 1
kind = "commercial"
effects = { garbage = -1, employment = -1, crime = 1 }
condition = { tracks = { happiness = { min = 2 } } }
reward = { money = 2 }

[[card]]
id = "workshop"
name = "Workshop"
stage = 1
kind = "industrial"
effects = { power = -1, employment = -1, pollution = 1 }
condition = { tracks = { employment = { min = 0 } } }
reward = { money = 3 }

[[card]]
id = "sawmill"
name = "Sawmill"
stage = 1
kind = "industrial"
effects = { power = -1, employment = -1, pollution = 1 }
condition = { services = ["fire"] }
reward = { money = 3 }

[[card]]
id = "dairy"
name = "Dairy"
stage = 1
kind = "industrial"
effects = { water = -1, employment = -1 }
condition = { tracks = { pollution = { max = 0 } } }
reward = { money = 2 }

[[card]]
id = "brickworks"
name = "Brickworks"
stage = 1
kind = "industrial"
effects = { employment = -1, pollution = 1, traffic = 1 }
condition = { zones = { industrial = 1 } }
reward = { money = 3 }

[[card]] # known
id = "wind-power"
name = "Wind power"
stage = 1
kind = "utility"
utility = "power"
shape = "##"
cost = 3
effects = { power = 3 }

[[card]]
id = "water-tower"
name = "Water tower"
stage = 1
kind = "utility"
utility = "water"
shape = "##"
cost = 2
effects = { water = 3 }

[[card]]
id = "landfill"
name = "Landfill"
stage = 1
kind = "utility"
utility = "garbage"
shape = "##"
cost = 2
effects = { garbage = 3, pollution = 1 }

[[card]] # known
id = "clinic"
name = "Clinic"
stage = 1
kind = "service"
service = "health"
shape = "#"
cost = 1
effects = { happiness = 1 }

[[card]]
id = "village-school"
name = "Village school"
stage = 1
kind = "service"
service = "education"
shape = "##"
cost = 2
effects = { happiness = 1 }

[[card]]
id = "bus-stop"
name = "Bus stop"
stage = 1
kind = "service"
service = "transport"
shape = "#"
cost = 1
effects = { traffic = -1 }

[[card]]
id = "fire-post"
name = "Fire post"
stage = 1
kind = "service"
service = "fire"
shape = "#"
cost = 1
effects = { happiness = 1 }

[[card]]
id = "police-post"
name = "Police post"
stage = 1
kind = "service"
service = "police"
shape = "#"
cost = 1
effects = { crime = -1 }

[[card]]
id = "playground"
name = "Playground"
stage = 1
kind = "service"
service = "parks"
shape = "##"
cost = 2
effects = { happiness = 1, pollution = -1 }

# Stage II: a town. Services reach a whole district, and utilities supply twice as much.

[[card]] # known
id = "family-homes"
name = "Family homes"
stage = 2
kind = "residential"
effects = { water = -1, garbage = -1, employment = 1 }
condition = { tracks = { crime = { max = 0 } } }
reward = { happiness = 3 }

[[card]] # known
id = "student-halls"
name = "Student halls"
stage = 2
kind = "residential"
effects = { power = -1, water = -1, crime = 1 }
condition = { services = ["health", "education"] }
reward = { happiness = 1, employment = 2 }

[[card]]
id = "town-houses"
name = "Town houses"
stage = 2
kind = "residential"
effects = { power = -1, employment = 1 }
condition = { zones = { residential = 3 } }
reward = { happiness = 2 }

[[card]]
id = "commuter-flats"
name = "Commuter flats"
stage = 2
kind = "residential"
effects = { power = -1, employment = 2, traffic = 1 }
condition = { services = ["transport"] }
reward = { happiness = 1 }

[[card]]
id = "retirement-village"
name = "Retirement village"
stage = 2
kind = "residential"
effects = { water = -1 }
condition = { services = ["health"] }
reward = { happiness = 1, money = 1 }

[[card]]
id = "lofts"
name = "Lofts"
stage = 2
kind = "residential"
effects = { garbage = -1, employment = 1 }
condition = { zones = { commercial = 1, industrial = 1 } }
reward = { happiness = 2 }

[[card]]
id = "villas"
name = "Villas"
stage = 2
kind = "residential"
effects = { water = -1, traffic = 1 }
condition = { services = ["police"] }
reward = { happiness = 1, money = 2 }

[[card]]
id = "courtyard-flats"
name = "Courtyard flats"
stage = 2
kind = "residential"
effects = { garbage = -1, employment = 2 }
condition = { tracks = { happiness = { min = 8 } } }
reward = { happiness = 1, money = 1 }

[[card]]
id = "supermarket"
name = "Supermarket"
stage = 2
kind = "commercial"
effects = { garbage = -1, employment = -1, traffic = 1 }
condition = { zones = { residential = 2 } }
reward = { money = 5 }

[[card]]
id = "hotel"
name = "Hotel"
stage = 2
kind = "commercial"
effects = { water = -1, employment = -1 }
condition = { tracks = { happiness = { min = 5 } } }
reward = { money = 4 }

[[card]]
id = "nightclub"
name = "Nightclub"
stage = 2
kind = "commercial"
effects = { power = -1, employment = -1, crime = 2 }
condition = { zones = { commercial = 1 } }
reward = { money = 4 }

[[card]]
id = "garden-centre"
name = "Garden centre"
stage = 2
kind = "commercial"
effects = { water = -1, employment = -1 }
condition = { services = ["parks"] }
reward = { money = 4 }

[[card]]
id = "cannery"
name = "Cannery"
stage = 2
kind = "industrial"
effects = { garbage = -1, employment = -1, pollution = 1 }
condition = { zones = { industrial = 1 } }
reward = { money = 4 }

[[card]]
id = "freight-yard"
name = "Freight yard"
stage = 2
kind = "industrial"
effects = { employment = -1, traffic = 2 }
condition = { services = ["transport"] }
reward = { money = 5 }

[[card]]
id = "steel-mill"
name = "Steel mill"
stage = 2
kind = "industrial"
effects = { power = -1, employment = -2, pollution = 2 }
condition = { tracks = { employment = { min = 0 } } }
reward = { money = 6 }

[[card]]
id = "print-works"
name = "Print works"
stage = 2
kind = "industrial"
effects = { power = -1, employment = -1, pollution = 1 }
condition = { zones = { commercial = 1 } }
reward = { money = 4 }

[[card]]
id = "gas-power-station"
name = "Gas power station"
stage = 2
kind = "utility"
utility = "power"
shape = "##/##"
cost = 4
effects = { power = 6, pollution = 1 }

[[card]]
id = "pumping-station"
name = "Pumping station"
stage = 2
kind = "utility"
utility = "water"
shape = "##/#."
cost = 4
effects = { water = 6 }

[[card]]
id = "incinerator"
name = "Incinerator"
stage = 2
kind = "utility"
utility = "garbage"
shape = "###"
cost = 4
effects = { garbage = 6, pollution = 1 }

[[card]]
id = "health-centre"
name = "Health centre"
stage = 2
kind = "service"
service = "health"
shape = "##"
cost = 2
effects = { happiness = 1 }

[[card]]
id = "high-school"
name = "High school"
stage = 2
kind = "service"
service = "education"
shape = "##/#."
cost = 2
effects = { happiness = 1, employment = 1 }

[[card]]
id = "tram-depot"
name = "Tram depot"
stage = 2
kind = "service"
service = "transport"
shape = "###"
cost = 3
effects = { traffic = -3 }

[[card]]
id = "fire-station"
name = "Fire station"
stage = 2
kind = "service"
service = "fire"
shape = "##"
cost = 2
effects = { happiness = 1 }

[[card]]
id = "police-station"
name = "Police station"
stage = 2
kind = "service"
service = "police"
shape = "##"
cost = 3
effects = { crime = -3 }

[[card]]
id = "town-park"
name = "Town park"
stage = 2
kind = "service"
service = "parks"
shape = "##/##"
cost = 3
effects = { happiness = 1, pollution = -2 }

# Stage III: a city. Dear and demanding, with the rewards that a high score needs.

[[card]]
id = "tower-blocks"
name = "Tower blocks"
stage = 3
kind = "residential"
effects = { water = -1, garbage = -1, employment = 3, crime = 1 }
condition = { zones = { residential = 3 } }
reward = { happiness = 3 }

[[card]]
id = "penthouses"
name = "Penthouses"
stage = 3
kind = "residential"
effects = { power = -1, water = -1 }
condition = { tracks = { happiness = { min = 12 } } }
reward = { happiness = 2, money = 2 }

[[card]]
id = "eco-quarter"
name = "Eco quarter"
stage = 3
kind = "residential"
effects = { employment = 1 }
condition = { services = ["parks"], tracks = { pollution = { max = 1 } } }
reward = { happiness = 2 }

[[card]]
id = "campus-village"
name = "Campus village"
stage = 3
kind = "residential"
effects = { garbage = -1, employment = 2 }
condition = { services = ["education"], zones = { residential = 2 } }
reward = { happiness = 2 }

[[card]]
id = "station-quarter"
name = "Station quarter"
stage = 3
kind = "residential"
effects = { garbage = -1, employment = 2 }
condition = { services = ["transport"], zones = { commercial = 1 } }
reward = { happiness = 2, money = 1 }

[[card]]
id = "spa-residences"
name = "Spa residences"
stage = 3
kind = "residential"
effects = { water = -1, employment = 1 }
condition = { services = ["health"], zones = { residential = 2 } }
reward = { happiness = 2 }

[[card]]
id = "mansions"
name = "Mansions"
stage = 3
kind = "residential"
effects = { water = -1, traffic = 1 }
condition = { services = ["police"], tracks = { happiness = { min = 10 } } }
reward = { happiness = 2, money = 2 }

[[card]]
id = "sky-gardens"
name = "Sky gardens"
stage = 3
kind = "residential"
effects = { water = -1, garbage = -1, employment = 2 }
condition = { zones = { residential = 2, commercial = 1 } }
reward = { happiness = 3 }

[[card]]
id = "department-store"
name = "Department store"
stage = 3
kind = "commercial"
effects = { garbage = -1, employment = -2, traffic = 1 }
condition = { zones = { residential = 2, commercial = 1 } }
reward = { money = 5 }

[[card]]
id = "office-tower"
name = "Office tower"
stage = 3
kind = "commercial"
effects = { power = -1, employment = -2, traffic = 1 }
condition = { services = ["education"], zones = { commercial = 1 } }
reward = { money = 6 }

[[card]]
id = "theatre-quarter"
name = "Theatre quarter"
stage = 3
kind = "commercial"
effects = { power = -1, employment = -1, crime = 1 }
condition = { zones = { commercial = 2 }, tracks = { happiness = { min = 10 } } }
reward = { happiness = 1, money = 4 }

[[card]]
id = "food-hall"
name = "Food hall"
stage = 3
kind = "commercial"
effects = { water = -1, garbage = -1, employment = -1 }
condition = { zones = { residential = 2 }, tracks = { happiness = { min = 10 } } }
reward = { money = 5 }

[[card]] # known
id = "distribution-centre"
name = "Distribution centre"
stage = 3
kind = "industrial"
effects = { employment = -3, pollution = 1, traffic = 1 }
condition = { services = ["fire"], zones = { commercial = 3 } }
reward = { money = 8 }

[[card]]
id = "car-plant"
name = "Car plant"
stage = 3
kind = "industrial"
effects = { power = -2, employment = -2, pollution = 1 }
condition = { zones = { industrial = 2 } }
reward = { money = 6 }

[[card]]
id = "research-park"
name = "Research park"
stage = 3
kind = "industrial"
effects = { power = -1, employment = -2 }
condition = { services = ["education"], zones = { industrial = 1 } }
reward = { happiness = 1, money = 5 }

[[card]]
id = "film-studios"
name = "Film studios"
stage = 3
kind = "industrial"
effects = { employment = -1, traffic = 1 }
condition = { services = ["fire"], tracks = { happiness = { min = 10 } } }
reward = { happiness = 1, money = 4 }

[[card]]
id = "solar-park"
name = "Solar park"
stage = 3
kind = "utility"
utility = "power"
shape = "###/###"
cost = 5
effects = { power = 8, happiness = 1 }

[[card]]
id = "waterworks"
name = "Waterworks"
stage = 3
kind = "utility"
utility = "water"
shape = "###/##."
cost = 6
effects = { water = 8, happiness = 1 }

[[card]]
id = "waste-to-energy-plant"
name = "Waste-to-energy plant"
stage = 3
kind = "utility"
utility = "garbage"
shape = "###/#.#"
cost = 5
effects = { garbage = 8, power = 2 }

[[card]]
id = "hospital"
name = "Hospital"
stage = 3
kind = "service"
service = "health"
shape = "###/.#."
cost = 5
effects = { power = -1, happiness = 4 }

[[card]]
id = "university"
name = "University"
stage = 3
kind = "service"
service = "education"
shape = "###/##."
cost = 4
effects = { happiness = 3, employment = 2 }

[[card]]
id = "metro-station"
name = "Metro station"
stage = 3
kind = "service"
service = "transport"
shape = "####"
cost = 4
effects = { happiness = 1, traffic = -5 }

[[card]]
id = "fire-headquarters"
name = "Fire headquarters"
stage = 3
kind = "service"
service = "fire"
shape = "##/#./#."
cost = 4
effects = { happiness = 3 }

[[card]]
id = "police-headquarters"
name = "Police headquarters"
stage = 3
kind = "service"
service = "police"
shape = "###/#.."
cost = 4
effects = { happiness = 1, crime = -5 }

[[card]]
id = "botanical-garden"
name = "Botanical garden"
stage = 3
kind = "service"
service = "parks"
shape = ".#./###/.#."
cost = 5
effects = { happiness = 2, pollution = -4 }

# The special cards. Each is a list of clauses: "at" is the point of the rules where one acts, and "of" the kinds of
# card that it is about. A card''s text is made from them.

# Unique buildings. Each tile holds a square of four cells, for its landmark. Two pay once, and eight from then on.

[[special]]
id = "luxury-mall"
name = "Luxury mall"
kind = "unique"
stage = 2
art = "mall"
shape = "###/###"
cost = 2
effects = { traffic = 1 }
clauses = [{ at = "once", gain = { money = 3 }, per = "commercial", most = 3 }]

[[special]]
id = "central-station"
name = "Central station"
kind = "unique"
stage = 2
art = "station"
shape = "####/.##."
cost = 3
effects = { traffic = -2 }
clauses = [{ at = "reach_everywhere", of = ["residential", "commercial", "industrial"], services = ["transport"] }]

[[special]]
id = "auction-house"
name = "Auction house"
kind = "unique"
stage = 2
art = "auction"
shape = "##/##/#."
cost = 1
effects = { employment = -1 }
clauses = [
    { at = "swap_price", by = -2 },
    { at = "open_exchange" },
]

[[special]]
id = "grand-library"
name = "Grand library"
kind = "unique"
stage = 2
art = "library"
shape = "###/##./#.."
cost = 3
effects = { happiness = 1 }
clauses = [{ at = "zones_needed", of = ["residential", "commercial", "industrial"], by = -1 }]

[[special]]
id = "exhibition-hall"
name = "Exhibition hall"
kind = "unique"
stage = 2
art = "exhibition"
shape = "##./###/..#"
cost = 1
effects = { employment = -1 }
clauses = [{ at = "on_develop", gain = { money = 3 } }]

[[special]]
id = "opera-house"
name = "Opera house"
kind = "unique"
stage = 3
art = "opera"
shape = ".#./###/##."
cost = 3
effects = { happiness = 1 }
clauses = [{ at = "once", gain = { happiness = 1 }, per = "residential", most = 4 }]

[[special]]
id = "stadium"
name = "Stadium"
kind = "unique"
stage = 3
art = "stadium"
shape = "###/###/.#."
cost = 2
effects = { happiness = 2, crime = 1 }
clauses = [{ at = "on_milestone", gain = { money = 1 }, per = "residential", most = 3 }]

[[special]]
id = "fusion-plant"
name = "Fusion plant"
kind = "unique"
stage = 3
art = "fusion"
shape = "###./.###"
cost = 3
effects = { power = 2 }
clauses = [{ at = "spare", of = ["residential", "commercial", "industrial"], track = "power" }]

[[special]]
id = "observatory"
name = "Observatory"
kind = "unique"
stage = 3
art = "observatory"
shape = "##../####"
cost = 2
clauses = [{ at = "score", by = 3 }]

[[special]]
id = "zoo"
name = "Zoo"
kind = "unique"
stage = 3
art = "zoo"
shape = "###/##./.#."
cost = 2
effects = { happiness = 1, water = -1 }
clauses = [{ at = "on_build", of = ["service"], gain = { happiness = 1 } }]

# Roles. Each acts on its owner''s moves alone.

[[special]]
id = "treasurer"
name = "Treasurer"
kind = "role"
art = "piggy-bank"
clauses = [{ at = "price", of = ["utility"], by = -1 }]

[[special]]
id = "utilities-chief"
name = "Utilities chief"
kind = "role"
art = "cable"
clauses = [
    { at = "second_utility", of = ["utility"] },
    { at = "small_tile", of = ["utility"] },
]

[[special]]
id = "broker"
name = "Broker"
kind = "role"
art = "handshake"
clauses = [
    { at = "exchange_price", by = -1 },
    { at = "on_exchange", gain = { again = true } },
]

[[special]]
id = "social-worker"
name = "Social worker"
kind = "role"
art = "heart-handshake"
clauses = [{ at = "reach_district", of = ["service"] }]

[[special]]
id = "ecologist"
name = "Ecologist"
kind = "role"
art = "leaf"
clauses = [{ at = "spare", of = ["industrial", "utility"], track = "pollution" }]

[[special]]
id = "shopkeeper"
name = "Shopkeeper"
kind = "role"
art = "shopping-basket"
clauses = [{ at = "reward_money", of = ["commercial"], by = 1 }]

[[special]]
id = "land-agent"
name = "Land agent"
kind = "role"
art = "land-plot"
clauses = [{ at = "board_price", by = -2 }]

[[special]]
id = "mayor"
name = "Mayor"
kind = "role"
art = "crown"
clauses = [{ at = "districts_excused", by = -1 }]

[[special]]
id = "spokesperson"
name = "Spokesperson"
kind = "role"
art = "megaphone"
clauses = [{ at = "no_track_condition", of = ["residential", "commercial", "industrial"] }]

[[special]]
id = "archivist"
name = "Archivist"
kind = "role"
art = "archive"
clauses = [{ at = "once", gain = { cards = 1 } }]

# Policies. Four pay once, and six change a rule until the milestone is scored.

[[special]]
id = "city-bonds"
name = "City bonds"
kind = "policy"
stage = 2
art = "banknote"
effects = { happiness = -1 }
clauses = [{ at = "once", gain = { money = 2 } }]

[[special]]
id = "public-hearing"
name = "Public hearing"
kind = "policy"
stage = 2
art = "messages-square"
cost = 2
clauses = [{ at = "once", gain = { cards = 1, again = true } }]

[[special]]
id = "rationing"
name = "Rationing"
kind = "policy"
stage = 2
art = "scale"
cost = 1
clauses = [{ at = "shortage", by = -3 }]

[[special]]
id = "tax-holiday"
name = "Tax holiday"
kind = "policy"
stage = 2
art = "receipt"
cost = 1
clauses = [{ at = "on_build", of = ["commercial", "industrial"], gain = { money = 1 } }]

[[special]]
id = "public-works"
name = "Public works"
kind = "policy"
stage = 2
art = "hard-hat"
cost = 1
clauses = [{ at = "price", of = ["service", "unique"], by = -1 }]

[[special]]
id = "street-festival"
name = "Street festival"
kind = "policy"
stage = 3
art = "party-popper"
cost = 3
effects = { garbage = -1 }
clauses = [{ at = "once", gain = { happiness = 1 }, per = "utility", most = 3 }]

[[special]]
id = "spring-clean"
name = "Spring clean"
kind = "policy"
stage = 3
art = "sparkles"
cost = 2
clauses = [{ at = "once", gain = { pollution = -2, traffic = -1, crime = -1 } }]

[[special]]
id = "job-guarantee"
name = "Job guarantee"
kind = "policy"
stage = 3
art = "briefcase"
cost = 2
clauses = [{ at = "employment_bill", by = -5 }]

[[special]]
id = "infill-permits"
name = "Infill permits"
kind = "policy"
stage = 3
art = "shrink"
cost = 1
clauses = [{ at = "small_tile", of = ["residential", "commercial", "industrial"] }]

[[special]]
id = "outreach"
name = "Outreach"
kind = "policy"
stage = 3
art = "ambulance"
cost = 1
clauses = [{ at = "reach_everywhere", of = ["residential", "commercial", "industrial"], services = ["health", "education"] }]

# News. Each is a drawback until the next is drawn.

[[special]]
id = "flood-warning"
name = "Flood warning"
kind = "news"
stage = 3
art = "waves"
clauses = [{ at = "off_shore", of = ["residential", "commercial", "industrial", "utility", "service", "unique"] }]

[[special]]
id = "heatwave"
name = "Heatwave"
kind = "news"
stage = 2
art = "thermometer-sun"
clauses = [{ at = "steps", of = ["residential"], track = "water", by = -1 }]

[[special]]
id = "planning-freeze"
name = "Planning freeze"
kind = "news"
stage = 2
art = "snowflake"
clauses = [{ at = "closed_pile", by = 2 }]

[[special]]
id = "red-tape"
name = "Red tape"
kind = "news"
stage = 2
art = "lock"
clauses = [
    { at = "closed_exchange" },
    { at = "exchange_price", by = 1 },
]

[[special]]
id = "building-code"
name = "Building code"
kind = "news"
stage = 2
art = "ruler"
clauses = [{ at = "smallest_tile", of = ["residential", "commercial"], by = 4 }]

[[special]]
id = "strike"
name = "Strike"
kind = "news"
stage = 3
art = "hand"
clauses = [{ at = "reach_nowhere", of = ["residential", "commercial", "industrial"], services = ["fire", "police"] }]

[[special]]
id = "land-speculation"
name = "Land speculation"
kind = "news"
stage = 3
art = "trending-up"
clauses = [{ at = "board_price", by = 3 }]

[[special]]
id = "recession"
name = "Recession"
kind = "news"
stage = 2
art = "trending-down"
clauses = [{ at = "reward_money", of = ["commercial", "industrial"], by = -1 }]

[[special]]
id = "smog"
name = "Smog"
kind = "news"
stage = 3
art = "haze"
clauses = [{ at = "on_milestone", gain = { pollution = 2 } }]

[[special]]
id = "scandal"
name = "Scandal"
kind = "news"
stage = 3
art = "gavel"
clauses = [{ at = "score", by = -3 }]

# The Big Tiles modules. Sizes, prices and votes are those of the expansion, where it gives them. The outlines, the
# effects on the tracks and the figures in this first table are ours.

[big_tiles]
build_actions = 3
votes_for_a_point = 3
# The share of its votes that a broken promise costs; and what any kept one earns when palaces are in the game.
broken_promise = 0.5
promise_with_palaces = 5
# The fewest cells of joined parks that make a garden, and the pollution that it takes away at each milestone.
garden_cells = 7
garden_cleans = 1
# What a material is worth in money, paid or earned.
material = 1
# How many more amenities the grand residence needs when it wins the game.
victory_amenities = 2

# "sort" says which rules a tile follows, and "staff" what one worker brings at a milestone.

[[big_tiles.tile]]
id = "palace"
name = "Palace"
sort = "palace"
shapes = ["##/##"]
count = 9
actions = 2
cost = 2
effects = { happiness = 1 }

[[big_tiles.tile]]
id = "pool"
name = "Pool"
sort = "leisure"
shapes = ["#"]
art = "pool"
cost = 1
staff = { votes = 5 }

[[big_tiles.tile]]
id = "cinema"
name = "Cinema"
sort = "leisure"
shapes = ["##"]
art = "cinema"
cost = 2
staff = { votes = 5 }

[[big_tiles.tile]]
id = "sports-stadium"
name = "Sports stadium"
sort = "leisure"
shapes = ["##/##"]
art = "pitch"
cost = 4
effects = { happiness = 1 }
staff = { votes = 5 }

[[big_tiles.tile]]
id = "green-plot"
name = "Green plot"
sort = "green_plot"
shapes = ["##", "###", "##/#.", "##/##", "###/#.."]
count = "unlimited"
cost = 1

[[big_tiles.tile]]
id = "statue"
name = "Statue"
sort = "statue"
shapes = ["#"]
count = 12
cost = 1
effects = { happiness = 1 }

[[big_tiles.tile]]
id = "tram-station"
name = "Tram station"
sort = "tram"
shapes = ["###/##."]
cost = 2
effects = { traffic = -2 }

[[big_tiles.tile]]
id = "city-hall"
name = "City hall"
sort = "city_hall"
shapes = ["#"]
actions = 0
clauses = [
    { at = "zones_needed", of = ["commercial"], colour = "residential", by = -1 },
    { at = "on_build", of = ["commercial"], gain = { money = 1 } },
]

[[big_tiles.tile]]
id = "bank"
name = "Bank"
sort = "bank"
shapes = ["##/##"]
cost = 2
staff = { money = 2 }

[[big_tiles.tile]]
id = "airport"
name = "Airport"
sort = "airport"
shapes = ["####/####", "###/###/###"]
cost = 3
materials = 3
votes = 5
effects = { happiness = 3 }
# Of each industrial zone in its influence.
staff = { materials = 2, pollution = 1 }

[[big_tiles.tile]]
id = "warehouse"
name = "Warehouse"
sort = "warehouse"
shapes = ["#"]
actions = 0

[[big_tiles.tile]]
id = "recycling-plant"
name = "Recycling plant"
sort = "recycling"
shapes = ["##/##"]
cost = 4
zones = 10
effects = { garbage = 3 }
staff = { pollution = -5 }

[[big_tiles.tile]]
id = "grand-residence"
name = "Grand residence"
sort = "residence"
shapes = ["###/###"]
cost = 4
amenities = 3
effects = { happiness = 6 }

# Promises. All of a card''s goals must hold in the finished city. One with a "module" is in the game only with it.

[[big_tiles.promise]]
id = "clean-air"
name = "Clean air"
votes = 6
goals = [{ count = "track", track = "pollution", max = 2 }]

[[big_tiles.promise]]
id = "safe-streets"
name = "Safe streets"
votes = 6
goals = [{ count = "track", track = "crime", max = 0 }]

[[big_tiles.promise]]
id = "rainy-day-fund"
name = "Rainy-day fund"
votes = 6
goals = [{ count = "treasury", min = 5 }]

[[big_tiles.promise]]
id = "homes-by-the-water"
name = "Homes by the water"
votes = 6
goals = [{ count = "on_the_shore", of = ["residential"], min = 3 }]

[[big_tiles.promise]]
id = "lights-on"
name = "Lights on"
votes = 6
goals = [{ count = "track", track = "power", min = 1 }]

[[big_tiles.promise]]
id = "full-employment"
name = "Full employment"
votes = 12
goals = [{ count = "track", track = "employment", min = 0, max = 0 }]

[[big_tiles.promise]]
id = "every-service"
name = "Every service"
votes = 12
goals = [{ count = "different_services", min = 6 }]

[[big_tiles.promise]]
id = "mixed-quarters"
name = "Mixed quarters"
votes = 12
goals = [{ count = "districts_with", of = ["residential", "commercial", "industrial"], min = 3 }]

[[big_tiles.promise]]
id = "high-street"
name = "High street"
votes = 12
goals = [{ count = "in_one_district", of = ["commercial"], min = 4 }]

[[big_tiles.promise]]
id = "reliable-mains"
name = "Reliable mains"
votes = 12
goals = [
    { count = "track", track = "power", min = 1 },
    { count = "track", track = "water", min = 1 },
    { count = "track", track = "garbage", min = 1 },
]

[[big_tiles.promise]]
id = "happiest-city"
name = "Happiest city"
votes = 18
goals = [{ count = "track", track = "happiness", min = 25 }]

[[big_tiles.promise]]
id = "spotless-city"
name = "Spotless city"
votes = 18
goals = [
    { count = "track", track = "pollution", max = 0 },
    { count = "track", track = "traffic", max = 0 },
    { count = "track", track = "crime", max = 0 },
]

[[big_tiles.promise]]
id = "city-of-tomorrow"
name = "City of tomorrow"
votes = 18
goals = [{ count = "stage_three", min = 16 }]

[[big_tiles.promise]]
id = "garden-suburb"
name = "Garden suburb"
votes = 18
goals = [{ count = "in_one_district", of = ["residential"], min = 7 }]

[[big_tiles.promise]]
id = "workshop-of-the-world"
name = "Workshop of the world"
votes = 18
goals = [{ count = "tiles", of = ["industrial"], min = 9 }]

[[big_tiles.promise]]
id = "three-palaces"
name = "Three palaces"
votes = 6
module = "palaces"
goals = [{ count = "big_tiles", sort = "palace", min = 3 }]

[[big_tiles.promise]]
id = "zero-waste"
name = "Zero waste"
votes = 6
module = "recycling"
goals = [{ count = "big_tiles", sort = "recycling", min = 1 }]

[[big_tiles.promise]]
id = "time-off"
name = "Time off"
votes = 12
module = "leisure"
goals = [{ count = "big_tiles", sort = "leisure", min = 3 }]

[[big_tiles.promise]]
id = "open-for-business"
name = "Open for business"
votes = 12
module = "airport"
goals = [
    { count = "big_tiles", sort = "airport", min = 1 },
    { count = "big_tiles", sort = "bank", min = 1 },
]

[[big_tiles.promise]]
id = "city-of-statues"
name = "City of statues"
votes = 18
module = "gardens"
goals = [{ count = "big_tiles", sort = "statue", min = 3 }]
');
INSERT INTO "pack" VALUES('8f1d3825f48fdbe7d3179e269044126d11b3b09560b4e86bf52aa7da7256da43','# The standard pack of Skyline Table. Ten cards, marked "known", repeat the figures of examples that the
# game''s publisher has shown. All other cards, every name, the boards and the tiles are ours.
# In a copy of your own, change whatever you like, and give it a name of its own below.

format = 2
name = "Standard"

# The ends of each track. Happiness (-5 to 25) and employment (-5 to 5) are fixed by the rules.
[limits]
power = [-4, 8]
water = [-4, 8]
garbage = [-4, 8]
pollution = [0, 6]
traffic = [0, 6]
crime = [0, 6]

# The zone tiles: a shape, and how many there are of it. "#" is a cell, "." is none, "/" starts the next row.
[tiles.residential]
"##" = 3
"###" = 3
"##/#." = 4
"##/##" = 3
"###/#.." = 3
"###/.#." = 2
".##/##." = 2
"####" = 1
"###/##." = 2
"###/#.#" = 1

[tiles.commercial]
"##" = 2
"###" = 2
"##/#." = 2
"##/##" = 2
"###/#.." = 1
"###/.#." = 2
"###/##." = 1

[tiles.industrial]
"##" = 1
"###" = 2
"##/#." = 2
"##/##" = 2
"###/#.." = 2
".##/##." = 1
"###/##." = 2

# A board''s face. Letters are land, "~" is water, and a street runs wherever two different letters meet.
# The frame around it shows the board''s edges: "#" is a street along the edge, "." leaves it open, so that
# districts join there. Every board has two edges without water, so any draw of boards can be laid out.

# Crooked lanes by a mill pond: four districts, and so room for four utilities.
[[board]]
id = "A"
name = "Old Town"
cost = 2
face = """
+ . . . . . . . . +
. ~ ~ ~ a a b b b .
. ~ ~ a a a b b b .
. ~ a a a a b b b .
. c c a a b b b b .
. c c c c d d d d #
. c c c c d d d d #
. c c c d d d d d #
. c c c d d d d d #
+ . . . # # # # # +
"""

# A river cuts it in two, and leaves the far bank narrow.
[[board]]
id = "B"
name = "Riverside"
cost = 4
face = """
+ . . . . . . . . +
. a a a ~ ~ b b b .
. a a a ~ ~ b b b .
. a a a a ~ b b b .
. a a a a ~ ~ b b .
. c c c c c ~ b b .
. c c c c ~ ~ d d .
. c c c ~ ~ d d d .
. c c c ~ ~ d d d .
+ . . . . . . . . +
"""

# Dry, and walled in by streets: four districts of its own that never join a neighbour''s.
[[board]]
id = "C"
name = "Ring Road"
cost = 6
face = """
+ # # # # # # # # +
# a a a a a b b b #
# a a a a a b b b #
# a a a a a b b b #
# c c c a a b b b #
# c c c d d b b b #
# c c c d d d d d #
# c c c d d d d d #
# c c c d d d d d #
+ # # # # # # # # +
"""

# Wide and open on every side: it enlarges its neighbours'' districts more than it adds new ones.
[[board]]
id = "D"
name = "The Commons"
cost = 6
face = """
+ . . . . . . . . +
. a a a a a a a a .
. a a a a a a a a .
. a a a a a a a a .
. b b b ~ ~ a a a .
. b b b b ~ c c c .
. b b b b c c c c .
. b b b b c c c c .
. b b b b c c c c .
+ . . . . . . . . +
"""

# Three long districts around a deep bay.
[[board]]
id = "E"
name = "Harbour"
cost = 5
face = """
+ . . . . . . . . +
. a a a b b b b b .
. a a a b b b b b .
. a a a b b b b b .
. a a a a ~ b b b .
. c c c ~ ~ ~ b b .
# c c c c ~ ~ ~ ~ .
# c c c c c ~ ~ ~ .
# c c c c c ~ ~ ~ .
+ # # # # # . . . +
"""

# Thin shores around a lake, and an island that takes only small tiles.
[[board]]
id = "F"
name = "Lakeland"
cost = 6
face = """
+ # # # # . . . . +
. a a a a b b b b .
. a ~ ~ ~ ~ ~ b b .
. a ~ d d d ~ b b .
. a ~ d d d ~ b b .
. a ~ ~ d d ~ b b #
. a a ~ ~ ~ ~ c c #
. a a c c c c c c #
. a a c c c c c c #
+ . . . . . . . . +
"""

# A layout counts x and y in boards, and turns in quarter turns clockwise.
[[scenario]]
id = "intro"
name = "Introduction"
money = 12
layout = [{ board = "A", x = 0, y = 0 }, { board = "B", x = 1, y = 0 }, { board = "E", x = 0, y = 1 }]

[[scenario]]
id = "1"
name = "Landmarks"
money = 10
specials = ["unique"]
layout = [
    { board = "A", x = 0, y = 0 }, { board = "B", x = 1, y = 0 },
    { board = "D", x = 2, y = 0 }, { board = "E", x = 0, y = 1 },
]

[[scenario]]
id = "2"
name = "City hall"
money = 10
specials = ["unique", "roles"]
layout = [
    { board = "C", x = 1, y = 0 }, { board = "B", x = 2, y = 0 },
    { board = "D", x = 0, y = 1 }, { board = "E", x = 1, y = 1 },
]

[[scenario]]
id = "3"
name = "The council"
money = 10
specials = ["unique", "roles", "policies"]
layout = [
    { board = "C", x = 0, y = 0 }, { board = "D", x = 1, y = 0 },
    { board = "E", x = 0, y = 1, turns = 1 }, { board = "F", x = 1, y = 1 },
]

[[scenario]]
id = "4"
name = "Headlines"
money = 10
specials = ["unique", "roles", "policies", "news"]
layout = [
    { board = "A", x = 0, y = 0, turns = 1 }, { board = "E", x = 1, y = 0, turns = 2 },
    { board = "C", x = 0, y = 1 }, { board = "F", x = 1, y = 1 },
]

# With a number of boards instead of a layout, the deal draws them, and the group arranges them.
[[scenario]]
id = "5"
name = "Uncharted land"
money = 10
specials = ["unique", "roles", "policies", "news"]
boards = 4

# In a free scenario, the group may change the number of boards and the specials too.
[[scenario]]
id = "free"
name = "Free play"
money = 12
specials = ["roles"]
boards = 4
free = true

# The cards. "cost" and "effects" always apply; a zone''s "reward" is paid if all of its "condition" holds.
#   id         Any word that no other card has. "stage" is 1, 2 or 3.
#   kind       residential, commercial or industrial: a zone, which needs a reward and takes a tile from the supply;
#              utility, with a "shape" and utility = power, water or garbage;
#              service, with a "shape" and service = health, education, transport, fire, police or parks.
#   effects    Steps on power, water, garbage, happiness, employment, pollution, traffic or crime. A reward may add money.
#   condition  Any of: services = ["health"], zones = { residential = 2 }, tracks = { happiness = { min = 6, max = 9 } }.

# Stage I: a village. Cheap and small, with conditions that a young district meets. Its services reach only next door.

[[card]] # known
id = "cottages"
name = "Cottages"
stage = 1
kind = "residential"
effects = { water = -1, employment = 1 }
condition = { services = ["health"] }
reward = { money = 1 }

[[card]] # known
id = "terraces"
name = "Terraces"
stage = 1
kind = "residential"
effects = { power = -1, garbage = -1 }
condition = { zones = { residential = 2 } }
reward = { happiness = 2 }

[[card]] # known
id = "garden-flats"
name = "Garden flats"
stage = 1
kind = "residential"
effects = { water = -1, garbage = -1 }
condition = { tracks = { happiness = { min = 6 } } }
reward = { employment = 1, happiness = 1, money = 1 }

[[card]] # known
id = "workers-row"
name = "Workers’ row"
stage = 1
kind = "residential"
effects = { garbage = -1, employment = 1 }
condition = { tracks = { employment = { max = -1 } } }
reward = { money = 2 }

[[card]]
id = "bungalows"
name = "Bungalows"
stage = 1
kind = "residential"
effects = { power = -1, employment = 1 }
condition = { services = ["parks"] }
reward = { happiness = 1 }

[[card]]
id = "starter-homes"
name = "Starter homes"
stage = 1
kind = "residential"
effects = { water = -1, employment = 1 }
condition = { services = ["education"] }
reward = { happiness = 2 }

[[card]]
id = "lodging-house"
name = "Lodging house"
stage = 1
kind = "residential"
effects = { employment = 2, crime = 1 }
condition = { zones = { commercial = 1 } }
reward = { money = 1 }

[[card]]
id = "farmsteads"
name = "Farmsteads"
stage = 1
kind = "residential"
effects = { employment = 1, traffic = 1 }
condition = { zones = { residential = 1 } }
reward = { happiness = 1 }

[[card]]
id = "corner-shop"
name = "Corner shop"
stage = 1
kind = "commercial"
effects = { power = -1, employment = -1 }
condition = { zones = { residential = 1 } }
reward = { money = 3 }

[[card]]
id = "bakery"
name = "Bakery"
stage = 1
kind = "commercial"
effects = { water = -1, employment = -1 }
condition = { zones = { residential = 1 } }
reward = { money = 3 }

[[card]] # known
id = "street-market"
name = "Street market"
stage = 1
kind = "commercial"
effects = { garbage = -1, employment = -1, traffic = 1 }
condition = { zones = { residential = 1, commercial = 1, industrial = 1 } }
reward = { money = 4 }

[[card]]
id = "tavern"
name = "Tavern"
stage = 1
kind = "commercial"
effects = { garbage = -1, employment = -1, crime = 1 }
condition = { tracks = { happiness = { min = 2 } } }
reward = { money = 2 }

[[card]]
id = "workshop"
name = "Workshop"
stage = 1
kind = "industrial"
effects = { power = -1, employment = -1, pollution = 1 }
condition = { tracks = { employment = { min = 0 } } }
reward = { money = 3 }

[[card]]
id = "sawmill"
name = "Sawmill"
stage = 1
kind = "industrial"
effects = { power = -1, employment = -1, pollution = 1 }
condition = { services = ["fire"] }
reward = { money = 3 }

[[card]]
id = "dairy"
name = "Dairy"
stage = 1
kind = "industrial"
effects = { water = -1, employment = -1 }
condition = { tracks = { pollution = { max = 0 } } }
reward = { money = 2 }

[[card]]
id = "brickworks"
name = "Brickworks"
stage = 1
kind = "industrial"
effects = { employment = -1, pollution = 1, traffic = 1 }
condition = { zones = { industrial = 1 } }
reward = { money = 3 }

[[card]] # known
id = "wind-power"
name = "Wind power"
stage = 1
kind = "utility"
utility = "power"
shape = "##"
cost = 3
effects = { power = 3 }

[[card]]
id = "water-tower"
name = "Water tower"
stage = 1
kind = "utility"
utility = "water"
shape = "##"
cost = 2
effects = { water = 3 }

[[card]]
id = "landfill"
name = "Landfill"
stage = 1
kind = "utility"
utility = "garbage"
shape = "##"
cost = 2
effects = { garbage = 3, pollution = 1 }

[[card]] # known
id = "clinic"
name = "Clinic"
stage = 1
kind = "service"
service = "health"
shape = "#"
cost = 1
effects = { happiness = 1 }

[[card]]
id = "village-school"
name = "Village school"
stage = 1
kind = "service"
service = "education"
shape = "##"
cost = 2
effects = { happiness = 1 }

[[card]]
id = "bus-stop"
name = "Bus stop"
stage = 1
kind = "service"
service = "transport"
shape = "#"
cost = 1
effects = { traffic = -1 }

[[card]]
id = "fire-post"
name = "Fire post"
stage = 1
kind = "service"
service = "fire"
shape = "#"
cost = 1
effects = { happiness = 1 }

[[card]]
id = "police-post"
name = "Police post"
stage = 1
kind = "service"
service = "police"
shape = "#"
cost = 1
effects = { crime = -1 }

[[card]]
id = "playground"
name = "Playground"
stage = 1
kind = "service"
service = "parks"
shape = "##"
cost = 2
effects = { happiness = 1, pollution = -1 }

# Stage II: a town. Services reach a whole district, and utilities supply twice as much.

[[card]] # known
id = "family-homes"
name = "Family homes"
stage = 2
kind = "residential"
effects = { water = -1, garbage = -1, employment = 1 }
condition = { tracks = { crime = { max = 0 } } }
reward = { happiness = 3 }

[[card]] # known
id = "student-halls"
name = "Student halls"
stage = 2
kind = "residential"
effects = { power = -1, water = -1, crime = 1 }
condition = { services = ["health", "education"] }
reward = { happiness = 1, employment = 2 }

[[card]]
id = "town-houses"
name = "Town houses"
stage = 2
kind = "residential"
effects = { power = -1, employment = 1 }
condition = { zones = { residential = 3 } }
reward = { happiness = 2 }

[[card]]
id = "commuter-flats"
name = "Commuter flats"
stage = 2
kind = "residential"
effects = { power = -1, employment = 2, traffic = 1 }
condition = { services = ["transport"] }
reward = { happiness = 1 }

[[card]]
id = "retirement-village"
name = "Retirement village"
stage = 2
kind = "residential"
effects = { water = -1 }
condition = { services = ["health"] }
reward = { happiness = 1, money = 1 }

[[card]]
id = "lofts"
name = "Lofts"
stage = 2
kind = "residential"
effects = { garbage = -1, employment = 1 }
condition = { zones = { commercial = 1, industrial = 1 } }
reward = { happiness = 2 }

[[card]]
id = "villas"
name = "Villas"
stage = 2
kind = "residential"
effects = { water = -1, traffic = 1 }
condition = { services = ["police"] }
reward = { happiness = 1, money = 2 }

[[card]]
id = "courtyard-flats"
name = "Courtyard flats"
stage = 2
kind = "residential"
effects = { garbage = -1, employment = 2 }
condition = { tracks = { happiness = { min = 8 } } }
reward = { happiness = 1, money = 1 }

[[card]]
id = "supermarket"
name = "Supermarket"
stage = 2
kind = "commercial"
effects = { garbage = -1, employment = -1, traffic = 1 }
condition = { zones = { residential = 2 } }
reward = { money = 5 }

[[card]]
id = "hotel"
name = "Hotel"
stage = 2
kind = "commercial"
effects = { water = -1, employment = -1 }
condition = { tracks = { happiness = { min = 5 } } }
reward = { money = 4 }

[[card]]
id = "nightclub"
name = "Nightclub"
stage = 2
kind = "commercial"
effects = { power = -1, employment = -1, crime = 2 }
condition = { zones = { commercial = 1 } }
reward = { money = 4 }

[[card]]
id = "garden-centre"
name = "Garden centre"
stage = 2
kind = "commercial"
effects = { water = -1, employment = -1 }
condition = { services = ["parks"] }
reward = { money = 4 }

[[card]]
id = "cannery"
name = "Cannery"
stage = 2
kind = "industrial"
effects = { garbage = -1, employment = -1, pollution = 1 }
condition = { zones = { industrial = 1 } }
reward = { money = 4 }

[[card]]
id = "freight-yard"
name = "Freight yard"
stage = 2
kind = "industrial"
effects = { employment = -1, traffic = 2 }
condition = { services = ["transport"] }
reward = { money = 5 }

[[card]]
id = "steel-mill"
name = "Steel mill"
stage = 2
kind = "industrial"
effects = { power = -1, employment = -2, pollution = 2 }
condition = { tracks = { employment = { min = 0 } } }
reward = { money = 6 }

[[card]]
id = "print-works"
name = "Print works"
stage = 2
kind = "industrial"
effects = { power = -1, employment = -1, pollution = 1 }
condition = { zones = { commercial = 1 } }
reward = { money = 4 }

[[card]]
id = "gas-power-station"
name = "Gas power station"
stage = 2
kind = "utility"
utility = "power"
shape = "##/##"
cost = 4
effects = { power = 6, pollution = 1 }

[[card]]
id = "pumping-station"
name = "Pumping station"
stage = 2
kind = "utility"
utility = "water"
shape = "##/#."
cost = 4
effects = { water = 6 }

[[card]]
id = "incinerator"
name = "Incinerator"
stage = 2
kind = "utility"
utility = "garbage"
shape = "###"
cost = 4
effects = { garbage = 6, pollution = 1 }

[[card]]
id = "health-centre"
name = "Health centre"
stage = 2
kind = "service"
service = "health"
shape = "##"
cost = 2
effects = { happiness = 1 }

[[card]]
id = "high-school"
name = "High school"
stage = 2
kind = "service"
service = "education"
shape = "##/#."
cost = 2
effects = { happiness = 1, employment = 1 }

[[card]]
id = "tram-depot"
name = "Tram depot"
stage = 2
kind = "service"
service = "transport"
shape = "###"
cost = 3
effects = { traffic = -3 }

[[card]]
id = "fire-station"
name = "Fire station"
stage = 2
kind = "service"
service = "fire"
shape = "##"
cost = 2
effects = { happiness = 1 }

[[card]]
id = "police-station"
name = "Police station"
stage = 2
kind = "service"
service = "police"
shape = "##"
cost = 3
effects = { crime = -3 }

[[card]]
id = "town-park"
name = "Town park"
stage = 2
kind = "service"
service = "parks"
shape = "##/##"
cost = 3
effects = { happiness = 1, pollution = -2 }

# Stage III: a city. Dear and demanding, with the rewards that a high score needs.

[[card]]
id = "tower-blocks"
name = "Tower blocks"
stage = 3
kind = "residential"
effects = { water = -1, garbage = -1, employment = 3, crime = 1 }
condition = { zones = { residential = 3 } }
reward = { happiness = 3 }

[[card]]
id = "penthouses"
name = "Penthouses"
stage = 3
kind = "residential"
effects = { power = -1, water = -1 }
condition = { tracks = { happiness = { min = 12 } } }
reward = { happiness = 2, money = 2 }

[[card]]
id = "eco-quarter"
name = "Eco quarter"
stage = 3
kind = "residential"
effects = { employment = 1 }
condition = { services = ["parks"], tracks = { pollution = { max = 1 } } }
reward = { happiness = 2 }

[[card]]
id = "campus-village"
name = "Campus village"
stage = 3
kind = "residential"
effects = { garbage = -1, employment = 2 }
condition = { services = ["education"], zones = { residential = 2 } }
reward = { happiness = 2 }

[[card]]
id = "station-quarter"
name = "Station quarter"
stage = 3
kind = "residential"
effects = { garbage = -1, employment = 2 }
condition = { services = ["transport"], zones = { commercial = 1 } }
reward = { happiness = 2, money = 1 }

[[card]]
id = "spa-residences"
name = "Spa residences"
stage = 3
kind = "residential"
effects = { water = -1, employment = 1 }
condition = { services = ["health"], zones = { residential = 2 } }
reward = { happiness = 2 }

[[card]]
id = "mansions"
name = "Mansions"
stage = 3
kind = "residential"
effects = { water = -1, traffic = 1 }
condition = { services = ["police"], tracks = { happiness = { min = 10 } } }
reward = { happiness = 2, money = 2 }

[[card]]
id = "sky-gardens"
name = "Sky gardens"
stage = 3
kind = "residential"
effects = { water = -1, garbage = -1, employment = 2 }
condition = { zones = { residential = 2, commercial = 1 } }
reward = { happiness = 3 }

[[card]]
id = "department-store"
name = "Department store"
stage = 3
kind = "commercial"
effects = { garbage = -1, employment = -2, traffic = 1 }
condition = { zones = { residential = 2, commercial = 1 } }
reward = { money = 5 }

[[card]]
id = "office-tower"
name = "Office tower"
stage = 3
kind = "commercial"
effects = { power = -1, employment = -2, traffic = 1 }
condition = { services = ["education"], zones = { commercial = 1 } }
reward = { money = 6 }

[[card]]
id = "theatre-quarter"
name = "Theatre quarter"
stage = 3
kind = "commercial"
effects = { power = -1, employment = -1, crime = 1 }
condition = { zones = { commercial = 2 }, tracks = { happiness = { min = 10 } } }
reward = { happiness = 1, money = 4 }

[[card]]
id = "food-hall"
name = "Food hall"
stage = 3
kind = "commercial"
effects = { water = -1, garbage = -1, employment = -1 }
condition = { zones = { residential = 2 }, tracks = { happiness = { min = 10 } } }
reward = { money = 5 }

[[card]] # known
id = "distribution-centre"
name = "Distribution centre"
stage = 3
kind = "industrial"
effects = { employment = -3, pollution = 1, traffic = 1 }
condition = { services = ["fire"], zones = { commercial = 3 } }
reward = { money = 8 }

[[card]]
id = "car-plant"
name = "Car plant"
stage = 3
kind = "industrial"
effects = { power = -2, employment = -2, pollution = 1 }
condition = { zones = { industrial = 2 } }
reward = { money = 6 }

[[card]]
id = "research-park"
name = "Research park"
stage = 3
kind = "industrial"
effects = { power = -1, employment = -2 }
condition = { services = ["education"], zones = { industrial = 1 } }
reward = { happiness = 1, money = 5 }

[[card]]
id = "film-studios"
name = "Film studios"
stage = 3
kind = "industrial"
effects = { employment = -1, traffic = 1 }
condition = { services = ["fire"], tracks = { happiness = { min = 10 } } }
reward = { happiness = 1, money = 4 }

[[card]]
id = "solar-park"
name = "Solar park"
stage = 3
kind = "utility"
utility = "power"
shape = "###/###"
cost = 5
effects = { power = 8, happiness = 1 }

[[card]]
id = "waterworks"
name = "Waterworks"
stage = 3
kind = "utility"
utility = "water"
shape = "###/##."
cost = 6
effects = { water = 8, happiness = 1 }

[[card]]
id = "waste-to-energy-plant"
name = "Waste-to-energy plant"
stage = 3
kind = "utility"
utility = "garbage"
shape = "###/#.#"
cost = 5
effects = { garbage = 8, power = 2 }

[[card]]
id = "hospital"
name = "Hospital"
stage = 3
kind = "service"
service = "health"
shape = "###/.#."
cost = 5
effects = { power = -1, happiness = 4 }

[[card]]
id = "university"
name = "University"
stage = 3
kind = "service"
service = "education"
shape = "###/##."
cost = 4
effects = { happiness = 3, employment = 2 }

[[card]]
id = "metro-station"
name = "Metro station"
stage = 3
kind = "service"
service = "transport"
shape = "####"
cost = 4
effects = { happiness = 1, traffic = -5 }

[[card]]
id = "fire-headquarters"
name = "Fire headquarters"
stage = 3
kind = "service"
service = "fire"
shape = "##/#./#."
cost = 4
effects = { happiness = 3 }

[[card]]
id = "police-headquarters"
name = "Police headquarters"
stage = 3
kind = "service"
service = "police"
shape = "###/#.."
cost = 4
effects = { happiness = 1, crime = -5 }

[[card]]
id = "botanical-garden"
name = "Botanical garden"
stage = 3
kind = "service"
service = "parks"
shape = ".#./###/.#."
cost = 5
effects = { happiness = 2, pollution = -4 }

# The special cards. Each is a list of clauses: "at" is the point of the rules where one acts, and "of" the kinds of
# card that it is about. A card''s text is made from them.

# Unique buildings. Each tile holds a square of four cells, for its landmark. Two pay once, and eight from then on.

[[special]]
id = "luxury-mall"
name = "Luxury mall"
kind = "unique"
stage = 2
art = "mall"
shape = "###/###"
cost = 2
effects = { traffic = 1 }
clauses = [{ at = "once", gain = { money = 3 }, per = "commercial", most = 3 }]

[[special]]
id = "central-station"
name = "Central station"
kind = "unique"
stage = 2
art = "station"
shape = "####/.##."
cost = 3
effects = { traffic = -2 }
clauses = [{ at = "reach_everywhere", of = ["residential", "commercial", "industrial"], services = ["transport"] }]

[[special]]
id = "auction-house"
name = "Auction house"
kind = "unique"
stage = 2
art = "auction"
shape = "##/##/#."
cost = 1
effects = { employment = -1 }
clauses = [
    { at = "swap_price", by = -2 },
    { at = "open_exchange" },
]

[[special]]
id = "grand-library"
name = "Grand library"
kind = "unique"
stage = 2
art = "library"
shape = "###/##./#.."
cost = 3
effects = { happiness = 1 }
clauses = [{ at = "zones_needed", of = ["residential", "commercial", "industrial"], by = -1 }]

[[special]]
id = "exhibition-hall"
name = "Exhibition hall"
kind = "unique"
stage = 2
art = "exhibition"
shape = "##./###/..#"
cost = 1
effects = { employment = -1 }
clauses = [{ at = "on_develop", gain = { money = 3 } }]

[[special]]
id = "opera-house"
name = "Opera house"
kind = "unique"
stage = 3
art = "opera"
shape = ".#./###/##."
cost = 3
effects = { happiness = 1 }
clauses = [{ at = "once", gain = { happiness = 1 }, per = "residential", most = 4 }]

[[special]]
id = "stadium"
name = "Stadium"
kind = "unique"
stage = 3
art = "stadium"
shape = "###/###/.#."
cost = 2
effects = { happiness = 2, crime = 1 }
clauses = [{ at = "on_milestone", gain = { money = 1 }, per = "residential", most = 3 }]

[[special]]
id = "fusion-plant"
name = "Fusion plant"
kind = "unique"
stage = 3
art = "fusion"
shape = "###./.###"
cost = 3
effects = { power = 2 }
clauses = [{ at = "spare", of = ["residential", "commercial", "industrial"], track = "power" }]

[[special]]
id = "observatory"
name = "Observatory"
kind = "unique"
stage = 3
art = "observatory"
shape = "##../####"
cost = 2
clauses = [{ at = "score", by = 3 }]

[[special]]
id = "zoo"
name = "Zoo"
kind = "unique"
stage = 3
art = "zoo"
shape = "###/##./.#."
cost = 2
effects = { happiness = 1, water = -1 }
clauses = [{ at = "on_build", of = ["service"], gain = { happiness = 1 } }]

# Roles. Each acts on its owner''s moves alone.

[[special]]
id = "treasurer"
name = "Treasurer"
kind = "role"
art = "piggy-bank"
clauses = [{ at = "price", of = ["utility"], by = -1 }]

[[special]]
id = "utilities-chief"
name = "Utilities chief"
kind = "role"
art = "cable"
clauses = [
    { at = "second_utility", of = ["utility"] },
    { at = "small_tile", of = ["utility"] },
    { at = "once", gain = { power = 1, water = 1, garbage = 1 } },
]

[[special]]
id = "broker"
name = "Broker"
kind = "role"
art = "handshake"
clauses = [
    { at = "exchange_price", by = -1 },
    { at = "on_exchange", gain = { again = true } },
    { at = "once", gain = { money = 1 } },
]

[[special]]
id = "social-worker"
name = "Social worker"
kind = "role"
art = "heart-handshake"
clauses = [
    { at = "reach_district", of = ["service"] },
    { at = "once", gain = { happiness = 1 } },
]

[[special]]
id = "ecologist"
name = "Ecologist"
kind = "role"
art = "leaf"
clauses = [{ at = "spare", of = ["industrial", "utility"], track = "pollution" }]

[[special]]
id = "shopkeeper"
name = "Shopkeeper"
kind = "role"
art = "shopping-basket"
clauses = [{ at = "reward_money", of = ["commercial"], by = 1 }]

[[special]]
id = "land-agent"
name = "Land agent"
kind = "role"
art = "land-plot"
clauses = [{ at = "board_price", by = -2 }]

[[special]]
id = "mayor"
name = "Mayor"
kind = "role"
art = "crown"
clauses = [{ at = "districts_excused", by = -1 }]

[[special]]
id = "spokesperson"
name = "Spokesperson"
kind = "role"
art = "megaphone"
clauses = [{ at = "no_track_condition", of = ["residential", "commercial", "industrial"] }]

[[special]]
id = "archivist"
name = "Archivist"
kind = "role"
art = "archive"
clauses = [{ at = "once", gain = { cards = 1 } }]

# Policies. Four pay once, and six change a rule until the milestone is scored.

[[special]]
id = "city-bonds"
name = "City bonds"
kind = "policy"
stage = 2
art = "banknote"
effects = { happiness = -1 }
clauses = [{ at = "once", gain = { money = 2 } }]

[[special]]
id = "public-hearing"
name = "Public hearing"
kind = "policy"
stage = 2
art = "messages-square"
cost = 2
clauses = [{ at = "once", gain = { cards = 1, again = true } }]

[[special]]
id = "rationing"
name = "Rationing"
kind = "policy"
stage = 2
art = "scale"
cost = 1
clauses = [{ at = "shortage", by = -3 }]

[[special]]
id = "tax-holiday"
name = "Tax holiday"
kind = "policy"
stage = 2
art = "receipt"
cost = 1
clauses = [{ at = "on_build", of = ["commercial", "industrial"], gain = { money = 1 } }]

[[special]]
id = "public-works"
name = "Public works"
kind = "policy"
stage = 2
art = "hard-hat"
cost = 1
clauses = [{ at = "price", of = ["service", "unique"], by = -1 }]

[[special]]
id = "street-festival"
name = "Street festival"
kind = "policy"
stage = 3
art = "party-popper"
cost = 3
effects = { garbage = -1 }
clauses = [{ at = "once", gain = { happiness = 1 }, per = "utility", most = 3 }]

[[special]]
id = "spring-clean"
name = "Spring clean"
kind = "policy"
stage = 3
art = "sparkles"
cost = 2
clauses = [{ at = "once", gain = { pollution = -2, traffic = -1, crime = -1 } }]

[[special]]
id = "job-guarantee"
name = "Job guarantee"
kind = "policy"
stage = 3
art = "briefcase"
cost = 2
clauses = [{ at = "employment_bill", by = -5 }]

[[special]]
id = "infill-permits"
name = "Infill permits"
kind = "policy"
stage = 3
art = "shrink"
cost = 1
clauses = [{ at = "small_tile", of = ["residential", "commercial", "industrial"] }]

[[special]]
id = "outreach"
name = "Outreach"
kind = "policy"
stage = 3
art = "ambulance"
cost = 1
clauses = [{ at = "reach_everywhere", of = ["residential", "commercial", "industrial"], services = ["health", "education"] }]

# News. Each is a drawback until the next is drawn.

[[special]]
id = "flood-warning"
name = "Flood warning"
kind = "news"
stage = 3
art = "waves"
clauses = [{ at = "off_shore", of = ["residential", "commercial", "industrial", "utility", "service", "unique"] }]

[[special]]
id = "heatwave"
name = "Heatwave"
kind = "news"
stage = 2
art = "thermometer-sun"
clauses = [{ at = "steps", of = ["residential"], track = "water", by = -1 }]

[[special]]
id = "planning-freeze"
name = "Planning freeze"
kind = "news"
stage = 2
art = "snowflake"
clauses = [{ at = "closed_pile", by = 2 }]

[[special]]
id = "red-tape"
name = "Red tape"
kind = "news"
stage = 2
art = "lock"
clauses = [
    { at = "closed_exchange" },
    { at = "exchange_price", by = 1 },
]

[[special]]
id = "building-code"
name = "Building code"
kind = "news"
stage = 2
art = "ruler"
clauses = [{ at = "smallest_tile", of = ["residential", "commercial"], by = 4 }]

[[special]]
id = "strike"
name = "Strike"
kind = "news"
stage = 3
art = "hand"
clauses = [{ at = "reach_nowhere", of = ["residential", "commercial", "industrial"], services = ["fire", "police"] }]

[[special]]
id = "land-speculation"
name = "Land speculation"
kind = "news"
stage = 3
art = "trending-up"
clauses = [{ at = "board_price", by = 3 }]

[[special]]
id = "recession"
name = "Recession"
kind = "news"
stage = 2
art = "trending-down"
clauses = [{ at = "reward_money", of = ["commercial", "industrial"], by = -1 }]

[[special]]
id = "smog"
name = "Smog"
kind = "news"
stage = 3
art = "haze"
clauses = [{ at = "on_milestone", gain = { pollution = 2 } }]

[[special]]
id = "scandal"
name = "Scandal"
kind = "news"
stage = 3
art = "gavel"
clauses = [{ at = "score", by = -3 }]

# The levels, from 1 up. Each keeps those below it. A level''s text is made from its clauses, like a special card''s.
# `alone` is the figure for a lone player, who has fewer cards to choose from.

[[level]]
name = "Roadworks"
clauses = [{ at = "on_same_district", gain = { traffic = 1 } }]

[[level]]
name = "Inspection"
clauses = [{ at = "inspection", of = ["service"], by = 1 }]

[[level]]
name = "Use it or lose it"
clauses = [{ at = "surplus_lost", after = 2 }]

[[level]]
name = "Term of office"
clauses = [{ at = "overtime", after = 14, alone = 18, by = 1 }]

[[level]]
name = "High hopes"
clauses = [{ at = "winning_score", by = 8, alone = 2 }]

[[level]]
name = "Not in my back yard"
clauses = [{ at = "kept_apart", of = ["residential"], away_from = ["industrial"] }]

[[level]]
name = "Waiting list"
clauses = [{ at = "held_cards", of = ["residential"], after = 3, by = 1 }]

[[level]]
name = "Green belt"
clauses = [{ at = "district_limit", of = ["residential", "commercial", "industrial"], by = 6 }]

[[level]]
name = "Backlog"
clauses = [{ at = "resting_pile", by = 3 }]

[[level]]
name = "Front page"
clauses = [{ at = "worst_nuisance", after = 3, by = 1 }]

# The Big Tiles modules. Sizes, prices and votes are those of the expansion, where it gives them. The outlines, the
# effects on the tracks and the figures in this first table are ours.

[big_tiles]
build_actions = 3
votes_for_a_point = 3
# The share of its votes that a broken promise costs; and what any kept one earns when palaces are in the game.
broken_promise = 0.5
promise_with_palaces = 5
# The fewest cells of joined parks that make a garden, and the pollution that it takes away at each milestone.
garden_cells = 7
garden_cleans = 1
# What a material is worth in money, paid or earned.
material = 1
# How many more amenities the grand residence needs when it wins the game.
victory_amenities = 2

# "sort" says which rules a tile follows, and "staff" what one worker brings at a milestone.

[[big_tiles.tile]]
id = "palace"
name = "Palace"
sort = "palace"
shapes = ["##/##"]
count = 9
actions = 2
cost = 2
effects = { happiness = 1 }

[[big_tiles.tile]]
id = "pool"
name = "Pool"
sort = "leisure"
shapes = ["#"]
art = "pool"
cost = 1
staff = { votes = 5 }

[[big_tiles.tile]]
id = "cinema"
name = "Cinema"
sort = "leisure"
shapes = ["##"]
art = "cinema"
cost = 2
effects = { happiness = 1 }
staff = { votes = 5 }

[[big_tiles.tile]]
id = "sports-stadium"
name = "Sports stadium"
sort = "leisure"
shapes = ["##/##"]
art = "pitch"
cost = 4
effects = { happiness = 3 }
staff = { votes = 5 }

[[big_tiles.tile]]
id = "green-plot"
name = "Green plot"
sort = "green_plot"
shapes = ["##", "###", "##/#.", "##/##", "###/#.."]
count = "unlimited"
cost = 1

[[big_tiles.tile]]
id = "statue"
name = "Statue"
sort = "statue"
shapes = ["#"]
count = 12
cost = 1
effects = { happiness = 1 }

[[big_tiles.tile]]
id = "tram-station"
name = "Tram station"
sort = "tram"
shapes = ["###/##."]
cost = 2
effects = { traffic = -2 }

[[big_tiles.tile]]
id = "city-hall"
name = "City hall"
sort = "city_hall"
shapes = ["#"]
actions = 0
clauses = [
    { at = "zones_needed", of = ["commercial"], colour = "residential", by = -1 },
    { at = "on_build", of = ["commercial"], gain = { money = 1 } },
]

[[big_tiles.tile]]
id = "bank"
name = "Bank"
sort = "bank"
shapes = ["##/##"]
cost = 2
staff = { money = 2 }

[[big_tiles.tile]]
id = "airport"
name = "Airport"
sort = "airport"
shapes = ["####/####", "###/###/###"]
cost = 3
materials = 3
votes = 5
effects = { happiness = 6 }
# Of each industrial zone in its influence.
staff = { materials = 2, pollution = 1 }

[[big_tiles.tile]]
id = "warehouse"
name = "Warehouse"
sort = "warehouse"
shapes = ["#"]
actions = 0

[[big_tiles.tile]]
id = "recycling-plant"
name = "Recycling plant"
sort = "recycling"
shapes = ["##/##"]
cost = 4
zones = 10
effects = { garbage = 3 }
staff = { pollution = -5 }

[[big_tiles.tile]]
id = "grand-residence"
name = "Grand residence"
sort = "residence"
shapes = ["###/###"]
cost = 4
amenities = 3
effects = { happiness = 6 }

# Promises. All of a card''s goals must hold in the finished city. One with a "module" is in the game only with it.

[[big_tiles.promise]]
id = "clean-air"
name = "Clean air"
votes = 6
goals = [{ count = "track", track = "pollution", max = 2 }]

[[big_tiles.promise]]
id = "safe-streets"
name = "Safe streets"
votes = 6
goals = [{ count = "track", track = "crime", max = 0 }]

[[big_tiles.promise]]
id = "rainy-day-fund"
name = "Rainy-day fund"
votes = 6
goals = [{ count = "treasury", min = 5 }]

[[big_tiles.promise]]
id = "homes-by-the-water"
name = "Homes by the water"
votes = 6
goals = [{ count = "on_the_shore", of = ["residential"], min = 3 }]

[[big_tiles.promise]]
id = "lights-on"
name = "Lights on"
votes = 6
goals = [{ count = "track", track = "power", min = 1 }]

[[big_tiles.promise]]
id = "full-employment"
name = "Full employment"
votes = 12
goals = [{ count = "track", track = "employment", min = 0, max = 0 }]

[[big_tiles.promise]]
id = "every-service"
name = "Every service"
votes = 12
goals = [{ count = "different_services", min = 6 }]

[[big_tiles.promise]]
id = "mixed-quarters"
name = "Mixed quarters"
votes = 12
goals = [{ count = "districts_with", of = ["residential", "commercial", "industrial"], min = 3 }]

[[big_tiles.promise]]
id = "high-street"
name = "High street"
votes = 12
goals = [{ count = "in_one_district", of = ["commercial"], min = 4 }]

[[big_tiles.promise]]
id = "reliable-mains"
name = "Reliable mains"
votes = 12
goals = [
    { count = "track", track = "power", min = 1 },
    { count = "track", track = "water", min = 1 },
    { count = "track", track = "garbage", min = 1 },
]

[[big_tiles.promise]]
id = "happiest-city"
name = "Happiest city"
votes = 18
goals = [{ count = "track", track = "happiness", min = 25 }]

[[big_tiles.promise]]
id = "spotless-city"
name = "Spotless city"
votes = 18
goals = [
    { count = "track", track = "pollution", max = 0 },
    { count = "track", track = "traffic", max = 0 },
    { count = "track", track = "crime", max = 0 },
]

[[big_tiles.promise]]
id = "city-of-tomorrow"
name = "City of tomorrow"
votes = 18
goals = [{ count = "stage_three", min = 16 }]

[[big_tiles.promise]]
id = "garden-suburb"
name = "Garden suburb"
votes = 18
goals = [{ count = "in_one_district", of = ["residential"], min = 7 }]

[[big_tiles.promise]]
id = "workshop-of-the-world"
name = "Workshop of the world"
votes = 18
goals = [{ count = "tiles", of = ["industrial"], min = 9 }]

[[big_tiles.promise]]
id = "three-palaces"
name = "Three palaces"
votes = 6
module = "palaces"
goals = [{ count = "big_tiles", sort = "palace", min = 3 }]

[[big_tiles.promise]]
id = "zero-waste"
name = "Zero waste"
votes = 6
module = "recycling"
goals = [{ count = "big_tiles", sort = "recycling", min = 1 }]

[[big_tiles.promise]]
id = "time-off"
name = "Time off"
votes = 12
module = "leisure"
goals = [{ count = "big_tiles", sort = "leisure", min = 3 }]

[[big_tiles.promise]]
id = "open-for-business"
name = "Open for business"
votes = 12
module = "airport"
goals = [
    { count = "big_tiles", sort = "airport", min = 1 },
    { count = "big_tiles", sort = "bank", min = 1 },
]

[[big_tiles.promise]]
id = "city-of-statues"
name = "City of statues"
votes = 18
module = "gardens"
goals = [{ count = "big_tiles", sort = "statue", min = 3 }]

# The commissions, in the order of the journey. "goal" wins, and each further star counts only beside it. After "turns"
# turns the final scoring is held, however the map looks. A board with a "city" is developed from the start.

[[chapter]]
name = "Country towns"

[[chapter]]
name = "The county"

[[chapter]]
name = "Grand designs"

[[chapter]]
name = "The capital"

# The order of building: a zone pays only if its neighbours came first.
[[commission]]
id = "new-village"
name = "A new village"
chapter = 1
brief = """
Twelve families have bought two fields by a pond, and want a village by harvest time. Build things in the right
order, so that each home and shop finds what it needs."""
money = 12
turns = 20
goal = [{ count = "rewards", min = 7 }]
second_star = [{ count = "track", track = "happiness", min = 7 }]
third_star = [{ count = "missed_rewards", max = 1 }, { count = "tiles", of = ["industrial"], min = 2 }]

[[commission.land]]
name = "Pondside"
cost = 2
face = """
+ . . . . . . . +
. a a a a b b b .
. a a a a b b b .
. a a a a b b b .
. ~ ~ a a b b b .
. ~ ~ ~ c c c c .
. ~ ~ c c c c c .
. ~ c c c c c c .
+ . . . . . . . +
"""

[[commission.land]]
name = "Long Meadow"
x = 1
cost = 3
face = """
+ . . . . . . . +
# a a a a a b b .
# a a a a a b b .
# a a a a b b b .
# a a a ~ ~ b b .
. c c c ~ ~ b b .
. c c c c c b b .
. c c c c c b b .
+ . . . . . . . +
"""

# An inherited city, and a nuisance to undo while the industry that causes it pays the bills.
[[commission]]
id = "mill-town"
name = "The mill town"
chapter = 1
brief = """
The mills made this town rich and turned its river brown. Clean it up and bring people back to the banks, though it
is the mills that pay."""
money = 10
turns = 20
markers = { power = 3, water = 2, garbage = 2, employment = -1, pollution = 6, happiness = 1 }
exchange = ["parks"]
goal = [{ count = "track", track = "pollution", max = 1 }, { count = "on_the_shore", of = ["residential"], min = 5 }]
second_star = [{ count = "tiles", of = ["industrial"], min = 6 }]
third_star = [{ count = "score", min = 12 }]

[[commission.land]]
name = "Millrace"
face = """
+ . . . . . . . . +
. a a a a b b b b .
. a a a a b b b b .
. a a a a b b b b .
. ~ ~ a a b b ~ ~ .
. c ~ ~ ~ ~ ~ ~ d .
. c c c ~ ~ d d d .
. c c c c d d d d .
. c c c c d d d d .
+ . . . . . . . . +
"""
city = """
r r . . . . c c
r . . . . . . .
. . m m m m . .
~ ~ m m m m ~ ~
. ~ ~ ~ ~ ~ ~ .
. m m ~ ~ . . .
. m . . . . . .
e e . . . . . .
"""
tiles = { c = "commercial", e = "power", m = "industrial", r = "residential" }

[[commission.land]]
name = "Water Meadows"
x = 1
cost = 4
face = """
+ . . . . . . . . +
# a a a a a b b b .
# a a a a a b b b .
# a a a a ~ ~ ~ ~ .
. ~ ~ ~ ~ ~ c c c .
. d d d c c c c c .
. d d d d c c c c .
. d d d d c c c c .
. d d d d c c c c .
+ . . . . . . . . +
"""

# Utilities: a district takes only one, so more supply needs more land.
[[commission]]
id = "boomtown"
name = "The thirsty boomtown"
chapter = 1
brief = """
Silver was found in the hills, and the town grew faster than its wells. More people are on their way, so find them
homes and water."""
money = 12
turns = 24
markers = { power = 3, water = -4, garbage = 3, happiness = 4, employment = -2, crime = 1 }
exchange = ["water"]
goal = [{ count = "tiles", of = ["residential"], min = 12 }, { count = "track", track = "water", min = 1 }]
second_star = [{ count = "track", track = "power", min = 0 }, { count = "track", track = "garbage", min = 0 }]
third_star = [{ count = "track", track = "happiness", min = 14 }]

[[commission.land]]
name = "Silver Gulch"
face = """
+ . . . . . . . +
. a a a a b b b .
. a a a a b b b .
. a a a a b b b .
. a a c c b b b .
. c c c c c c c .
. c c c c c c c .
. ~ ~ c c c c c .
+ . . . . . . . +
"""
city = """
r r h . e e .
r . h . . . r
. . . . . . r
c c . . . r r
. . . i i . .
h h . i . . g
~ ~ . . . . g
"""
tiles = { c = "commercial", e = "power", g = "garbage", h = "residential", i = "industrial", r = "residential" }

[[commission.land]]
name = "Dry Wells"
x = 1
cost = 4
face = """
+ . . . . . . . +
# a a a b b b b .
# a a a b b b b .
# a a a ~ b b b .
# a a a a b b b .
# c c c c d d d .
# c c c c d d d .
# c c c c d d d .
+ . . . . . . . +
"""

[[commission.land]]
name = "Mesa"
y = 1
cost = 5
face = """
+ . . # # # # # +
. ~ ~ a a a a a .
. ~ a a a a a a .
. b b b b a a a .
. b b b b a a a .
. b b b b c c c .
. b b b c c c c .
. b b b c c c c .
+ . . . . . . . +
"""

# Space: the small tiles run out, and every gap is lost land.
[[commission]]
id = "island"
name = "An island with no room"
chapter = 1
brief = """
Everyone wants to live on the island, and there will never be more of it. Make every cell count, and still leave a
place worth living in."""
money = 10
turns = 22
goal = [
    { count = "tiles", of = ["residential", "commercial", "industrial"], min = 12 },
    { count = "track", track = "happiness", min = 5 },
]
second_star = [{ count = "free_cells", max = 1 }]
third_star = [{ count = "different_services", min = 6 }]

[[commission.land]]
name = "Gull Island"
face = """
+ . . . . . . . . . +
. ~ ~ a a a a ~ ~ ~ .
. ~ a a a a a b ~ ~ .
. ~ a a a a b b b ~ .
. a a a ~ b b b b b .
. c c ~ ~ b b b b b .
. c c c ~ ~ b b b ~ .
. c c c c c ~ ~ ~ ~ .
. ~ c c c c ~ d d ~ .
. ~ ~ c c ~ ~ d d d .
+ . . . . . . . . . +
"""
city = """
~ ~ . . . . ~ ~ ~
~ . . . . . . ~ ~
~ . . . . . . . ~
. . . ~ . . . . .
. . ~ ~ . . . . .
. . . ~ ~ . . . ~
. . . . . ~ ~ ~ ~
~ . . . . ~ . . ~
~ ~ . . ~ ~ . . t
"""
tiles = { t = "transport" }

# Unique buildings: each wants much room, and helps from then on.
[[commission]]
id = "landmarks"
name = "Something to look at"
chapter = 2
brief = """
The railway has come, but nobody gets off the train. Give the town landmarks, and build them early enough to be of
use."""
money = 10
turns = 24
specials = ["unique"]
markers = { power = 2, water = 1, happiness = 2 }
exchange = ["grand-library", "exhibition-hall", "opera-house"]
goal = [{ count = "tiles", of = ["unique"], min = 3 }, { count = "score", min = 20 }]
second_star = [{ count = "tiles", of = ["unique"], min = 5 }]
third_star = [{ count = "score", min = 26 }]

[[commission.land]]
name = "Railway Halt"
face = """
+ . . . . . . . . +
. a a a a a b b b .
. a a a a a b b b .
. a a a a a b b b .
. a a a a b b b b .
. c c c c b b b b .
. c c c c c c ~ ~ .
. c c c c c ~ ~ ~ .
. c c c c c ~ ~ ~ .
+ . . . . . . . . +
"""
city = """
r r . . . . . c
. . . . . . c c
. . . . . . . .
h h . . . . . .
t t . . . . . .
. . . . . . ~ ~
. . . . . ~ ~ ~
. . . . . ~ ~ ~
"""
tiles = { c = "commercial", h = "residential", r = "residential", t = "transport" }

[[commission.land]]
name = "Fairground"
x = 1
cost = 5
face = """
+ . . . . . . . . +
# a a a a a a b b .
# a a a a a a b b .
# a a a a a b b b .
. a a a a a b b b .
. c c c c b b b b .
. ~ c c c c c c c .
. ~ ~ c c c c c c .
. ~ ~ ~ c c c c c .
+ . . . . . . . . +
"""

# Roles, and a race: reaching the goal ends the game, so the other stars must come first.
[[commission]]
id = "empty-coffers"
name = "Empty coffers"
chapter = 2
brief = """
The last council left a fine town hall and a mountain of debt. Take up your offices and fill the treasury, if you
can do it without making everyone miserable."""
money = 3
turns = 28
race = true
specials = ["roles"]
markers = { power = 2, water = 2, garbage = 1, happiness = 2, employment = 2 }
goal = [{ count = "treasury", min = 25 }, { count = "track", track = "happiness", min = 8 }]
second_star = [{ count = "track", track = "happiness", min = 12 }]
third_star = [{ count = "turns", max = 16 }]

[[commission.land]]
name = "Market Square"
face = """
+ . . . . . . . . +
. a a a a b b b b .
. a a a a b b b b .
. a a a a b b b b .
. a a a ~ ~ b b b .
. c c c ~ ~ d d d .
. c c c c d d d d .
. c c c c d d d d .
. c c c c d d d d .
+ . . . . . . . . +
"""
city = """
r r . . . . h h
r . h . . . h .
. . h . . . . .
. . . ~ ~ . . .
c . . ~ ~ . . .
c . . . . . . .
. . . . . . i i
e e . . . . . i
"""
tiles = { c = "commercial", e = "power", h = "residential", i = "industrial", r = "residential" }

[[commission.land]]
name = "Toll Road"
x = 1
cost = 4
face = """
+ . . . . . . . . +
# a a a a a a a a .
# a a a a a a a a .
# b b b b a a a a .
# b b b b b c c c .
# b b b b c c c c .
# b b b b c c c c .
# b b b b c c ~ ~ .
# b b b b c ~ ~ ~ .
+ . . . . . . . . +
"""

# Policies: each costs a turn, and those in hand are lost at a milestone.
[[commission]]
id = "election-year"
name = "Election year"
chapter = 2
brief = """
The voters are cross about crime and traffic, and the polls open soon. Show them a council that acts, and a town
that is better for it."""
money = 10
turns = 24
specials = ["roles", "policies"]
markers = { water = 3, happiness = 3, traffic = 3, crime = 3 }
exchange = ["tax-holiday", "spring-clean", "public-works"]
goal = [{ count = "policies", min = 3 }, { count = "score", min = 18 }]
second_star = [{ count = "track", track = "crime", max = 0 }, { count = "track", track = "traffic", max = 0 }]
third_star = [{ count = "policies", min = 5 }, { count = "treasury", min = 5 }]

[[commission.land]]
name = "High Street"
face = """
+ . . . . . . . +
. a a a a b b b .
. a a a a b b b .
. a a a a b b b .
. a a a b b b b .
. c c c c c c c .
. c c c c c c c .
. c c c c c c c .
+ . . . . . . . +
"""
city = """
r r . . . c c
r . . . . . c
. . h . . . .
. h h . . . .
. . . . . . .
s s . . . . .
. . . . . w w
"""
tiles = { c = "commercial", h = "residential", r = "residential", s = "commercial", w = "water" }

[[commission.land]]
name = "The Crescent"
x = 1
cost = 4
face = """
+ . . . . . . . +
# a a a a a a a .
# a a a a a a a .
# a a ~ ~ ~ a a .
# b b ~ ~ c c c .
. b b b c c c c .
. b b b c c c c .
. b b b c c c c .
+ . . . . . . . +
"""

# News: it lasts until other news replaces it, so for once the team goes looking for bad news.
[[commission]]
id = "flood-plain"
name = "The flood plain"
chapter = 2
brief = """
People want to live by the water, but a flood warning has closed every shore. It stays until other news pushes it
off the front page, and all news is bad."""
money = 12
specials = ["roles", "news"]
news = "flood-warning"
goal = [{ count = "on_the_shore", of = ["residential"], min = 8 }, { count = "score", min = 34 }]
second_star = [{ count = "on_the_shore", of = ["commercial"], min = 6 }]
third_star = [{ count = "score", min = 46 }]

[[commission.land]]
name = "The Levels"
cost = 2
face = """
+ . . . . . . . . +
. a a a a a b b b .
. a a a a a b b b .
. a a a a a b b b .
. a a a a a b b b .
. c c c c c ~ ~ ~ .
. c c c c ~ ~ d d .
. c c c c ~ d d d .
. c c c c ~ d d d .
+ # # # # . . . . +
"""

[[commission.land]]
name = "Oxbow"
x = 1
cost = 3
face = """
+ . . . . . . . . +
. a a a a a b b b .
. a a a a a b b b .
. a a ~ ~ ~ ~ b b .
. a a ~ c c ~ b b .
. ~ ~ ~ c c ~ ~ ~ .
. d d c c c c c c .
. d d d c c c c c .
. d d d c c c c c .
+ . . . . . . . . +
"""

[[commission.land]]
name = "Reed Beds"
y = 1
cost = 4
face = """
+ . . . . . . . . +
. a a a a ~ b b b .
. a a a a ~ b b b .
. a a a ~ ~ b b b .
. a a a ~ b b b b .
. c c ~ ~ b b b b .
. c c ~ d d d d d .
. c c ~ d d d d d .
. c c ~ d d d d d .
+ . . . . . . . . +
"""

# Promises and palaces: every palace brings another promise, and they must all fit one city.
[[commission]]
id = "promises"
name = "A duke’s promises"
chapter = 3
brief = """
The duke lays the first stone of every palace with a speech, and every speech holds a promise. Choose the ones that
a single city can keep."""
money = 12
specials = ["roles"]
modules = ["promises", "palaces"]
goal = [{ count = "promises_kept", min = 3 }, { count = "score", min = 46 }]
second_star = [{ count = "big_tiles", sort = "palace", min = 3 }, { count = "promises_kept", min = 4 }]
third_star = [{ count = "score", min = 64 }]

[[commission.land]]
name = "Ducal Park"
cost = 2
face = """
+ . . . . . . . . +
. a a a a b b b b #
. a a a a b b b b #
. a a a a b b b b #
. a a a ~ ~ b b b #
. a a a ~ ~ b b b #
. c c c c d d d d .
. c c c c d d d d .
. c c c c d d d d .
+ . . . . . . . . +
"""

[[commission.land]]
name = "Grand Avenue"
x = 1
cost = 5
face = """
+ . . . . . . . . +
. a a a a a a a a .
. a a a a a a a a .
. a a a a a a a a .
. b b b b c c c c .
. b b b b c c c c .
. b b b b c c c c .
. b b b b c c ~ ~ .
. b b b b c ~ ~ ~ .
+ . . . . . . . . +
"""

[[commission.land]]
name = "Swan Lake"
y = 1
cost = 5
face = """
+ . . . . # # # # +
. a a a a a b b b .
. a a a a a b b b .
. a a a a b b b b .
. a a ~ ~ ~ b b b .
. ~ ~ ~ ~ ~ c c c .
. ~ ~ ~ c c c c c .
. ~ ~ c c c c c c .
. ~ ~ c c c c c c .
+ . . . . . . . . +
"""

# Leisure: its buildings need homes, shops and a park around one cell, and earn only when staffed.
[[commission]]
id = "seaside"
name = "A week at the seaside"
chapter = 3
brief = """
The fish have gone, so the harbour must live on visitors. Give them somewhere to swim and something to watch, well
away from the old cannery."""
money = 9
turns = 28
modules = ["leisure"]
markers = { power = 1, water = 1, happiness = 2, employment = 2, pollution = 1 }
goal = [{ count = "big_tiles", sort = "leisure", min = 2 }, { count = "votes", min = 30 }]
second_star = [{ count = "big_tiles", sort = "leisure", min = 3 }, { count = "votes", min = 35 }]
third_star = [
    { count = "on_the_shore", of = ["commercial"], min = 4 },
    { count = "track", track = "pollution", max = 2 },
]

[[commission.land]]
name = "Fish Quay"
face = """
+ . . . . . . . +
. a a a a b b b .
. a a a a b b b .
. a a a a b b b .
. a a a b b b b .
. c c c b b b b .
. c c c c ~ ~ ~ .
. c c c ~ ~ ~ ~ .
+ . . . . . . . +
"""
city = """
r r . . . . .
r . . . . . .
. . . . . . .
. . . . . . c
i i . . . . c
i i . . ~ ~ ~
. . . ~ ~ ~ ~
"""
tiles = { c = "commercial", i = "industrial", r = "residential" }

[[commission.land]]
name = "The Promenade"
x = 1
cost = 4
face = """
+ . . . . . . . +
. a a a b b b b .
. a a a b b b b .
. a a a b b b b .
. a a a a b b b .
. a a a ~ ~ b b .
. ~ ~ ~ ~ ~ ~ b .
. ~ ~ ~ ~ ~ ~ ~ .
+ . . . . . . . +
"""

[[commission.land]]
name = "The Dunes"
x = 2
cost = 4
face = """
+ . . . . . . . +
# a a a a a a a .
# a a a a a a a .
. b b b b a a ~ .
. b b b b b ~ ~ .
. b b b b b ~ ~ .
. b b b ~ ~ ~ ~ .
. ~ ~ ~ ~ ~ ~ ~ .
+ . . . . . . . +
"""

# Gardens and the tram: parks take the land that homes want.
[[commission]]
id = "garden-city"
name = "The garden city"
chapter = 3
brief = """
The old town chokes on its own traffic, and a reformer has drawn a greener one. Lay out her gardens, and leave
enough room for people."""
money = 12
turns = 28
modules = ["gardens"]
markers = { power = 1, water = 2, garbage = 1, happiness = 2, traffic = 5, pollution = 3 }
goal = [{ count = "gardens", min = 3 }, { count = "track", track = "traffic", max = 2 }]
second_star = [{ count = "big_tiles", sort = "statue", min = 1 }, { count = "big_tiles", sort = "tram", min = 1 }]
third_star = [{ count = "tiles", of = ["residential"], min = 11 }]

[[commission.land]]
name = "Smoke Street"
face = """
+ . . . . . . . . +
. a a a a b b b b .
. a a a a b b b b .
. a a a a b b b b .
. a a a a b b b b .
. c c c c c b b b .
. c c c c c c c c .
. c c c c c c c c .
. ~ ~ ~ c c c c c .
+ . . . . . . . . +
"""
city = """
r r h . . . c c
r . h . . . . .
. . . . . . i i
. . . . . . . i
. . . . . . . .
p p . . . . . .
p p . . . . h h
~ ~ ~ . . . . h
"""
tiles = { c = "commercial", h = "residential", i = "industrial", p = "parks", r = "residential" }

[[commission.land]]
name = "The Orchards"
x = 1
cost = 5
face = """
+ . . . . . . . . +
# a a a a a b b b .
# a a a a a b b b .
# a a a a a b b b .
# a a a ~ ~ b b b .
# c c c ~ b b b b .
. c c c c d d d d .
. c c c c d d d d .
. c c c c d d d d .
+ . . . . . . . . +
"""

# No waste: a zone without its reward is a fault, and too many end the game.
[[commission]]
id = "model-town"
name = "The model town"
chapter = 3
brief = """
A jury of architects will watch every move, and it forgives very little. Build no zone before its place is ready,
even if that means paying to wait."""
money = 12
specials = ["unique", "roles", "policies"]
goal = [{ count = "missed_rewards", max = 1 }, { count = "score", min = 42 }]
second_star = [{ count = "missed_rewards", max = 0 }, { count = "stage_three", min = 7 }]
third_star = [{ count = "score", min = 55 }]

[[commission.land]]
name = "The Grid"
cost = 2
face = """
+ . . . . . . . +
. a a a a b b b .
. a a a a b b b .
. a a a a b b b .
. a a a a b b b .
. c c c c c b b .
. c c c c c c c .
. c c c c c c c .
+ # # # # # # # +
"""

[[commission.land]]
name = "Canal Walk"
x = 1
cost = 5
face = """
+ . . . . . . . +
. a a a a ~ b b .
. a a a a ~ b b .
. a a a a ~ b b .
. a a a a ~ b b .
# c c c c b b b .
# c c c c b b b .
# c c c c b b b .
+ . . . . . . . +
"""

[[commission.land]]
name = "The Circus"
y = 1
cost = 5
face = """
+ . . . . . . . +
. a a a a a a a .
. a a a a a a a .
. a a a ~ b b b .
. c c c ~ b b b .
. c c c c b b b .
. c c c c b b b .
. c c c c b b b .
+ . . . . . . . +
"""

# Recycling: the plant takes back only this milestone''s pollution, and rests at the next.
[[commission]]
id = "furnaces"
name = "Furnaces and fresh air"
chapter = 4
brief = """
The capital needs steel, and will not breathe the smoke. Fill the valley with works, and time them so that the
recycling plant can keep up."""
money = 9
specials = ["roles"]
modules = ["recycling"]
markers = { power = 3, water = 1, happiness = 2, pollution = 2 }
goal = [
    { count = "tiles", of = ["industrial"], min = 10 },
    { count = "track", track = "pollution", max = 1 },
    { count = "big_tiles", sort = "recycling", min = 1 },
]
second_star = [{ count = "score", min = 58 }]
third_star = [{ count = "track", track = "traffic", max = 1 }]

[[commission.land]]
name = "Slag Valley"
face = """
+ . . . . . . . . +
. a a a a b b b b .
. a a a a b b b b .
. a a a a b b b b .
. a a a ~ b b b b .
. c c c ~ ~ d d d .
. c c c c ~ d d d .
. c c c c ~ d d d .
. c c c c ~ d d d .
+ . . . . . . . . +
"""
city = """
r r h . . . i i
r . h . . . . i
. . . . . . . .
. . . ~ . . m m
c c . ~ ~ . . .
. . . . ~ . . .
h h . . ~ . . .
. . . . ~ . e e
"""
tiles = { c = "commercial", e = "power", h = "residential", i = "industrial", m = "industrial", r = "residential" }

[[commission.land]]
name = "Coal Wharf"
x = 1
cost = 5
face = """
+ . . . . . . . . +
# a a a a a b b b .
# a a a a a b b b .
# a a a a a b b b .
. c c c a a b b b .
. c c c c c c ~ ~ .
. c c c c c ~ ~ ~ .
. c c c c c ~ ~ ~ .
. c c c c c c ~ ~ .
+ . . . . . . . . +
"""

[[commission.land]]
name = "Quarry Hill"
y = 1
cost = 5
face = """
+ # # # # . # # # +
. a a a a ~ b b b .
. a a a a ~ b b b .
. a a a a b b b b .
. a a a a b b b b .
. c c c c d d d d .
. c c c c d d d d .
. c c c c d d d d .
. c c c c d d d d .
+ . . . . . . . . +
"""

# The airport: it needs industry beside it, and its noise keeps homes and shops away.
[[commission]]
id = "airport"
name = "Cleared for landing"
chapter = 4
brief = """
The capital has no airport, and the only flat land lies between the suburbs. Keep a field clear for the runway, and
keep homes and shops out of earshot."""
money = 8
turns = 28
specials = ["roles"]
modules = ["airport"]
markers = { water = 3, happiness = 3, employment = 2 }
goal = [{ count = "big_tiles", sort = "airport", min = 1 }, { count = "noise", max = 0 }, { count = "score", min = 27 }]
second_star = [{ count = "treasury", min = 10 }]
third_star = [{ count = "score", min = 36 }]

[[commission.land]]
name = "The Suburbs"
face = """
+ . . . . . . . . +
. a a a a b b b b .
. a a a a b b b b .
. a a a a b b b b .
. a a a a b b b b .
. c c c c b b b b .
. c c c c c c c c .
. ~ ~ c c c c c c .
. ~ ~ ~ c c c c c .
+ . . . . . . . . +
"""
city = """
r r . . . . h h
r . h . . . . h
. . h . . . . .
. . . . . . . .
c c . . . . . .
. . . . . . r r
~ ~ . . . . . r
~ ~ ~ . . . w w
"""
tiles = { c = "commercial", h = "residential", r = "residential", w = "water" }

[[commission.land]]
name = "Windsock Field"
x = 1
cost = 6
face = """
+ . . . . . . . . +
# a a a b b b b b .
# a a a b b b b b .
# a a a b b b b b .
# a a a b b b b b .
# a a a c c c c c .
. d d d c c c c c .
. d d d c c c ~ ~ .
. d d d c c ~ ~ ~ .
+ . . . . . . . . +
"""

# The expansion victory: five amenities around one large site, before time runs out.
[[commission]]
id = "embassy"
name = "A house for the ambassador"
chapter = 4
brief = """
An ambassador is on her way, and expects every comfort at her door. Gather five amenities around one large site, and
build her residence before she lands."""
money = 10
turns = 26
specials = ["roles", "policies"]
modules = ["residence", "expansion_victory"]
markers = { power = 1, water = 1, happiness = 2 }
goal = [{ count = "big_tiles", sort = "residence", min = 1 }]
second_star = [{ count = "track", track = "happiness", min = 14 }]
third_star = [{ count = "turns", max = 20 }]

[[commission.land]]
name = "Consuls’ Row"
face = """
+ . . . . . . . +
. a a a a b b b .
. a a a a b b b .
. a a a a b b b .
. a a a a b b b .
. a a a a c b b .
. c c c c c ~ ~ .
. c c c c ~ ~ ~ .
+ . . . . . . . +
"""
city = """
r r . . . c c
r . . . . . c
. . . . . . .
. . . . . . .
. . p p . . .
. . . . . ~ ~
i i . . ~ ~ ~
"""
tiles = { c = "commercial", i = "industrial", p = "parks", r = "residential" }

[[commission.land]]
name = "Belvedere"
x = 1
cost = 6
face = """
+ . . . . . . . +
# a a a a a b b .
# a a a a a b b .
# a a a a a b b .
# a a a a a b b .
# a a a a b b b .
. ~ ~ c c c c c .
. ~ ~ ~ c c c c .
+ . . . . . . . +
"""

# Everything at once, on four boards.
[[commission]]
id = "capital"
name = "A seat of government"
chapter = 4
brief = """
The nation has chosen your city as its capital, and everyone is watching. Give it a grand residence, a landmark or
two, and a skyline to remember."""
money = 12
specials = ["unique", "roles", "policies", "news"]
modules = ["residence"]
goal = [{ count = "big_tiles", sort = "residence", min = 1 }, { count = "score", min = 62 }]
second_star = [{ count = "tiles", of = ["unique"], min = 4 }]
third_star = [{ count = "score", min = 80 }]

[[commission.land]]
name = "The Citadel"
cost = 2
face = """
+ . . . . . . . . +
. a a a a b b b b #
. a a a a b b b b #
. a a a a b b b b #
. a a a b b b b b #
. c c c c c c ~ ~ .
. c c c c c c ~ ~ .
. c c c c c ~ ~ ~ .
. c c c c c ~ ~ ~ .
+ . . . . . . . . +
"""

[[commission.land]]
name = "Parliament Hill"
x = 1
cost = 5
face = """
+ . . . . . . . . +
. a a a a a b b b .
. a a a a a b b b .
. a a a a a b b b .
. a a a c c b b b .
. ~ c c c c b b b .
. ~ ~ c c c d d d .
. ~ ~ ~ c c d d d .
. ~ ~ ~ c c d d d .
+ . . . # # # # # +
"""

[[commission.land]]
name = "South Bank"
y = 1
cost = 5
face = """
+ # # # # # . . . +
. a a a a a ~ ~ ~ .
. a a a a a ~ ~ ~ .
. a a a a a b ~ ~ .
. c c c b b b b b .
. c c c b b b b b .
. c c c b b b b b .
. c c c d d d d d .
. c c c d d d d d .
+ . . . . . . . . +
"""

[[commission.land]]
name = "The Docks"
x = 1
y = 1
cost = 6
face = """
+ . . . . . . . . +
. ~ ~ ~ a a a a a .
. ~ ~ a a a a a a .
. ~ ~ a a a a a a .
# b b b b b ~ ~ ~ .
# b b b b b b ~ ~ .
# b b b c c c c c .
. b b c c c c c c .
. b b c c c c c c .
+ . . . . . . . . +
"""
');
CREATE TABLE screen_link (
	"key" VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	PRIMARY KEY ("key"), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
INSERT INTO "screen_link" VALUES('qwxzxknmwqbd','lga3cqpbcoflfnrzm3kzbvne34');
INSERT INTO "screen_link" VALUES('kptbjpzzhcnz','szrnq4cmo5fhxam6ipa6e4u2hl');
CREATE TABLE seat (
	id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	host BOOLEAN NOT NULL, 
	secret_hash VARCHAR, 
	bot BOOLEAN NOT NULL, 
	changed_hands_at FLOAT, 
	follows VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
INSERT INTO "seat" VALUES('2ajgbxi4xf7u3kkirwjvqaphbp','lga3cqpbcoflfnrzm3kzbvne34',0,'Ann',1,NULL,0,NULL,'hnnwdue4bypdxajngd5bg64ydu');
INSERT INTO "seat" VALUES('qhqn7seyaw4eoq43k75alrx2n6','lga3cqpbcoflfnrzm3kzbvne34',1,'Bob',0,NULL,0,NULL,'bzhmr2rgw3ouuf2wh57i6m5rsp');
INSERT INTO "seat" VALUES('hnnwdue4bypdxajngd5bg64ydu','a4txst6cmzwl2hsly3lg3fpaw2',0,'Ann',1,NULL,0,NULL,NULL);
INSERT INTO "seat" VALUES('bzhmr2rgw3ouuf2wh57i6m5rsp','a4txst6cmzwl2hsly3lg3fpaw2',1,'Bob',0,NULL,0,NULL,NULL);
INSERT INTO "seat" VALUES('ga7r2hzuyow7sr45ufka3taai7','szrnq4cmo5fhxam6ipa6e4u2hl',0,'Cy',1,NULL,0,NULL,NULL);
INSERT INTO "seat" VALUES('do3kdqj2b5puktcpdqwwopkfhw','qkxll3d2fgvg2tqda6gh37witc',0,'Ann',1,'744276d8d1f3f2ad1e1795b0c7342defa61f2fe1ab6c750643797237caaaad63',0,NULL,NULL);
INSERT INTO "seat" VALUES('wzghstnnlqgqrrt4t27bl2chxv','lshthpjhlxl3wnrlesm5a6qs2q',0,'Ann',1,'be682c1c4178e726facbf71baf98236c5dae2be0d5f4cbb7f0f8118d2aee8d6d',0,NULL,NULL);
CREATE TABLE seat_grant (
	seat_id VARCHAR NOT NULL, 
	device VARCHAR NOT NULL, 
	PRIMARY KEY (seat_id, device), 
	FOREIGN KEY(seat_id) REFERENCES seat (id) ON DELETE CASCADE
);
INSERT INTO "seat_grant" VALUES('2ajgbxi4xf7u3kkirwjvqaphbp','a06c8e88d34b5c6f12be38787bd62c0168dbdf5af949ba29d917dbd6c9089e17');
INSERT INTO "seat_grant" VALUES('qhqn7seyaw4eoq43k75alrx2n6','cc59717ca566a15955845e7173617d9c7b60b2d582ec2ffa8f39a038aafec83c');
INSERT INTO "seat_grant" VALUES('hnnwdue4bypdxajngd5bg64ydu','a06c8e88d34b5c6f12be38787bd62c0168dbdf5af949ba29d917dbd6c9089e17');
INSERT INTO "seat_grant" VALUES('bzhmr2rgw3ouuf2wh57i6m5rsp','cc59717ca566a15955845e7173617d9c7b60b2d582ec2ffa8f39a038aafec83c');
INSERT INTO "seat_grant" VALUES('ga7r2hzuyow7sr45ufka3taai7','810745689ab5e92bbd544938079c388ee09da69a0ee5f297074e533ab49d43fc');
CREATE UNIQUE INDEX ix_game_challenge ON game (challenge);
CREATE INDEX ix_game_pack_hash ON game (pack_hash);
CREATE INDEX ix_game_started_at ON game (started_at);
CREATE UNIQUE INDEX ix_game_invite ON game (invite);
CREATE INDEX ix_kept_pack_pack_hash ON kept_pack (pack_hash);
CREATE UNIQUE INDEX ix_screen_link_game_id ON screen_link (game_id);
CREATE INDEX ix_seat_game_id ON seat (game_id);
CREATE UNIQUE INDEX ix_seat_secret_hash ON seat (secret_hash);
CREATE INDEX ix_log_helped ON log (game_id) WHERE (deed = 'rewind' OR why IS NOT NULL);
CREATE INDEX ix_seat_grant_device ON seat_grant (device);
COMMIT;
