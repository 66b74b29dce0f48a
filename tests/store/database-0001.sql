BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
	reason VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(pack_hash) REFERENCES pack (hash)
);
INSERT INTO "game" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg','Willowmouth','intro',12,'won-0',1,1,'e469235e32cdaa10b97a9c42c7398f1d5df22c3103ad549af2bb9ef8359be32a','7dfcba2ad84539af1ae7726c6aa147d4c49e7422016d2b7339500cc5cd6a9c58','avumsrsav7adtbome4rxsztr5h',0,1.79817359528206777577e+09,1.79817359528218173982e+09,NULL,35,'showcase','finished');
INSERT INTO "game" VALUES('gziujzxortocedmgfudj3dcpuj','Aldergate','intro',12,'won-0',1,1,'e469235e32cdaa10b97a9c42c7398f1d5df22c3103ad549af2bb9ef8359be32a',NULL,'gd3mbah7ssgbfrmewvpqwxiamb',0,1.7981735961568005085e+09,1.79817359641056227683e+09,NULL,NULL,NULL,NULL);
INSERT INTO "game" VALUES('w4fkhefd6m46tgrfzo5rl3hrmj','Otterstead','intro',12,'won-0',1,1,'e469235e32cdaa10b97a9c42c7398f1d5df22c3103ad549af2bb9ef8359be32a',NULL,'zcvvbhzt6iixfqa5wzck2vjw3x',0,1.79817359668033576011e+09,NULL,NULL,NULL,NULL,NULL);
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
	PRIMARY KEY (game_id, version), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',1,0,'move',0,0,1,'{"board":"A","type":"develop"}',1.79817359530246806149e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',2,1,'move',0,0,1,'{"card":"bus-stop","cells":[[3,2]],"type":"build"}',1.79817359531361794467e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',3,2,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359532280135157e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',4,3,'move',1,1,1,'{"card":"village-school","cells":[[6,1],[6,2]],"type":"build"}',1.79817359533271861073e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',5,4,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359533856153484e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',6,5,'move',0,0,1,'{"card":"starter-homes","cells":[[6,3],[7,3]],"type":"build"}',1.79817359534712648393e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',7,6,'move',0,0,1,'{"pile":1,"type":"draw"}',1798173595.35314);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',8,7,'move',1,1,1,'{"card":"tavern","cells":[[2,3],[3,3]],"type":"build"}',1.79817359536256051065e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',9,8,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359536858296389e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',10,9,'move',0,0,1,'{"card":"playground","cells":[[1,5],[2,5]],"type":"build"}',1.79817359537723636632e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',11,10,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359538221287727e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',12,11,'move',1,1,1,'{"card":"dairy","cells":[[0,3],[1,3]],"type":"build"}',1.7981735953909525871e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',13,12,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359539641261102e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',14,13,'move',0,0,1,'{"card":"bungalows","cells":[[3,4],[3,5]],"type":"build"}',1.7981735954055893421e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',15,14,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359541147637363e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',16,15,'move',1,1,1,'{"card":"brickworks","cells":[[0,7],[1,7],[2,7]],"type":"build"}',1.7981735954198312759e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',17,16,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359542616963391e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',18,17,'move',0,0,1,'{"card":"wind-power","cells":[[3,6],[3,7]],"type":"build"}',1.79817359543365955353e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',19,18,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359543856573108e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',20,19,'move',1,1,1,'{"card":"corner-shop","cells":[[4,3],[5,3]],"type":"build"}',1.79817359544564652441e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',21,20,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359545090603824e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',22,21,'move',0,0,1,'{"card":"lodging-house","cells":[[1,2],[2,2]],"type":"build"}',1.79817359545872569081e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',23,22,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359546373629571e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',24,23,'move',1,1,1,'{"card":"fire-post","cells":[[6,6]],"type":"build"}',1.79817359547210144999e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',25,24,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359547687840464e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',26,25,'move',0,0,1,'{"card":"sawmill","cells":[[5,7],[6,7],[7,7]],"type":"build"}',1.7981735954840095043e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',27,26,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359548890972134e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',28,27,'move',1,1,1,'{"card":"water-tower","cells":[[3,0],[4,0]],"type":"build"}',1.79817359549578952787e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',29,28,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359550056719776e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',30,29,'move',0,0,1,'{"type":"end_milestone"}',1.79817359550785565375e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',31,30,'move',0,0,1,'{"board":"B","type":"develop"}',1798173595.51211);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',32,31,'move',0,0,1,'{"cards":[],"type":"swap"}',1.79817359552139115338e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',33,32,'move',1,1,1,'{"cards":[],"type":"swap"}',1798173595.53102);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',34,33,'move',0,0,1,'{"card":"lofts","cells":[[15,3],[14,4],[15,4]],"type":"build"}',1.79817359554394412034e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',35,34,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359554916334149e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',36,35,'move',1,1,1,'{"card":"bakery","cells":[[13,0],[14,0],[15,0]],"type":"build"}',1.79817359556083035464e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',37,36,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359556652903553e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',38,37,'move',0,0,1,'{"card":"landfill","cells":[[11,4],[12,4]],"type":"build"}',1.79817359557815504072e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',39,38,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359558336615568e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',40,39,'move',1,1,1,'{"card":"clinic","cells":[[9,6]],"type":"build"}',1.79817359559486317634e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',41,40,'move',1,1,1,'{"pile":2,"type":"draw"}',1.7981735956003835202e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',42,41,'move',0,0,1,'{"card":"nightclub","cells":[[2,1],[3,1],[4,1]],"type":"build"}',1.7981735956125311851e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',43,42,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359561851167681e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',44,43,'move',1,1,1,'{"card":"garden-flats","cells":[[14,5],[15,5],[15,6]],"type":"build"}',1.79817359563042068479e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',45,44,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79817359563728380207e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',46,45,'move',0,0,1,'{"type":"end_milestone"}',1798173595.64931);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',47,46,'move',0,0,1,'{"board":"E","type":"develop"}',1.79817359565504670138e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',48,47,'move',0,0,1,'{"cards":[],"type":"swap"}',1.79817359566626167296e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',49,48,'move',1,1,1,'{"cards":[],"type":"swap"}',1.79817359567683768273e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',50,49,'move',0,0,1,'{"card":"police-station","cells":[[6,12],[7,12]],"type":"build"}',1.79817359569107508661e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',51,50,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359569728827482e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',52,51,'move',1,1,1,'{"card":"police-post","cells":[[3,14]],"type":"build"}',1.79817359571207213402e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',53,52,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79817359571804928782e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',54,53,'move',0,0,1,'{"card":"gas-power-station","cells":[[13,6],[14,6],[13,7],[14,7]],"type":"build"}',1.79817359573167872425e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',55,54,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359573780059809e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',56,55,'move',1,1,1,'{"card":"high-school","cells":[[3,8],[4,8],[3,9]],"type":"build"}',1.79817359575105500217e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',57,56,'move',1,1,1,'{"pile":2,"type":"draw"}',1.7981735957568128109e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',58,57,'move',0,0,1,'{"card":"workshop","cells":[[0,12],[1,12],[0,13]],"type":"build"}',1.79817359577002120014e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',59,58,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359577626824373e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',60,59,'move',1,1,1,'{"card":"farmsteads","cells":[[11,2],[10,3],[11,3]],"type":"build"}',1.79817359578981637953e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',61,60,'move',1,1,1,'{"pile":2,"type":"draw"}',1.798173595795058012e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',62,61,'move',0,0,1,'{"card":"print-works","cells":[[13,1],[14,1],[13,2]],"type":"build"}',1.7981735958068194389e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',63,62,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359581242537493e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',64,63,'move',1,1,1,'{"card":"street-market","cells":[[14,2],[15,2],[14,3]],"type":"build"}',1.79817359582480454449e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',65,64,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79817359583016681675e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',66,65,'move',0,0,1,'{"card":"workers-row","cells":[[4,9],[3,10],[4,10]],"type":"build"}',1.79817359583972406385e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',67,66,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359584571909904e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',68,67,'move',1,1,1,'{"card":"tram-depot","cells":[[10,0],[10,1],[10,2]],"type":"build"}',1.79817359585727286341e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',69,68,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79817359586252713201e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',70,69,'move',0,0,1,'{"card":"fire-station","cells":[[8,3],[9,3]],"type":"build"}',1.79817359587209415431e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',71,70,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359587861537928e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',72,71,'move',1,1,1,'{"card":"town-park","cells":[[8,1],[9,1],[8,2],[9,2]],"type":"build"}',1.79817359589052605623e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',73,72,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79817359589622092251e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',74,73,'move',0,0,1,'{"card":"retirement-village","cells":[[8,7],[9,7],[10,7]],"type":"build"}',1798173595.90717);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',75,74,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79817359591348981855e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',76,75,'move',1,1,1,'{"card":"cannery","cells":[[0,14],[1,14],[0,15],[1,15]],"type":"build"}',1.79817359592548561093e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',77,76,'move',1,1,1,'{"pile":2,"type":"draw"}',1.7981735959308819771e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',78,77,'move',0,0,1,'{"card":"mansions","cells":[[5,11],[6,11],[7,11]],"type":"build"}',1.79817359594175028804e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',79,78,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359594740700714e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',80,79,'move',1,1,1,'{"card":"health-centre","cells":[[8,0],[9,0]],"type":"build"}',1.79817359595897436142e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',81,80,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79817359596441984177e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',82,81,'move',0,0,1,'{"card":"terraces","cells":[[5,10],[6,10],[7,10]],"type":"build"}',1.79817359597447443009e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',83,82,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981735959797167778e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',84,83,'move',1,1,1,'{"card":"pumping-station","cells":[[0,8],[1,8],[0,9]],"type":"build"}',1.79817359598925638206e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',85,84,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79817359599501872067e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',86,85,'move',0,0,1,'{"card":"incinerator","cells":[[2,15],[3,15],[4,15]],"type":"build"}',1.79817359600638079645e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',87,86,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359601218295099e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',88,87,'move',1,1,1,'{"card":"family-homes","cells":[[8,4],[9,4],[10,4],[8,5]],"type":"build"}',1.79817359602377200124e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',89,88,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79817359602999854092e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',90,89,'move',0,0,1,'{"card":"courtyard-flats","cells":[[9,5],[10,5],[11,5],[10,6]],"type":"build"}',1.79817359604129767421e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',91,90,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79817359604679942127e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',92,91,'move',1,1,1,'{"card":"garden-centre","cells":[[0,4],[1,4],[0,5]],"type":"build"}',1.79817359605677390098e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',93,92,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79817359606262278559e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',94,93,'move',0,0,1,'{"card":"hotel","cells":[[6,4],[7,4],[7,5],[7,6]],"type":"build"}',1.798173596072191e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',95,94,'move',0,0,1,'{"pile":3,"type":"draw"}',1.7981735960778372288e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',96,95,'move',1,1,1,'{"card":"town-houses","cells":[[4,4],[5,4],[4,5],[5,5]],"type":"build"}',1.79817359608912658692e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',97,96,'move',1,1,1,'{"pile":3,"type":"draw"}',1.79817359609580802921e+09);
