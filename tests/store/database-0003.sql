BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
	reason VARCHAR, hints_allowed BOOLEAN DEFAULT 1 NOT NULL, hints_used INTEGER DEFAULT 0 NOT NULL, bots_paused BOOLEAN DEFAULT 0 NOT NULL, specials VARCHAR, layout VARCHAR, mild_news BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(pack_hash) REFERENCES pack (hash)
);
INSERT INTO "game" VALUES('tmeei2f654szudz5dlgliykd7n','Larkstead','1',10,'won-0',1,1,'73572c048a6513603a66e20905bb6eb57f2d2456d12e42fbdac42d4f6645d87d',NULL,'4w2vlvwzsq5op5jkwxwiypi5px',0,1.79819300194784259796e+09,1.79819300198275017739e+09,NULL,45,'boom','finished',1,0,0,NULL,NULL,0);
INSERT INTO "game" VALUES('4nkfofod5fabksxroctbvqnyra','Heronhaven','5',10,'won-1',1,1,'73572c048a6513603a66e20905bb6eb57f2d2456d12e42fbdac42d4f6645d87d',NULL,'palrusmsbeu6tr6qjfp3zc3zbh',0,1.79819300448822689056e+09,1.79819300480391788482e+09,NULL,NULL,NULL,NULL,1,1,0,NULL,'[{"board":"F","x":0,"y":0,"turns":3},{"board":"D","x":1,"y":0,"turns":0},{"board":"C","x":1,"y":1,"turns":3},{"board":"A","x":0,"y":1,"turns":3}]',1);
INSERT INTO "game" VALUES('4qfeyyrdta2ssggyj4ukqf3shs','Clovermere','free',12,'won-0',1,1,'73572c048a6513603a66e20905bb6eb57f2d2456d12e42fbdac42d4f6645d87d',NULL,'4qlwb2nlcnco2kxopxq2wpyuwc',0,1.79819300661400628084e+09,NULL,NULL,NULL,NULL,NULL,1,0,0,'["roles","news"]','[{"board":"F","x":0,"y":0,"turns":1},{"board":"C","x":1,"y":0,"turns":1},{"board":"B","x":1,"y":-1,"turns":1}]',0);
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
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',1,0,'move',0,0,1,'{"board":"A","type":"develop"}',1.79819300199569463726e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',2,1,'move',0,0,1,'{"card":"bus-stop","cells":[[6,2]],"type":"build"}',1.79819300200813078876e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',3,2,'move',0,0,1,'{"pile":2,"type":"draw"}',1798193002.0148,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',4,3,'move',0,0,1,'{"card":"police-post","cells":[[1,6]],"type":"build"}',1.79819300202579498287e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',5,4,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300203219175336e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',6,5,'move',0,0,1,'{"card":"village-school","cells":[[5,6],[6,6]],"type":"build"}',1.79819300204362821581e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',7,6,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300204996252064e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',8,7,'move',0,0,1,'{"card":"starter-homes","cells":[[6,7],[7,7]],"type":"build"}',1.79819300205999135972e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',9,8,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300206565713877e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',10,9,'move',0,0,1,'{"card":"street-market","cells":[[2,3],[3,3]],"type":"build"}',1.79819300207538127897e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',11,10,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300208076310156e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',12,11,'move',0,0,1,'{"card":"nightclub","cells":[[1,2],[2,2]],"type":"build"}',1.79819300209121179581e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',13,12,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300209728574757e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',14,13,'move',0,0,1,'{"card":"lodging-house","cells":[[3,2],[4,2]],"type":"build"}',1.79819300210847163204e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',15,14,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300211496853822e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',16,15,'move',0,0,1,'{"card":"gas-power-station","cells":[[2,4],[3,4],[2,5],[3,5]],"type":"build"}',1.7981930021261296272e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',17,16,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300213198876386e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',18,17,'move',0,0,1,'{"card":"print-works","cells":[[2,1],[3,1]],"type":"build"}',1.79819300214376473425e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',19,18,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300215163207059e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',20,19,'move',0,0,1,'{"card":"health-centre","cells":[[4,3],[5,3]],"type":"build"}',1.79819300216601729398e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',21,20,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300217260336872e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',22,21,'move',0,0,1,'{"card":"incinerator","cells":[[3,7],[4,7],[5,7]],"type":"build"}',1.79819300218410110477e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',23,22,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300219037342064e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',24,23,'move',0,0,1,'{"card":"lofts","cells":[[3,0],[4,0]],"type":"build"}',1.79819300220486021036e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',25,24,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981930022129845619e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',26,25,'move',0,0,1,'{"card":"workers-row","cells":[[5,0],[6,0],[7,0]],"type":"build"}',1.79819300222828912737e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',27,26,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300224499416347e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',28,27,'move',0,0,1,'{"card":"steel-mill","cells":[[0,3],[1,3],[0,4]],"type":"build"}',1.79819300226311731341e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',29,28,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300227000236505e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',30,29,'move',0,0,1,'{"type":"end_milestone"}',1.79819300228366756432e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',31,30,'move',0,0,1,'{"board":"B","type":"develop"}',1.79819300228950762748e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',32,31,'move',0,0,1,'{"cards":[],"type":"swap"}',1.7981930022971327305e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',33,32,'move',0,0,1,'{"card":"cannery","cells":[[1,4],[0,5],[1,5]],"type":"build"}',1.7981930023102347851e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',34,33,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300231598711015e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',35,34,'move',0,0,1,'{"card":"high-school","cells":[[11,4],[12,4],[11,5]],"type":"build"}',1.79819300232826972006e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',36,35,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300233434081074e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',37,36,'move',0,0,1,'{"card":"town-park","cells":[[14,3],[15,3],[14,4],[15,4]],"type":"build"}',1.79819300235046124463e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',38,37,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300236068201062e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',39,38,'move',0,0,1,'{"card":"exhibition-hall","cells":[[8,4],[9,4],[8,5],[9,5],[10,5],[10,6]],"type":"build"}',1.79819300237810540199e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',40,39,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300238585734366e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',41,40,'move',0,0,1,'{"card":"family-homes","cells":[[14,5],[15,5],[15,6]],"type":"build"}',1.79819300240268278119e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',42,41,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300241062688828e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',43,42,'move',0,0,1,'{"card":"retirement-village","cells":[[11,2],[10,3],[11,3]],"type":"build"}',1.79819300242740345006e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',44,43,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300243423056597e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',45,44,'move',0,0,1,'{"card":"freight-yard","cells":[[6,3],[7,3],[8,3]],"type":"build"}',1.79819300245114469527e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',46,45,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981930024579737186e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',47,46,'move',0,0,1,'{"card":"police-station","cells":[[14,2],[15,2]],"type":"build"}',1.79819300247391605372e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',48,47,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300248108339315e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',49,48,'move',0,0,1,'{"card":"fire-station","cells":[[5,1],[5,2]],"type":"build"}',1.79819300249836158756e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',50,49,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300250604176523e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',51,50,'move',0,0,1,'{"card":"garden-centre","cells":[[13,0],[13,1],[13,2]],"type":"build"}',1.79819300252938461303e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',52,51,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300253624224667e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',53,52,'move',0,0,1,'{"card":"pumping-station","cells":[[13,6],[14,6],[13,7]],"type":"build"}',1.79819300254770922655e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',54,53,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300255450677866e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',55,54,'move',0,0,1,'{"card":"hotel","cells":[[8,0],[9,0],[10,0]],"type":"build"}',1.79819300256808638572e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',56,55,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300257405495641e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',57,56,'move',0,0,1,'{"card":"supermarket","cells":[[9,1],[10,1],[10,2]],"type":"build"}',1.7981930025870902539e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',58,57,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300259363818164e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',59,58,'move',0,0,1,'{"card":"courtyard-flats","cells":[[7,4],[7,5],[7,6]],"type":"build"}',1.79819300260625576973e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',60,59,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300261328554159e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',61,60,'move',0,0,1,'{"card":"commuter-flats","cells":[[6,1],[7,1],[8,1]],"type":"build"}',1.79819300262674474713e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',62,61,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300263383483884e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',63,62,'move',0,0,1,'{"type":"end_milestone"}',1.79819300264634561537e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',64,63,'move',0,0,1,'{"board":"C","type":"develop"}',1.79819300265380740164e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',65,64,'move',0,0,1,'{"cards":["student-halls","luxury-mall"],"type":"swap"}',1.79819300266444730756e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',66,65,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300267199754708e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',67,66,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300267845892911e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',68,67,'move',0,0,1,'{"card":"tram-depot","cells":[[16,0],[16,1],[16,2]],"type":"build"}',1.79819300269690942762e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',69,68,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300270435547834e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',70,69,'move',0,0,1,'{"card":"villas","cells":[[2,6],[1,7],[2,7]],"type":"build"}',1.79819300272149586684e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',71,70,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300272854042058e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',72,71,'move',0,0,1,'{"card":"mansions","cells":[[14,0],[15,0],[14,1]],"type":"build"}',1.79819300274404597281e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',73,72,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300275192451481e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',74,73,'move',0,0,1,'{"card":"waste-to-energy-plant","cells":[[21,0],[22,0],[23,0],[21,1],[23,1]],"type":"build"}',1.79819300276911044119e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',75,74,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300277650022511e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',76,75,'move',0,0,1,'{"card":"food-hall","cells":[[4,4],[5,4],[4,5]],"type":"build"}',1.79819300279273223876e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',77,76,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300279962563512e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',78,77,'move',0,0,1,'{"card":"town-houses","cells":[[19,4],[20,4],[19,5],[20,5]],"type":"build"}',1.79819300281444787977e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',79,78,'move',0,0,1,'{"pile":3,"type":"draw"}',1.7981930028211972714e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',80,79,'move',0,0,1,'{"card":"observatory","cells":[[16,3],[17,3],[16,4],[17,4],[16,5],[16,6]],"type":"build"}',1.79819300283523035048e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',81,80,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300284226942063e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',82,81,'move',0,0,1,'{"card":"central-station","cells":[[17,0],[18,0],[19,0],[20,0],[18,1],[19,1]],"type":"build"}',1.79819300285777044297e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',83,82,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300286473917963e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',84,83,'move',0,0,1,'{"card":"department-store","cells":[[7,2],[8,2],[9,2],[9,3]],"type":"build"}',1.79819300288044357297e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',85,84,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300288742494578e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',86,85,'move',0,0,1,'{"card":"spa-residences","cells":[[23,3],[21,4],[22,4],[23,4]],"type":"build"}',1.79819300290182900424e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',87,86,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300290777444838e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',88,87,'move',0,0,1,'{"card":"campus-village","cells":[[18,6],[16,7],[17,7],[18,7]],"type":"build"}',1.79819300292199683193e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',89,88,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300292808771134e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',90,89,'move',0,0,1,'{"card":"auction-house","cells":[[19,6],[20,6],[19,7],[20,7],[21,7]],"type":"build"}',1.79819300294677877427e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',91,90,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300295487713818e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',92,91,'move',0,0,1,'{"card":"fire-headquarters","cells":[[20,1],[20,2],[19,3],[20,3]],"type":"build"}',1.79819300296741700173e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',93,92,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300297275066376e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',94,93,'move',0,0,1,'{"card":"opera-house","cells":[[22,1],[21,2],[22,2],[23,2],[21,3],[22,3]],"type":"build"}',1.7981930029837341308e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',95,94,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300298917651172e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',96,95,'move',0,0,1,'{"card":"film-studios","cells":[[17,2],[18,2],[19,2]],"type":"build"}',1.79819300299574065214e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',97,96,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300300110340119e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',98,97,'move',0,0,1,'{"card":"station-quarter","cells":[[21,5],[22,5],[23,5],[21,6]],"type":"build"}',1.79819300301217865943e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',99,98,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300301808905609e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',100,99,'move',0,0,1,'{"type":"end_milestone"}',1.79819300302677679065e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',101,100,'move',0,0,1,'{"board":"E","type":"develop"}',1798193003.0322,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',102,101,'move',0,0,1,'{"cards":["police-headquarters","university"],"type":"swap"}',1.79819300304993319513e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',103,102,'move',0,0,1,'{"pile":3,"type":"draw"}',1.7981930030585708618e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',104,103,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300306513333315e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',105,104,'move',0,0,1,'{"card":"research-park","cells":[[6,11],[7,11],[6,12],[7,12]],"type":"build"}',1.79819300307849168777e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',106,105,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300308387541769e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',107,106,'move',0,0,1,'{"card":"penthouses","cells":[[3,14],[4,14],[3,15],[4,15]],"type":"build"}',1.79819300309331870073e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',108,107,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300309783172611e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',109,108,'move',0,0,1,'{"card":"stadium","cells":[[6,8],[7,8],[5,9],[6,9],[7,9],[6,10],[7,10]],"type":"build"}',1.79819300310663032532e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',110,109,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300311139082908e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',111,110,'move',0,0,1,'{"card":"office-tower","cells":[[8,6],[9,6],[8,7],[9,7]],"type":"build"}',1.79819300312036561969e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',112,111,'move',0,0,1,'{"pile":3,"type":"draw"}',1.7981930031256244183e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',113,112,'move',0,0,1,'{"card":"metro-station","cells":[[0,12],[0,13],[0,14],[0,15]],"type":"build"}',1.79819300313508629802e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',114,113,'move',0,0,1,'{"pile":3,"type":"draw"}',1.79819300314030694962e+09,NULL);
INSERT INTO "log" VALUES('tmeei2f654szudz5dlgliykd7n',115,114,'move',0,0,1,'{"type":"end_milestone"}',1.7981930031517682076e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',1,0,'move',0,0,1,'{"option":"shopkeeper","type":"choose"}',1.79819300542592120173e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',2,1,'move',1,1,1,'{"option":"archivist","type":"choose"}',1.79819300543918585773e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',3,2,'move',1,1,1,'{"pile":2,"type":"draw"}',1798193005.44724,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',4,3,'move',0,0,1,'{"board":"A","type":"develop"}',1.79819300545221090318e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',5,4,'move',0,0,1,'{"card":"clinic","cells":[[2,9]],"type":"build"}',1.79819300546624803545e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',6,5,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300547410655024e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',7,6,'move',1,1,1,'{"card":"lodging-house","cells":[[4,12],[5,12]],"type":"build"}',1.79819300548898601535e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',8,7,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300549648451803e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',9,8,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79819300550320172312e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',10,9,'move',0,0,1,'{"card":"farmsteads","cells":[[3,14],[3,15]],"type":"build"}',1.79819300551785874364e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',11,10,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79819300552454304693e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',12,11,'move',1,1,1,'{"card":"corner-shop","cells":[[6,15],[7,15]],"type":"build"}',1.79819300554277873042e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',13,12,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79819300555025315285e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',14,13,'move',0,0,1,'{"card":"bakery","cells":[[4,15],[5,15]],"type":"build"}',1.79819300556436800957e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',15,14,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79819300557531619073e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',16,15,'move',1,1,1,'{"card":"playground","cells":[[5,10],[6,10]],"type":"build"}',1.79819300559047937394e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',17,16,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79819300559838056562e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',18,17,'move',0,0,1,'{"card":"wind-power","cells":[[3,12],[3,13]],"type":"build"}',1798193005.61169,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',19,18,'move',0,0,1,'{"pile":1,"type":"draw"}',1.79819300561887240406e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',20,19,'move',1,1,1,'{"card":"water-tower","cells":[[6,12],[7,12]],"type":"build"}',1.79819300563519430158e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',21,20,'move',1,1,1,'{"pile":1,"type":"draw"}',1.79819300564256978041e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',22,21,'move',0,0,1,'{"type":"end_milestone"}',1.79819300565686559676e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',23,22,'move',0,0,1,'{"board":"C","type":"develop"}',1.79819300566261911387e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',24,23,'move',0,0,1,'{"cards":[],"type":"swap"}',1.7981930056697456836e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',25,24,'move',1,1,1,'{"cards":[],"type":"swap"}',1.79819300567704749111e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',26,25,'move',0,0,1,'{"card":"cottages","cells":[[2,8],[3,8]],"type":"build"}',1.79819300568790650367e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',27,26,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300569404816629e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',28,27,'move',1,1,1,'{"card":"terraces","cells":[[4,13],[5,13],[4,14]],"type":"build"}',1.79819300570700383191e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',29,28,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300571398210525e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',30,29,'move',0,0,1,'{"card":"supermarket","cells":[[6,13],[7,13],[7,14]],"type":"build"}',1.79819300572621917728e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',31,30,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300573229169841e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',32,31,'move',1,1,1,'{"card":"village-school","cells":[[10,9],[11,9]],"type":"build"}',1.79819300574591326713e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',33,32,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300575470948219e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',34,33,'move',0,0,1,'{"card":"bus-stop","cells":[[14,11]],"type":"build"}',1.79819300576783299445e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',35,34,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300578393363948e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',36,35,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981930057906990051e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',37,36,'move',1,1,1,'{"card":"exhibition-hall","cells":[[14,13],[15,13],[14,14],[15,14],[13,15],[14,15]],"type":"build"}',1.79819300580722332e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',38,37,'move',1,1,1,'{"pile":2,"type":"draw"}',1.7981930058143494129e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',39,38,'move',0,0,1,'{"card":"freight-yard","cells":[[14,12],[15,12]],"type":"build"}',1.79819300582844543456e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',40,39,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300584009575836e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',41,40,'move',1,1,1,'{"card":"bungalows","cells":[[6,8],[7,8],[6,9],[7,9]],"type":"build"}',1.79819300585492205623e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',42,41,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300586156058307e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',43,42,'move',0,0,1,'{"card":"landfill","cells":[[11,11],[11,12]],"type":"build"}',1.79819300587393760678e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',44,43,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300592230939869e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',45,44,'move',1,1,1,'{"card":"garden-centre","cells":[[4,8],[5,8],[4,9],[5,9]],"type":"build"}',1.7981930059382586479e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',46,45,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300594444632531e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',47,46,'move',0,0,1,'{"type":"end_milestone"}',1798193005.95876,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',48,47,'move',0,0,1,'{"board":"D","type":"develop"}',1.79819300596393418312e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',49,48,'move',0,0,1,'{"cards":[],"type":"swap"}',1.79819300597134685516e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',50,49,'move',1,1,1,'{"cards":[],"type":"swap"}',1.79819300597778749467e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',51,50,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300598437857626e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',52,51,'move',0,0,1,'{"card":"starter-homes","cells":[[12,8],[12,9],[12,10]],"type":"build"}',1.79819300600093746186e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',53,52,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300600975394248e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',54,53,'move',1,1,1,'{"card":"garden-flats","cells":[[13,4],[14,4],[15,4]],"type":"build"}',1.79819300603172039986e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',55,54,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300606365680694e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',56,55,'move',0,0,1,'{"card":"town-park","cells":[[14,2],[15,2],[14,3],[15,3]],"type":"build"}',1.79819300607944917679e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',57,56,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300608571362495e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',58,57,'move',1,1,1,'{"card":"street-market","cells":[[8,3],[9,3],[10,3]],"type":"build"}',1.79819300610762214656e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',59,58,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300611408853531e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',60,59,'move',0,0,1,'{"card":"rationing","type":"policy"}',1.79819300612783145899e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',61,60,'move',0,0,1,'{"pile":2,"type":"draw"}',1.7981930061341495514e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',62,61,'move',1,1,1,'{"card":"luxury-mall","cells":[[9,6],[10,6],[11,6],[9,7],[10,7],[11,7]],"type":"build"}',1.79819300615445828439e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',63,62,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300616071510315e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',64,63,'move',0,0,1,'{"card":"town-houses","cells":[[15,5],[15,6],[15,7]],"type":"build"}',1.79819300617759037018e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',65,64,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300618448400493e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',66,65,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300619110178946e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',67,66,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79819300619807863231e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',68,67,'move',1,1,1,'{"card":"public-works","type":"policy"}',1.79819300621493339533e+09,NULL);
INSERT INTO "log" VALUES('4nkfofod5fabksxroctbvqnyra',69,68,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79819300622176980967e+09,NULL);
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
INSERT INTO "message" VALUES('4nkfofod5fabksxroctbvqnyra',1,'chat','Ann','Noch einmal?',1.79819300481415367126e+09);
CREATE TABLE pack (
	hash VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "pack" VALUES('73572c048a6513603a66e20905bb6eb57f2d2456d12e42fbdac42d4f6645d87d','# The standard pack of Skyline Table. Ten cards, marked "known", repeat the figures of examples that the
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
    { board = "C", x = 2, y = 0 }, { board = "E", x = 0, y = 1 },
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
INSERT INTO "seat" VALUES('cxvnoa7lggg5n33x5mdeh26h2h','tmeei2f654szudz5dlgliykd7n',0,'Ann',1,NULL,0);
INSERT INTO "seat" VALUES('sbwf2hbpr46tb3tjhsenuzjzhs','4nkfofod5fabksxroctbvqnyra',0,'Ann',1,NULL,0);
INSERT INTO "seat" VALUES('ieksm4vqvfc4oljirxela32c4k','4nkfofod5fabksxroctbvqnyra',1,'Bob',0,NULL,0);
INSERT INTO "seat" VALUES('wjutc322nceum4umfmr7mtxgqi','4qfeyyrdta2ssggyj4ukqf3shs',0,'Ann',1,NULL,0);
INSERT INTO "seat" VALUES('zecai6uak4yhlfcwckhomhbn3t','4qfeyyrdta2ssggyj4ukqf3shs',1,'Bob',0,NULL,0);
INSERT INTO "seat" VALUES('jy7pjknlres6j2qdqdnw4eerb4','4qfeyyrdta2ssggyj4ukqf3shs',2,'Surveyor',0,NULL,1);
CREATE TABLE seat_grant (
	seat_id VARCHAR NOT NULL, 
	device VARCHAR NOT NULL, 
	PRIMARY KEY (seat_id, device), 
	FOREIGN KEY(seat_id) REFERENCES seat (id) ON DELETE CASCADE
);
INSERT INTO "seat_grant" VALUES('cxvnoa7lggg5n33x5mdeh26h2h','26cfa97e4871811f52a36c4ff2fa875f2f890674391f0e4a65b4e99b767b1ac4');
INSERT INTO "seat_grant" VALUES('sbwf2hbpr46tb3tjhsenuzjzhs','e4da924d9040bc68d9d94f6766abee2a3d7b713c14fbf987593c3f45a8bd48d1');
INSERT INTO "seat_grant" VALUES('ieksm4vqvfc4oljirxela32c4k','5ea513d6829611700e5f749b98e89ab892064a580bdb21bd55337c68a370c77a');
INSERT INTO "seat_grant" VALUES('wjutc322nceum4umfmr7mtxgqi','89e9f588b08ace1921b53d8fb48a7b4a95aa97f8b741d49c19ce536e99b85245');
INSERT INTO "seat_grant" VALUES('zecai6uak4yhlfcwckhomhbn3t','0b28636ad6dfc589525e89cd93d80d3bc3ddaba9aa5f40aad59dbd2622484f4b');
CREATE UNIQUE INDEX ix_game_invite ON game (invite);
CREATE UNIQUE INDEX ix_seat_secret_hash ON seat (secret_hash);
CREATE INDEX ix_seat_game_id ON seat (game_id);
CREATE INDEX ix_seat_grant_device ON seat_grant (device);
COMMIT;
