BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE game (
	id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	scenario VARCHAR NOT NULL, 
	money INTEGER NOT NULL, 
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
	reason VARCHAR, hints_allowed BOOLEAN DEFAULT 1 NOT NULL, hints_used INTEGER DEFAULT 0 NOT NULL, bots_paused BOOLEAN DEFAULT 0 NOT NULL, specials VARCHAR, layout VARCHAR, mild_news BOOLEAN DEFAULT 0 NOT NULL, modules VARCHAR DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(pack_hash) REFERENCES pack (hash)
);
INSERT INTO "game" VALUES('3ymvkd2mirlmnlqizxzro7eu3p','Cloverwick','1',10,'won-2',1,1,'79e08d95d0004c512fad61924b56c1f6e7787523708395603e640e4d51950bad',NULL,'mul2v7mcrxui2xpb7ejpxzewfj',0,1.79819526488471341128e+09,1.7981952649359397888e+09,NULL,69,'heavenly','finished',1,0,0,NULL,NULL,0,'["leisure","airport"]');
INSERT INTO "game" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf','Larkgate','5',10,'won-1',1,1,'79e08d95d0004c512fad61924b56c1f6e7787523708395603e640e4d51950bad',NULL,'qfefsvataebkf7p7milu6o4ahs',0,1.7981952685009429455e+09,1.79819526995544958112e+09,NULL,NULL,NULL,NULL,1,1,0,NULL,'[{"board":"C","x":0,"y":0,"turns":3},{"board":"F","x":-1,"y":0,"turns":1},{"board":"D","x":-1,"y":1,"turns":1},{"board":"A","x":0,"y":1,"turns":2}]',1,'[]');
INSERT INTO "game" VALUES('3he63jaepl3sfjncet4smske2f','Willowstead','free',12,'won-0',1,1,'79e08d95d0004c512fad61924b56c1f6e7787523708395603e640e4d51950bad',NULL,'mcdf5pj3ospmmucylofp7wyinu',0,1.79819527170323777195e+09,NULL,NULL,NULL,NULL,NULL,1,0,0,'["roles","news"]','[{"board":"A","x":0,"y":0,"turns":3},{"board":"B","x":1,"y":0,"turns":2},{"board":"D","x":0,"y":-1,"turns":0}]',0,'[]');
CREATE TABLE log (
	game_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	parent INTEGER NOT NULL, 
	deed VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	by_seat INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	move VARCHAR, 
	at FLOAT NOT NULL, why VARCHAR, 
	PRIMARY KEY (game_id, version), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',1,0,'move',0,0,1,'{"option":"every-service","type":"choose"}',1.79819526494658207893e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',2,1,'move',0,0,1,'{"board":"A","type":"develop"}',1.7981952649522087574e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',3,2,'move',0,0,1,'{"tile":"city-hall","cells":[[7,0]],"type":"big_tile"}',1.79819526495710253714e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',4,3,'move',0,0,1,'{"tile":"bank","cells":[[6,1],[7,1],[6,2],[7,2]],"type":"big_tile"}',1.79819526497473549837e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',5,4,'move',0,0,1,'{"card":"corner-shop","cells":[[0,3],[1,3]],"type":"build"}',1.79819526504835319521e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',6,5,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526505476212502e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',7,6,'move',0,0,1,'{"card":"village-school","cells":[[5,6],[6,6]],"type":"build"}',1.79819526507076525687e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',8,7,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526507709217069e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',9,8,'move',0,0,1,'{"card":"starter-homes","cells":[[6,7],[7,7]],"type":"build"}',1.79819526509439778323e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',10,9,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981952651072995663e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',11,10,'move',0,0,1,'{"card":"water-tower","cells":[[2,3],[3,3]],"type":"build"}',1.79819526512344193456e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',12,11,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526512913465494e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',13,12,'move',0,0,1,'{"card":"supermarket","cells":[[3,6],[3,7]],"type":"build"}',1.79819526514542388914e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',14,13,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981952651560451984e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',15,14,'move',0,0,1,'{"card":"wind-power","cells":[[3,4],[3,5]],"type":"build"}',1.79819526517285323144e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',16,15,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526517897677417e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',17,16,'move',0,0,1,'{"card":"print-works","cells":[[4,7],[5,7]],"type":"build"}',1.79819526519532823559e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',18,17,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526520163726801e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',19,18,'move',0,0,1,'{"card":"health-centre","cells":[[1,2],[2,2]],"type":"build"}',1.79819526521896576884e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',20,19,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526522538089747e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',21,20,'move',0,0,1,'{"card":"fire-station","cells":[[1,7],[2,7]],"type":"build"}',1.79819526524283766744e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',22,21,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526525412392613e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',23,22,'move',0,0,1,'{"type":"end_milestone"}',1.79819526527096796037e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',24,23,'move',0,0,1,'{"option":"tourist:1 done","type":"choose"}',1.79819526527549672129e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',25,24,'move',0,0,1,'{"board":"B","type":"develop"}',1.79819526527978158e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',26,25,'move',0,0,1,'{"cards":[],"type":"swap"}',1.79819526528692436211e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',27,26,'move',0,0,1,'{"card":"town-park","cells":[[9,6],[10,6],[9,7],[10,7]],"type":"build"}',1.79819526530974745752e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',28,27,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526531742644314e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',29,28,'move',0,0,1,'{"card":"cannery","cells":[[7,4],[7,5],[7,6]],"type":"build"}',1.79819526534165358543e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',30,29,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526534745717048e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',31,30,'move',0,0,1,'{"card":"luxury-mall","cells":[[0,4],[1,4],[2,4],[0,5],[1,5],[2,5]],"type":"build"}',1.79819526537013816831e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',32,31,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526537602210041e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',33,32,'move',0,0,1,'{"card":"garden-centre","cells":[[8,5],[8,6],[8,7]],"type":"build"}',1.79819526539878582951e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',34,33,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526540440106391e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',35,34,'move',0,0,1,'{"card":"tram-depot","cells":[[13,0],[14,0],[15,0]],"type":"build"}',1.7981952654241936207e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',36,35,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526542960667612e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',37,36,'move',0,0,1,'{"card":"freight-yard","cells":[[13,1],[14,1],[13,2]],"type":"build"}',1.79819526545364022254e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',38,37,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526545897507663e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',39,38,'move',0,0,1,'{"card":"high-school","cells":[[14,5],[15,5],[15,6]],"type":"build"}',1.7981952654747908115e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',40,39,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526548507690423e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',41,40,'move',0,0,1,'{"card":"garden-flats","cells":[[5,0],[6,0]],"type":"build"}',1.79819526550443387026e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',42,41,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526551034331324e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',43,42,'move',0,0,1,'{"card":"courtyard-flats","cells":[[5,1],[5,2]],"type":"build"}',1.79819526553177452083e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',44,43,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526554123210911e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',45,44,'move',0,0,1,'{"card":"grand-library","cells":[[8,0],[9,0],[10,0],[8,1],[9,1],[8,2]],"type":"build"}',1.79819526556012177463e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',46,45,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526556581783293e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',47,46,'move',0,0,1,'{"tile":"green-plot","cells":[[14,4],[15,4]],"type":"big_tile"}',1.79819526558361721035e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',48,47,'move',0,0,1,'{"card":"central-station","cells":[[9,2],[10,2],[8,3],[9,3],[10,3],[11,3]],"type":"build"}',1.79819526560912895207e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',49,48,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981952656161589622e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',50,49,'move',0,0,1,'{"card":"incinerator","cells":[[13,7],[14,7],[15,7]],"type":"build"}',1.79819526563871431345e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',51,50,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526564980483054e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',52,51,'move',0,0,1,'{"card":"lofts","cells":[[3,0],[4,0],[4,1]],"type":"build"}',1.79819526566854763025e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',53,52,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526567436313631e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',54,53,'move',0,0,1,'{"card":"retirement-village","cells":[[2,1],[3,1],[3,2]],"type":"build"}',1.79819526569882225984e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',55,54,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526570949435231e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',56,55,'move',0,0,1,'{"card":"hotel","cells":[[11,4],[12,4],[11,5]],"type":"build"}',1.79819526573426103589e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',57,56,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526574192476275e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',58,57,'move',0,0,1,'{"card":"family-homes","cells":[[5,3],[6,3],[7,3]],"type":"build"}',1.79819526577022433281e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',59,58,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526578375434881e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',60,59,'move',0,0,1,'{"type":"end_milestone"}',1.79819526581413221362e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',61,60,'move',0,0,1,'{"option":"tourist:1 done","type":"choose"}',1.79819526582513427737e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',62,61,'move',0,0,1,'{"board":"D","type":"develop"}',1.79819526583242249489e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',63,62,'move',0,0,1,'{"cards":[],"type":"swap"}',1.79819526584527111055e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',64,63,'move',0,0,1,'{"card":"nightclub","cells":[[21,4],[22,4],[23,4]],"type":"build"}',1.79819526588043189052e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',65,64,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526589092874534e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',66,65,'move',0,0,1,'{"card":"pumping-station","cells":[[20,5],[21,5],[20,6]],"type":"build"}',1.79819526592372703555e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',67,66,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526593566489216e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',68,67,'move',0,0,1,'{"card":"police-station","cells":[[13,6],[14,6]],"type":"build"}',1.79819526596959328654e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',69,68,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526597708153727e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',70,69,'move',0,0,1,'{"card":"villas","cells":[[14,2],[14,3],[15,3]],"type":"build"}',1.79819526601477813719e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',71,70,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526602278661727e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',72,71,'move',0,0,1,'{"card":"commuter-flats","cells":[[15,1],[15,2],[16,2]],"type":"build"}',1.79819526605592274661e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',73,72,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819526606664466857e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',74,73,'move',0,0,1,'{"card":"town-houses","cells":[[21,3],[22,3],[23,3]],"type":"build"}',1.79819526610207819933e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',75,74,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526611064982408e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',76,75,'move',0,0,1,'{"card":"steel-mill","cells":[[16,0],[17,0],[16,1]],"type":"build"}',1.79819526614093446728e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',77,76,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526614788055421e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',78,77,'move',0,0,1,'{"card":"fusion-plant","cells":[[16,3],[17,3],[18,3],[17,4],[18,4],[19,4]],"type":"build"}',1.79819526618365669243e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',79,78,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526619151425364e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',80,79,'move',0,0,1,'{"card":"student-halls","cells":[[8,4],[9,4],[10,4]],"type":"build"}',1.79819526622319793697e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',81,80,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526623468232159e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',82,81,'move',0,0,1,'{"card":"zoo","cells":[[18,0],[17,1],[18,1],[17,2],[18,2],[19,2]],"type":"build"}',1.7981952662718427181e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',83,82,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526628032517437e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',84,83,'move',0,0,1,'{"tile":"pool","cells":[[10,5]],"type":"big_tile"}',1.79819526630830812453e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',85,84,'move',0,0,1,'{"card":"exhibition-hall","cells":[[19,0],[20,0],[19,1],[20,1],[20,2],[21,2]],"type":"build"}',1.79819526633907961852e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',86,85,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526635093188291e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',87,86,'move',0,0,1,'{"card":"office-tower","cells":[[21,0],[22,0],[21,1]],"type":"build"}',1.79819526637994170185e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',88,87,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526638750076296e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',89,88,'move',0,0,1,'{"card":"metro-station","cells":[[20,7],[21,7],[22,7],[23,7]],"type":"build"}',1.79819526641491174694e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',90,89,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526642645597454e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',91,90,'move',0,0,1,'{"card":"campus-village","cells":[[22,1],[23,1],[22,2],[23,2]],"type":"build"}',1.79819526645844054218e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',92,91,'move',0,0,1,'{"pile":3,"type":"draw"}',1.7981952664664056301e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',93,92,'move',0,0,1,'{"card":"station-quarter","cells":[[18,5],[19,5],[19,6],[19,7]],"type":"build"}',1.7981952664956169128e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',94,93,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526650346088406e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',95,94,'move',0,0,1,'{"card":"workshop","cells":[[21,6],[22,6],[23,6]],"type":"build"}',1.79819526653107595445e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',96,95,'move',0,0,1,'{"pile":3,"type":"draw"}',1.7981952665430407524e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',97,96,'move',0,0,1,'{"tile":"green-plot","cells":[[22,5],[23,5]],"type":"big_tile"}',1.79819526656872987748e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',98,97,'move',0,0,1,'{"tile":"green-plot","cells":[[0,6],[0,7]],"type":"big_tile"}',1.79819526659458231929e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',99,98,'move',0,0,1,'{"type":"end_milestone"}',1.79819526661257505419e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',100,99,'move',0,0,1,'{"option":"citizen:1 tourist:38 done","type":"choose"}',1.79819526661890435222e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',101,100,'move',0,0,1,'{"board":"E","type":"develop"}',1.79819526662458205228e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',102,101,'move',0,0,1,'{"cards":["gas-power-station","waterworks"],"type":"swap"}',1.79819526664028024676e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',103,102,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526665030860902e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',104,103,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526665691518788e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',105,104,'move',0,0,1,'{"card":"food-hall","cells":[[6,11],[7,11],[6,12],[7,12]],"type":"build"}',1.79819526670311880109e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',106,105,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526671503543855e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',107,106,'move',0,0,1,'{"card":"university","cells":[[0,12],[1,12],[2,12],[0,13],[1,13]],"type":"build"}',1.79819526675553154949e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',108,107,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526676601243019e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',109,108,'move',0,0,1,'{"card":"film-studios","cells":[[0,8],[1,8],[2,8],[0,9]],"type":"build"}',1.79819526680156373983e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',110,109,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526680824017528e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',111,110,'move',0,0,1,'{"card":"waste-to-energy-plant","cells":[[0,14],[1,14],[2,14],[0,15],[2,15]],"type":"build"}',1.79819526684572529792e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',112,111,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526685231304173e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',113,112,'move',0,0,1,'{"card":"penthouses","cells":[[6,8],[7,8],[7,9],[7,10]],"type":"build"}',1.79819526688845515247e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',114,113,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526689576864239e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',115,114,'move',0,0,1,'{"card":"botanical-garden","cells":[[5,9],[4,10],[5,10],[6,10],[5,11]],"type":"build"}',1.79819526693234133722e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',116,115,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526694222259523e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',117,116,'move',0,0,1,'{"card":"mansions","cells":[[18,6],[16,7],[17,7],[18,7]],"type":"build"}',1.79819526696722817426e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',118,117,'move',0,0,1,'{"pile":3,"type":"draw"}',1.7981952669741032123e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',119,118,'move',0,0,1,'{"card":"auction-house","cells":[[1,9],[2,9],[1,10],[2,10],[1,11]],"type":"build"}',1.79819526700685620307e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',120,119,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526701415944094e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',121,120,'move',0,0,1,'{"card":"theatre-quarter","cells":[[4,4],[5,4],[6,4],[4,5]],"type":"build"}',1.79819526704112339025e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',122,121,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526704784440991e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',123,122,'move',0,0,1,'{"card":"tower-blocks","cells":[[16,5],[17,5],[16,6],[17,6]],"type":"build"}',1.79819526707502770428e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',124,123,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526708145666126e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',125,124,'move',0,0,1,'{"card":"research-park","cells":[[3,14],[4,14],[3,15],[4,15]],"type":"build"}',1.79819526710843253136e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',126,125,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526711596894266e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',127,126,'move',0,0,1,'{"card":"police-headquarters","cells":[[3,8],[4,8],[5,8],[3,9]],"type":"build"}',1798195267.14035,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',128,127,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819526714769721033e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',129,128,'move',0,0,1,'{"tile":"green-plot","cells":[[2,13],[3,13]],"type":"big_tile"}',1.79819526716932630546e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',130,129,'move',0,0,1,'{"type":"end_milestone"}',1.79819526719074678422e+09,NULL);