INSERT INTO "log" VALUES('jbtp3cv5lpfwmcc3lxbbldklcg',98,97,'move',0,0,1,'{"type":"end_milestone"}',1.79817359610534524918e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',1,0,'move',0,0,1,'{"board":"A","type":"develop"}',1.7981735964215090275e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',2,1,'move',0,0,1,'{"card":"bus-stop","cells":[[3,2]],"type":"build"}',1.79817359643236398701e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',3,2,'move',0,0,1,'{"pile":1,"type":"draw"}',1798173596.43869);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',4,3,'move',1,1,1,'{"card":"village-school","cells":[[6,1],[6,2]],"type":"build"}',1.79817359644635415072e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',5,4,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359645098757744e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',6,5,'move',0,0,1,'{"card":"starter-homes","cells":[[6,3],[7,3]],"type":"build"}',1.79817359645758891107e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',7,6,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359646261525152e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',8,7,'move',1,1,1,'{"card":"tavern","cells":[[2,3],[3,3]],"type":"build"}',1.79817359647178292279e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',9,8,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359647793555263e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',10,9,'move',0,0,1,'{"card":"playground","cells":[[1,5],[2,5]],"type":"build"}',1.79817359648813962936e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',11,10,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359649328446392e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',12,11,'move',1,1,1,'{"card":"dairy","cells":[[0,3],[1,3]],"type":"build"}',1.79817359650190472606e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',13,12,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359650672149652e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',14,13,'move',0,0,1,'{"card":"bungalows","cells":[[3,4],[3,5]],"type":"build"}',1.7981735965138134956e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',15,14,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359651850724221e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',16,15,'move',1,1,1,'{"card":"brickworks","cells":[[0,7],[1,7],[2,7]],"type":"build"}',1.79817359652516865729e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',17,16,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359652917051313e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',18,17,'move',0,0,1,'{"card":"wind-power","cells":[[3,6],[3,7]],"type":"build"}',1.79817359653520488739e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',19,18,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359653891301147e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',20,19,'move',1,1,1,'{"card":"corner-shop","cells":[[4,3],[5,3]],"type":"build"}',1.79817359654526448247e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',21,20,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359654956173894e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',22,21,'move',0,0,1,'{"card":"lodging-house","cells":[[1,2],[2,2]],"type":"build"}',1.79817359655624437334e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',23,22,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79817359656123185152e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',24,23,'move',1,1,1,'{"card":"fire-post","cells":[[6,6]],"type":"build"}',1.79817359656812858579e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',25,24,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79817359657244157794e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',26,25,'move',0,0,1,'{"card":"sawmill","cells":[[5,7],[6,7],[7,7]],"type":"build"}',1.79817359657897400853e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',27,26,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79817359658329963684e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',28,27,'move',1,1,1,'{"card":"water-tower","cells":[[3,0],[4,0]],"type":"build"}',1.79817359659012269978e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',29,28,'move',1,1,1,'{"pile":1,"type":"draw"}',1.7981735965946555138e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',30,29,'move',0,0,1,'{"type":"end_milestone"}',1.79817359660579323766e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',31,30,'move',0,0,1,'{"board":"B","type":"develop"}',1.79817359661372256273e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',32,31,'move',0,0,1,'{"cards":[],"type":"swap"}',1.79817359662482142449e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',33,32,'move',1,1,1,'{"cards":[],"type":"swap"}',1.79817359663576936722e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',34,33,'move',0,0,1,'{"card":"lofts","cells":[[15,3],[14,4],[15,4]],"type":"build"}',1.79817359665159344668e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',35,33,'undo',0,0,1,NULL,1.7981735966584336758e+09);
INSERT INTO "log" VALUES('gziujzxortocedmgfudj3dcpuj',36,3,'rewind',0,0,1,NULL,1.79817359666611671447e+09);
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
INSERT INTO "message" VALUES('gziujzxortocedmgfudj3dcpuj',1,'chat','Zoë','Noch einmal?',1798173596.67188);
CREATE TABLE pack (
	hash VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "pack" VALUES('e469235e32cdaa10b97a9c42c7398f1d5df22c3103ad549af2bb9ef8359be32a','# The standard pack of Skyline Table. Ten cards, marked "known", repeat the figures of examples that the
# game''s publisher has shown, and must not be changed. All other cards, every name, the boards and the tiles are ours.

format = 1
name = "Standard"

# The ends of each track. Happiness (-5 to 25) and employment (-5 to 5) are fixed by the rules.
[limits]
power = [-5, 8]
water = [-5, 8]
garbage = [-5, 8]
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

# Dry, cheap and walled in by streets: four districts of its own that never join a neighbour''s.
[[board]]
id = "C"
name = "Ring Road"
cost = 3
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
cost = 5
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
cost = 4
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
reward = { happiness = 2 }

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
reward = { money = 2 }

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
reward = { money = 4 }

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
effects = { employment = -1, crime = 1 }
condition = { tracks = { happiness = { min = 1 } } }
reward = { money = 3 }

[[card]]
id = "workshop"
name = "Workshop"
stage = 1
kind = "industrial"
effects = { power = -1, employment = -1, pollution = 1 }
condition = { tracks = { employment = { min = -1 } } }
reward = { money = 3 }

[[card]]
id = "sawmill"
name = "Sawmill"
stage = 1
kind = "industrial"
effects = { employment = -1, pollution = 1 }
condition = { services = ["fire"] }
reward = { money = 4 }

[[card]]
id = "dairy"
name = "Dairy"
stage = 1
kind = "industrial"
effects = { water = -1, employment = -1 }
condition = { tracks = { pollution = { max = 1 } } }
reward = { money = 3 }

[[card]]
id = "brickworks"
name = "Brickworks"
stage = 1
kind = "industrial"
effects = { employment = -1, pollution = 1, traffic = 1 }
condition = { zones = { industrial = 1 } }
reward = { money = 4 }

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
cost = 1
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
reward = { happiness = 2 }

[[card]]
id = "retirement-village"
name = "Retirement village"
stage = 2
kind = "residential"
effects = { water = -1 }
condition = { services = ["health"] }
reward = { happiness = 2 }

[[card]]
id = "lofts"
name = "Lofts"
stage = 2
kind = "residential"
effects = { power = -1, employment = 1 }
condition = { zones = { commercial = 1, industrial = 1 } }
reward = { happiness = 2 }

[[card]]
id = "villas"
name = "Villas"
stage = 2
kind = "residential"
effects = { water = -1, traffic = 1 }
condition = { services = ["police"] }
reward = { happiness = 2, money = 1 }

[[card]]
id = "courtyard-flats"
name = "Courtyard flats"
stage = 2
kind = "residential"
effects = { garbage = -1, employment = 2 }
condition = { tracks = { happiness = { min = 8 } } }
reward = { happiness = 2 }

[[card]]
id = "supermarket"
name = "Supermarket"
stage = 2
kind = "commercial"
effects = { garbage = -1, employment = -1, traffic = 1 }
condition = { zones = { residential = 2 } }
reward = { money = 4 }

[[card]]
id = "hotel"
name = "Hotel"
stage = 2
kind = "commercial"
effects = { water = -1, employment = -1 }
condition = { tracks = { happiness = { min = 7 } } }
reward = { money = 3 }

[[card]]
id = "nightclub"
name = "Nightclub"
stage = 2
kind = "commercial"
effects = { power = -1, employment = -1, crime = 2 }
condition = { zones = { commercial = 1 } }
reward = { happiness = 1, money = 3 }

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
effects = { garbage = -1, employment = -1 }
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
condition = { services = ["fire"] }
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
cost = 4
effects = { happiness = 2 }

[[card]]
id = "high-school"
name = "High school"
stage = 2
kind = "service"
service = "education"
shape = "##/#."
cost = 3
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
cost = 3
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
effects = { power = -2, garbage = -1, employment = 3, crime = 1 }
condition = { zones = { residential = 4 } }
reward = { happiness = 5 }

[[card]]
id = "penthouses"
name = "Penthouses"
stage = 3
kind = "residential"
effects = { power = -2, water = -1 }
condition = { tracks = { happiness = { min = 14 } } }
reward = { happiness = 4, money = 2 }

[[card]]
id = "eco-quarter"
name = "Eco quarter"
stage = 3
kind = "residential"
effects = { employment = 1 }
condition = { services = ["parks"], zones = { residential = 2 }, tracks = { pollution = { max = 1 } } }
reward = { happiness = 4 }

[[card]]
id = "campus-village"
name = "Campus village"
stage = 3
kind = "residential"
effects = { power = -1, water = -1, employment = 2 }
condition = { services = ["education"], zones = { residential = 2 } }
reward = { happiness = 4 }

[[card]]
id = "station-quarter"
name = "Station quarter"
stage = 3
kind = "residential"
effects = { power = -1, garbage = -1, employment = 2 }
condition = { services = ["transport"], zones = { commercial = 1 } }
reward = { happiness = 4 }

[[card]]
id = "spa-residences"
name = "Spa residences"
stage = 3
kind = "residential"
effects = { water = -2, garbage = -1 }
condition = { services = ["health"], zones = { residential = 3 } }
reward = { happiness = 5 }

[[card]]
id = "mansions"
name = "Mansions"
stage = 3
kind = "residential"
effects = { water = -2, traffic = 1 }
condition = { services = ["police"], tracks = { happiness = { min = 12 } } }
reward = { happiness = 4, money = 2 }

[[card]]
id = "sky-gardens"
name = "Sky gardens"
stage = 3
kind = "residential"
effects = { power = -1, water = -1, garbage = -1, employment = 2 }
condition = { zones = { residential = 3, commercial = 1 } }
reward = { happiness = 5 }

[[card]]
id = "department-store"
name = "Department store"
stage = 3
kind = "commercial"
effects = { garbage = -2, employment = -2, traffic = 1 }
condition = { zones = { residential = 3, commercial = 1 } }
reward = { happiness = 2, money = 6 }

[[card]]
id = "office-tower"
name = "Office tower"
stage = 3
kind = "commercial"
effects = { power = -2, employment = -2, traffic = 1 }
condition = { services = ["education"], zones = { commercial = 1 } }
reward = { money = 8 }

[[card]]
id = "theatre-quarter"
name = "Theatre quarter"
stage = 3
kind = "commercial"
effects = { power = -1, employment = -1, crime = 1 }
condition = { zones = { commercial = 2 }, tracks = { happiness = { min = 10 } } }
reward = { happiness = 3, money = 3 }

[[card]]
id = "food-hall"
name = "Food hall"
stage = 3
kind = "commercial"
effects = { water = -1, garbage = -1, employment = -2 }
condition = { zones = { residential = 2 }, tracks = { happiness = { min = 12 } } }
reward = { happiness = 2, money = 5 }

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
effects = { power = -2, garbage = -1, employment = -3, pollution = 1 }
condition = { zones = { industrial = 2 } }
reward = { money = 9 }

[[card]]
id = "research-park"
name = "Research park"
stage = 3
kind = "industrial"
effects = { power = -1, water = -1, employment = -2 }
condition = { services = ["education"], zones = { industrial = 1 } }
reward = { happiness = 2, money = 6 }

[[card]]
id = "film-studios"
name = "Film studios"
stage = 3
kind = "industrial"
effects = { power = -1, employment = -2, traffic = 1 }
condition = { services = ["fire"], tracks = { happiness = { min = 12 } } }
reward = { happiness = 2, money = 6 }

[[card]]
id = "solar-park"
name = "Solar park"
stage = 3
kind = "utility"
utility = "power"
shape = "###/###"
cost = 6
effects = { power = 9, happiness = 1 }

[[card]]
id = "waterworks"
name = "Waterworks"
stage = 3
kind = "utility"
utility = "water"
shape = "###/##."
cost = 6
effects = { water = 9, happiness = 1 }

[[card]]
id = "waste-to-energy-plant"
name = "Waste-to-energy plant"
stage = 3
kind = "utility"
utility = "garbage"
shape = "###/#.#"
cost = 6
effects = { garbage = 9, power = 2 }

[[card]]
id = "hospital"
name = "Hospital"
stage = 3
kind = "service"
service = "health"
shape = "###/.#."
cost = 6
effects = { happiness = 4, power = -1, employment = -1 }

[[card]]
id = "university"
name = "University"
stage = 3
kind = "service"
service = "education"
shape = "###/##."
cost = 6
effects = { happiness = 3, employment = 2 }

[[card]]
id = "metro-station"
name = "Metro station"
stage = 3
kind = "service"
service = "transport"
shape = "####"
cost = 5
effects = { happiness = 2, traffic = -5, power = -1 }

[[card]]
id = "fire-headquarters"
name = "Fire headquarters"
stage = 3
kind = "service"
service = "fire"
shape = "##/##"
cost = 5
effects = { happiness = 3, water = -1 }

[[card]]
id = "police-headquarters"
name = "Police headquarters"
stage = 3
kind = "service"
service = "police"
shape = "###/#.."
cost = 5
effects = { happiness = 2, crime = -5, employment = -1 }

[[card]]
id = "botanical-garden"
name = "Botanical garden"
stage = 3
kind = "service"
service = "parks"
shape = ".#./###/.#."
cost = 6
effects = { happiness = 3, pollution = -4, water = -1 }
');
CREATE TABLE seat (
	id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	host BOOLEAN NOT NULL, 
	secret_hash VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
INSERT INTO "seat" VALUES('37pm7ywpi42ekeinnga6biu7by','jbtp3cv5lpfwmcc3lxbbldklcg',0,'Ann',1,'7e515ee76659a215288fa6eff807abb16674ee4718a8f290e1e14e09cb4ece1a');
INSERT INTO "seat" VALUES('xexthvc6jpelz3y4p44agt3y7y','jbtp3cv5lpfwmcc3lxbbldklcg',1,'Bob',0,'b8df6b0d3a61a76a091477a3778178a68b56a190cd6f00f7eba118e3b04d558f');
INSERT INTO "seat" VALUES('uhizxly3q2xzd5iihnganqn55o','gziujzxortocedmgfudj3dcpuj',0,'Zoë',1,NULL);
INSERT INTO "seat" VALUES('hpgc4vv44b3levlxhenuedfsft','gziujzxortocedmgfudj3dcpuj',1,'林',0,NULL);
INSERT INTO "seat" VALUES('2tmsgeeqnz7etlrcfdser5pgzf','w4fkhefd6m46tgrfzo5rl3hrmj',0,'Ann',1,NULL);
INSERT INTO "seat" VALUES('vl3q3dykj3n4jebi2w6xzihsec','w4fkhefd6m46tgrfzo5rl3hrmj',1,'Bob',0,NULL);
CREATE TABLE seat_grant (
	seat_id VARCHAR NOT NULL, 
	device VARCHAR NOT NULL, 
	PRIMARY KEY (seat_id, device), 
	FOREIGN KEY(seat_id) REFERENCES seat (id) ON DELETE CASCADE
);
INSERT INTO "seat_grant" VALUES('uhizxly3q2xzd5iihnganqn55o','b818b90437a3ae705a9cd0eb3c745cfaf526b9d3267142e673b7490bbfebe41a');
INSERT INTO "seat_grant" VALUES('hpgc4vv44b3levlxhenuedfsft','3abcb302b84e7d35ef6a4ab08eec1962e016d12e79ebf57a7b8be9d72503ba9b');
INSERT INTO "seat_grant" VALUES('2tmsgeeqnz7etlrcfdser5pgzf','797097d871018649c32584a9ece3f86a5c87144c3d49e2d1840e5d5d8ba8e2b8');
INSERT INTO "seat_grant" VALUES('vl3q3dykj3n4jebi2w6xzihsec','bd8ce9fb74ea483434994afc84fd37992816507d08fca46edea614522d0b1bd4');
CREATE UNIQUE INDEX ix_game_invite ON game (invite);
CREATE INDEX ix_seat_game_id ON seat (game_id);
CREATE UNIQUE INDEX ix_seat_secret_hash ON seat (secret_hash);
CREATE INDEX ix_seat_grant_device ON seat_grant (device);
COMMIT;