INSERT INTO "log" VALUES('3ymvkd2mirlmnlqizxzro7eu3p',131,130,'move',0,0,1,'{"option":"citizen:38 tourist:1 done","type":"choose"}',1.79819526719649529461e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',1,0,'move',0,0,1,'{"option":"shopkeeper","type":"choose"}',1.79819527043629598622e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',2,1,'move',1,1,1,'{"option":"archivist","type":"choose"}',1.79819527044063067434e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',3,2,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527044540262224e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',4,3,'move',0,0,1,'{"board":"A","type":"develop"}',1.79819527044890046119e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',5,4,'move',0,0,1,'{"card":"clinic","cells":[[9,14]],"type":"build"}',1.79819527045924305915e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',6,5,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527046439671521e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',7,6,'move',1,1,1,'{"card":"lodging-house","cells":[[14,12],[15,12]],"type":"build"}',1.79819527047455453867e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',8,7,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527047994327543e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',9,8,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79819527048442506789e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',10,9,'move',0,0,1,'{"card":"farmsteads","cells":[[12,10],[12,11]],"type":"build"}',1.79819527049318432804e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',11,10,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79819527049797058104e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',12,11,'move',1,1,1,'{"card":"corner-shop","cells":[[14,11],[15,11]],"type":"build"}',1.79819527050765943522e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',13,12,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79819527051243591305e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',14,13,'move',0,0,1,'{"card":"bakery","cells":[[13,10],[13,11]],"type":"build"}',1.79819527052137374876e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',15,14,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79819527052603340151e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',16,15,'move',1,1,1,'{"card":"playground","cells":[[9,10],[10,10]],"type":"build"}',1.79819527053542971609e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',17,16,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79819527054451012613e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',18,17,'move',0,0,1,'{"card":"wind-power","cells":[[11,15],[12,15]],"type":"build"}',1.7981952705530223846e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',19,18,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79819527055742287629e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',20,19,'move',1,1,1,'{"card":"water-tower","cells":[[12,8],[12,9]],"type":"build"}',1.79819527056705307961e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',21,20,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79819527057140088081e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',22,21,'move',0,0,1,'{"type":"end_milestone"}',1.79819527057944583887e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',23,22,'move',0,0,1,'{"board":"C","type":"develop"}',1.79819527058319258688e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',24,23,'move',0,0,1,'{"cards":[],"type":"swap"}',1.79819527058886790282e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',25,24,'move',1,1,1,'{"cards":[],"type":"swap"}',1.7981952705938568115e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',26,25,'move',0,0,1,'{"card":"cottages","cells":[[9,15],[10,15]],"type":"build"}',1.79819527060414314266e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',27,26,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527060904431345e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',28,27,'move',1,1,1,'{"card":"terraces","cells":[[13,8],[14,8],[13,9]],"type":"build"}',1.79819527062043857572e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',29,28,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527062552070618e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',30,29,'move',0,0,1,'{"card":"supermarket","cells":[[14,9],[14,10],[15,10]],"type":"build"}',1.79819527063866949076e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',31,30,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527064392638204e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',32,31,'move',1,1,1,'{"card":"village-school","cells":[[10,1],[11,1]],"type":"build"}',1.79819527065685868258e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',33,32,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527066195654872e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',34,33,'move',0,0,1,'{"card":"bus-stop","cells":[[14,3]],"type":"build"}',1.79819527067363190645e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',35,34,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527067847752567e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',36,35,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527068315696723e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',37,36,'move',1,1,1,'{"card":"exhibition-hall","cells":[[14,5],[15,5],[14,6],[15,6],[13,7],[14,7]],"type":"build"}',1.79819527069768118855e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',38,37,'move',1,1,1,'{"pile":2,"type":"draw"}',1.7981952707028672695e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',39,38,'move',0,0,1,'{"card":"freight-yard","cells":[[14,4],[15,4]],"type":"build"}',1.79819527071495175365e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',40,39,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527072134017946e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',41,40,'move',1,1,1,'{"card":"bungalows","cells":[[10,8],[11,8],[10,9],[11,9]],"type":"build"}',1.79819527074128890039e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',42,41,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527074794912333e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',43,42,'move',0,0,1,'{"card":"landfill","cells":[[11,3],[11,4]],"type":"build"}',1.79819527076664924616e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',44,43,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527077846741673e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',45,44,'move',1,1,1,'{"card":"garden-centre","cells":[[8,8],[9,8],[8,9],[9,9]],"type":"build"}',1.79819527079790830617e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',46,45,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527080462694167e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',47,46,'move',0,0,1,'{"type":"end_milestone"}',1.79819527082661914825e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',48,47,'move',0,0,1,'{"board":"D","type":"develop"}',1.79819527083671069139e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',49,48,'move',0,0,1,'{"cards":[],"type":"swap"}',1.79819527084995317458e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',50,49,'move',1,1,1,'{"cards":[],"type":"swap"}',1.79819527085794115062e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',51,50,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527086402201647e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',52,51,'move',0,0,1,'{"card":"starter-homes","cells":[[12,0],[12,1],[12,2]],"type":"build"}',1.79819527088526844981e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',53,52,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981952708921468258e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',54,53,'move',1,1,1,'{"card":"garden-flats","cells":[[0,12],[1,12],[2,12]],"type":"build"}',1.79819527091298794743e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',55,54,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527091967391969e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',56,55,'move',0,0,1,'{"card":"town-park","cells":[[0,10],[1,10],[0,11],[1,11]],"type":"build"}',1.79819527093959951398e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',57,56,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527095050477982e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',58,57,'move',1,1,1,'{"card":"street-market","cells":[[0,8],[1,8],[0,9]],"type":"build"}',1.79819527097155976297e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',59,58,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527097849321366e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',60,59,'move',0,0,1,'{"card":"rationing","type":"policy"}',1.79819527099875760083e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',61,60,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981952710066387653e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',62,61,'move',1,1,1,'{"card":"luxury-mall","cells":[[2,8],[3,8],[4,8],[2,9],[3,9],[4,9]],"type":"build"}',1.7981952710228972435e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',63,62,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527102992081637e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',64,63,'move',0,0,1,'{"card":"town-houses","cells":[[3,13],[3,14],[3,15]],"type":"build"}',1.79819527104949092866e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',65,64,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527105575084689e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',66,65,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981952710618414879e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',67,66,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819527106789898876e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',68,67,'move',1,1,1,'{"card":"public-works","type":"policy"}',1.7981952710916509628e+09,NULL);
INSERT INTO "log" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',69,68,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819527109851503374e+09,NULL);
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
INSERT INTO "message" VALUES('5wnv6lp2f7lfhwcaqi7l6yallf',1,'chat','Ann','Noch einmal?',1.7981952699637138843e+09);
CREATE TABLE pack (
	hash VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "pack" VALUES('79e08d95d0004c512fad61924b56c1f6e7787523708395603e640e4d51950bad','# The standard pack of Skyline Table. Ten cards, marked "known", repeat the figures of examples that the
# game''s publisher has shown, and must not be changed. All other cards, every name, the boards and the tiles are ours.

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
reward = { happiness = 1 }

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
condition = { services = ["education"], zones = { residential = 1 } }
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
condition = { services = ["health"], zones = { residential = 1 } }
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
condition = { services = ["education"] }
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
reward = { money = 7 }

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
cost = 5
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
effects = { happiness = 4 }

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
cost = 6
amenities = 5
effects = { happiness = 4 }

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
CREATE TABLE seat (
	id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	host BOOLEAN NOT NULL, 
	secret_hash VARCHAR, bot BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
INSERT INTO "seat" VALUES('jufimnovz4j5l3edbtzlmiwkdg','3ymvkd2mirlmnlqizxzro7eu3p',0,'Ann',1,NULL,0);
INSERT INTO "seat" VALUES('5vpk3tc5ipaewc3tawbsuhw5n6','5wnv6lp2f7lfhwcaqi7l6yallf',0,'Ann',1,NULL,0);
INSERT INTO "seat" VALUES('nukw3s3ew5m2gpqt4i6q4vkzvv','5wnv6lp2f7lfhwcaqi7l6yallf',1,'Bob',0,NULL,0);
INSERT INTO "seat" VALUES('iv2whe4uzl537udvzyg3rebtft','3he63jaepl3sfjncet4smske2f',0,'Ann',1,NULL,0);
INSERT INTO "seat" VALUES('ybbipkr5h5yrxfmyv7zctgqxy4','3he63jaepl3sfjncet4smske2f',1,'Bob',0,NULL,0);
INSERT INTO "seat" VALUES('cn7wd5omw2e2coni5sw4yecf2c','3he63jaepl3sfjncet4smske2f',2,'Surveyor',0,NULL,1);
CREATE TABLE seat_grant (
	seat_id VARCHAR NOT NULL, 
	device VARCHAR NOT NULL, 
	PRIMARY KEY (seat_id, device), 
	FOREIGN KEY(seat_id) REFERENCES seat (id) ON DELETE CASCADE
);
INSERT INTO "seat_grant" VALUES('jufimnovz4j5l3edbtzlmiwkdg','701cde52e8e06e35d1f39855e0bc4a25a39d86b9f0e1ff05aa0850d98fdaefe2');
INSERT INTO "seat_grant" VALUES('5vpk3tc5ipaewc3tawbsuhw5n6','3d334cb059cc31333c9e6a54540b8dbbca2cec23e4a8382bcbe46e18867545af');
INSERT INTO "seat_grant" VALUES('nukw3s3ew5m2gpqt4i6q4vkzvv','d6114a5c2f667c1ba3da8701d5a7bffaa58b2972e2b17713a89b7bad7473cd4f');
INSERT INTO "seat_grant" VALUES('iv2whe4uzl537udvzyg3rebtft','f9782d4dd77a03fbc4bcad19ff949c1fecedebbb48a5e6e440321093d2e30f37');
INSERT INTO "seat_grant" VALUES('ybbipkr5h5yrxfmyv7zctgqxy4','677c355c465b03e61196cc64b6e57aa4150ca3a7f21c6b0a9fd1db35bb8fd0b0');
CREATE UNIQUE INDEX ix_game_invite ON game (invite);
CREATE INDEX ix_seat_game_id ON seat (game_id);
CREATE UNIQUE INDEX ix_seat_secret_hash ON seat (secret_hash);
CREATE INDEX ix_seat_grant_device ON seat_grant (device);
COMMIT;
