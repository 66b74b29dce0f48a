BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0014');
CREATE TABLE alert_failure (
	id INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	channel VARCHAR NOT NULL, 
	event VARCHAR NOT NULL, 
	game VARCHAR, 
	cause VARCHAR NOT NULL, 
	status INTEGER, 
	is_final BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE alert_state (
	id INTEGER NOT NULL, 
	settled_until FLOAT, 
	private_key VARCHAR, 
	public_key VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "alert_state" VALUES(1,1.79868294334672713281e+09,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgCH2GH3SaUrIngME9
SVk+f1aFezWN3/RR1q4EEP1G65OhRANCAARFnt9h2L4SPmpsukjs6HS5KLGzo0vC
MOl13N7+AJvXd0Eos7EXIn7ju9a2B9wX8+7knKZ3DjDxXKqxbzMZGKB8
-----END PRIVATE KEY-----
','-----BEGIN PUBLIC KEY-----
MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAERZ7fYdi+Ej5qbLpI7Oh0uSixs6NL
wjDpddze/gCb13dBKLOxFyJ+47vWtgfcF/Pu5Jymdw4w8VyqsW8zGRigfA==
-----END PUBLIC KEY-----
');
CREATE TABLE deleted_game (
	id INTEGER NOT NULL, 
	city VARCHAR NOT NULL, 
	host_name VARCHAR, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "deleted_game" VALUES(1,'Elmbridge','Ann',1.79868294957807660101e+09);
CREATE TABLE deleted_link (
	"key" VARCHAR NOT NULL, 
	deleted_id INTEGER NOT NULL, 
	PRIMARY KEY ("key"), 
	FOREIGN KEY(deleted_id) REFERENCES deleted_game (id) ON DELETE CASCADE
);
INSERT INTO "deleted_link" VALUES('4awcjzuvayc75g7o5ygszfzo3e',1);
INSERT INTO "deleted_link" VALUES('vzrjpckccli4bxm3uipkrfynoz',1);
CREATE TABLE deletion_notice (
	player VARCHAR NOT NULL, 
	deleted_id INTEGER NOT NULL, 
	PRIMARY KEY (player, deleted_id), 
	FOREIGN KEY(deleted_id) REFERENCES deleted_game (id) ON DELETE CASCADE
);
INSERT INTO "deletion_notice" VALUES('0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5',1);
CREATE TABLE device (
	hash VARCHAR NOT NULL, 
	player VARCHAR, 
	handle VARCHAR NOT NULL, 
	user_agent VARCHAR, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "device" VALUES('bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb','bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb','988ca1fd35b207c817dfb7b33202b460','python-httpx/0.29.0',1.79868294459920310978e+09);
INSERT INTO "device" VALUES('0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5','0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5','cbe8064eb7b546ae44f10a52a3081291','python-httpx/0.29.0',1.79868294619610214228e+09);
INSERT INTO "device" VALUES('ca4609f1bebc8aeda97a642ba2ed1d9a020fc34667d90dd15a707ad2b4deadf7','ca4609f1bebc8aeda97a642ba2ed1d9a020fc34667d90dd15a707ad2b4deadf7','57525bb68f32cb6cc00ba5725ff682d9','python-httpx/0.29.0',1.79868294872660374646e+09);
INSERT INTO "device" VALUES('843970f641595dd35cbd6aa0de88984fe66390d18ad1d4928bbf707dfef12de4','843970f641595dd35cbd6aa0de88984fe66390d18ad1d4928bbf707dfef12de4','740c8ea2e6e4b85bffa5418219cca357','python-httpx/0.29.0',1.79868294881160259253e+09);
INSERT INTO "device" VALUES('2b21d22412d30c0ae3e559a295f2374b62801016b281a96aa7631447c45075b1','bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb','a0f5850352c315b1720c14ce1d61f489','python-httpx/0.29.0',1.79868295014728832251e+09);
CREATE TABLE device_link (
	player VARCHAR NOT NULL, 
	secret_hash VARCHAR NOT NULL, 
	expires_at FLOAT NOT NULL, 
	device VARCHAR, 
	PRIMARY KEY (player)
);
INSERT INTO "device_link" VALUES('bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb','652e1134a832ed1dcd9f5b330c0ee681eab5696aa75a0b5bb80d365b04a090e4',1.79868355005865430832e+09,'2b21d22412d30c0ae3e559a295f2374b62801016b281a96aa7631447c45075b1');
CREATE TABLE draft (
	id VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at FLOAT NOT NULL, 
	hash VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	cards INTEGER NOT NULL, 
	boards INTEGER NOT NULL, 
	faults INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "draft" VALUES('fwnsrbl4mcvajuexduqifqzdla','bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb',1,1.79868295126205825803e+09,'d03b959878cd307fdb97a4a76fb299787d853875eec9f635b8c9f8b10c1889c7','Our own box',0,6,2,'format = 2
name = "Our own box"
card = []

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

# The levels, from 1 up. Each keeps those below it. A level''s text is made from its clauses, like a special card''s.
# `alone` is the figure for a lone player, who has fewer cards to choose from.

[[level]]
name = "Roadworks"
clauses = [{ at = "on_same_district", gain = { traffic = 1 } }]

[[level]]
name = "Inspection"
clauses = [{ at = "inspection", of = ["service"], by = 1 }]

[[level]]
name = "High hopes"
clauses = [{ at = "winning_score", by = 10, alone = 3 }]

[[level]]
name = "Use it or lose it"
clauses = [{ at = "surplus_lost", after = 2 }]

[[level]]
name = "Term of office"
clauses = [{ at = "overtime", after = 14, alone = 18, by = 1 }]

[[level]]
name = "Not in my back yard"
clauses = [{ at = "kept_apart", of = ["residential"], away_from = ["industrial"] }]

[[level]]
name = "Green belt"
clauses = [{ at = "district_limit", of = ["residential", "commercial", "industrial"], by = 6 }]

[[level]]
name = "Waiting list"
clauses = [{ at = "held_cards", of = ["residential"], after = 3, by = 1 }]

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
');
CREATE TABLE draft_step (
	draft_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	is_undone BOOLEAN NOT NULL, 
	sentence VARCHAR NOT NULL, 
	figures VARCHAR NOT NULL, 
	start INTEGER NOT NULL, 
	removed VARCHAR NOT NULL, 
	inserted VARCHAR NOT NULL, 
	PRIMARY KEY (draft_id, number), 
	FOREIGN KEY(draft_id) REFERENCES draft (id) ON DELETE CASCADE
);
INSERT INTO "draft_step" VALUES('fwnsrbl4mcvajuexduqifqzdla',1,0,'Rename to %(name)s','{"name": "Our own box"}',23,'','own ');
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
	resumed_from VARCHAR, 
	score INTEGER, 
	rating VARCHAR, 
	reason VARCHAR, 
	winning_score INTEGER, 
	stars INTEGER, 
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
	review VARCHAR, 
	new_land VARCHAR, 
	group_id VARCHAR, 
	practice BOOLEAN NOT NULL, 
	over_days BOOLEAN NOT NULL, 
	first_due VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(pack_hash) REFERENCES pack (hash)
);
INSERT INTO "game" VALUES('47szdyo25x4idxrsls6s5cp2ej','Birchmere','{"scenario":"commission","money":null,"modules":[],"specials":null,"layout":null,"mild_news":false,"level":0,"land":"boxed","commission":"new-village"}','won-0',1,1,'ec3f29caef625914c457d0b450e50a9ca83373641add28578c79ab5f75902345',NULL,'uqioi5djz5yvd32j5sergj3yba',0,1.79868294428129339213e+09,1.79868294625847148894e+09,NULL,NULL,-4,NULL,'goal_met',NULL,2,1,0,'[]',0,0,0,0,'vnogljkm7ojb6ykhjrtwyqkhrm',NULL,NULL,NULL,NULL,NULL,'moxle2j26xolgjveibuwhosasb',0,0,NULL);
INSERT INTO "game" VALUES('ms4wsekbba5af3hz3veqh4nvbn','Foxgate','{"scenario":"intro","money":null,"modules":[],"specials":null,"layout":null,"mild_news":false,"level":0,"land":"boxed","commission":null}','sample',1,1,'ec3f29caef625914c457d0b450e50a9ca83373641add28578c79ab5f75902345',NULL,'zsess6qpokinwiqwyh2xhvtcti',0,1.79868294870662021643e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,'[]',0,0,0,0,'qdtyp3lgc27qav4vrrkr3jewxu',NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "game" VALUES('eobyuuweyhbtp34azrmrnf5ztl','Larkgate','{"scenario":"intro","money":null,"modules":[],"specials":null,"layout":null,"mild_news":false,"level":0,"land":"boxed","commission":null}','sample',1,1,'ec3f29caef625914c457d0b450e50a9ca83373641add28578c79ab5f75902345',NULL,'wpn4345p3n3j2g23rkae55cr7y',0,1.79868294883236026762e+09,1.79868294894444251058e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,'[]',0,0,0,0,'5clpiu43nfmedgn5wktpttgypt',NULL,NULL,NULL,NULL,NULL,NULL,0,1,'[0]');
CREATE TABLE group_invitation (
	group_id VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	PRIMARY KEY (group_id, player), 
	FOREIGN KEY(group_id) REFERENCES player_group (id) ON DELETE CASCADE
);
CREATE TABLE group_kept_win (
	id VARCHAR NOT NULL, 
	group_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	started_at FLOAT NOT NULL, 
	scenario VARCHAR, 
	level INTEGER, 
	commission VARCHAR, 
	score INTEGER NOT NULL, 
	rating VARCHAR, 
	reason VARCHAR NOT NULL, 
	winning_score INTEGER, 
	stars INTEGER, 
	hints BOOLEAN NOT NULL, 
	bots BOOLEAN NOT NULL, 
	rewind BOOLEAN NOT NULL, 
	known_deal BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(group_id) REFERENCES player_group (id) ON DELETE CASCADE
);
CREATE TABLE group_member (
	group_id VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	joined_at FLOAT NOT NULL, 
	PRIMARY KEY (group_id, player), 
	FOREIGN KEY(group_id) REFERENCES player_group (id) ON DELETE CASCADE
);
INSERT INTO "group_member" VALUES('moxle2j26xolgjveibuwhosasb','bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb','p733xbbdqvgkf3mmhavav6x67c',1.79868294832538366313e+09);
INSERT INTO "group_member" VALUES('moxle2j26xolgjveibuwhosasb','0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5','ki5msoyx273ixg24zzk24p5w3t',1.79868294867700314523e+09);
CREATE TABLE group_notice (
	group_id VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	group_name VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (group_id, player), 
	FOREIGN KEY(group_id) REFERENCES player_group (id) ON DELETE CASCADE
);
CREATE TABLE hidden_game (
	player VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (player, game_id), 
	FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
);
INSERT INTO "hidden_game" VALUES('0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5','47szdyo25x4idxrsls6s5cp2ej',1.79868294965155935292e+09);
CREATE TABLE kept_pack (
	player VARCHAR NOT NULL, 
	pack_hash VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (player, pack_hash), 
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
	due VARCHAR, 
	PRIMARY KEY (game_id, version), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',1,0,'move',0,0,1,'{"board":"A","type":"develop"}',1.79868294630345845223e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',2,1,'move',0,0,1,'{"card":"bus-stop","cells":[[2,2]],"type":"build"}',1.7986829463890938759e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',3,2,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294642414712903e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',4,3,'move',1,1,1,'{"card":"village-school","cells":[[4,5],[5,5]],"type":"build"}',1.7986829465252063275e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',5,4,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294660232663157e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',6,5,'move',0,0,1,'{"card":"starter-homes","cells":[[5,6],[6,6]],"type":"build"}',1.79868294704217982294e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',7,6,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294708087253573e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',8,7,'move',1,1,1,'{"card":"farmsteads","cells":[[1,6],[2,6]],"type":"build"}',1.79868294717762923235e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',9,8,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294723618936531e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',10,9,'move',0,0,1,'{"card":"tram-depot","cells":[[4,3],[5,3],[6,3]],"type":"build"}',1.79868294733267951009e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',11,10,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294734341979028e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',12,11,'move',1,1,1,'{"card":"street-market","cells":[[2,3],[3,3]],"type":"build"}',1.79868294739624881746e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',13,12,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294741611433034e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',14,13,'move',0,0,1,'{"card":"lodging-house","cells":[[0,2],[1,2]],"type":"build"}',1.79868294746060180663e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',15,14,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294747610378263e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',16,15,'move',1,1,1,'{"card":"nightclub","cells":[[0,0],[0,1]],"type":"build"}',1.79868294752271604543e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',17,16,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294754379844666e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',18,17,'move',0,0,1,'{"card":"high-school","cells":[[4,0],[5,0],[4,1]],"type":"build"}',1.7986829475848963261e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',19,18,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294762203240395e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',20,19,'move',1,1,1,'{"card":"print-works","cells":[[1,0],[1,1]],"type":"build"}',1.79868294767087554932e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',21,20,'move',1,1,1,'{"pile":2,"type":"draw"}',1.7986829476937851906e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',22,21,'move',0,0,1,'{"card":"health-centre","cells":[[3,6],[4,6]],"type":"build"}',1.79868294774425077436e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',23,22,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294776405048367e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',24,23,'move',1,1,1,'{"card":"police-station","cells":[[2,5],[3,5]],"type":"build"}',1.79868294780401444437e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',25,24,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294781998014448e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',26,25,'move',0,0,1,'{"card":"family-homes","cells":[[4,2],[5,2],[6,2]],"type":"build"}',1.79868294786922860149e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',27,26,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294789258337026e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',28,27,'move',1,1,1,'{"card":"steel-mill","cells":[[6,0],[5,1],[6,1]],"type":"build"}',1.79868294791624188421e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',29,28,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294794048738478e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',30,29,'move',0,0,1,'{"card":"student-halls","cells":[[3,4],[4,4],[5,4]],"type":"build"}',1.79868294799212360382e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',31,30,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294800402450566e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',32,31,'move',1,1,1,'{"card":"police-post","cells":[[6,5]],"type":"build"}',1.79868294803627395625e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',33,32,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294806586384777e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',34,33,'move',0,0,1,'{"card":"workers-row","type":"exchange"}',1.79868294812486529355e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',35,34,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294815325284008e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',36,35,'move',1,1,1,'{"card":"fire-station","cells":[[2,0],[3,0]],"type":"build"}',1.79868294818889713285e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',37,36,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294821998906136e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',38,37,'move',0,0,1,'{"card":"bungalows","type":"exchange"}',1.79868294825174236291e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',39,38,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294827576088905e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('47szdyo25x4idxrsls6s5cp2ej',40,39,'move',1,1,1,'{"card":"brickworks","cells":[[2,1],[3,1],[3,2]],"type":"build"}',1.79868294828813576695e+09,NULL,NULL,'[]');
INSERT INTO "log" VALUES('eobyuuweyhbtp34azrmrnf5ztl',1,0,'move',0,0,1,'{"board":"A","type":"develop"}',1.79868294897208809857e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('eobyuuweyhbtp34azrmrnf5ztl',2,1,'move',0,0,1,'{"card":"fire-post","cells":[[1,6]],"type":"build"}',1.79868294901796460147e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('eobyuuweyhbtp34azrmrnf5ztl',3,2,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294904187965392e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('eobyuuweyhbtp34azrmrnf5ztl',4,3,'move',1,1,1,'{"card":"farmsteads","cells":[[3,6],[3,7]],"type":"build"}',1.79868294908457231518e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('eobyuuweyhbtp34azrmrnf5ztl',5,4,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294909466409688e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('eobyuuweyhbtp34azrmrnf5ztl',6,5,'move',0,0,1,'{"card":"fire-station","cells":[[4,3],[5,3]],"type":"build"}',1.7986829491491205692e+09,NULL,NULL,'[0]');
INSERT INTO "log" VALUES('eobyuuweyhbtp34azrmrnf5ztl',7,6,'move',0,0,1,'{"pile":2,"type":"draw"}',1.79868294918456268303e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('eobyuuweyhbtp34azrmrnf5ztl',8,7,'move',1,1,1,'{"card":"bus-stop","cells":[[3,2]],"type":"build"}',1.79868294923665475847e+09,NULL,NULL,'[1]');
INSERT INTO "log" VALUES('eobyuuweyhbtp34azrmrnf5ztl',9,8,'move',1,1,1,'{"pile":2,"type":"draw"}',1.79868294926037192342e+09,NULL,NULL,'[0]');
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
INSERT INTO "message" VALUES('eobyuuweyhbtp34azrmrnf5ztl',1,'chat','Bob','Noch einmal?',1.79868294929237699511e+09);
CREATE TABLE operator_key (
	hash VARCHAR NOT NULL, 
	is_session BOOLEAN NOT NULL, 
	expires_at FLOAT NOT NULL, 
	PRIMARY KEY (hash)
);
CREATE TABLE pack (
	hash VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "pack" VALUES('ec3f29caef625914c457d0b450e50a9ca83373641add28578c79ab5f75902345','# The standard pack of Skyline Table. Ten cards, marked "known", repeat the figures of examples that the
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
clauses = [
    { at = "districts_excused", by = -1 },
    { at = "on_milestone", gain = { money = 1 } },
]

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
name = "High hopes"
clauses = [{ at = "winning_score", by = 10, alone = 3 }]

[[level]]
name = "Use it or lose it"
clauses = [{ at = "surplus_lost", after = 2 }]

[[level]]
name = "Term of office"
clauses = [{ at = "overtime", after = 14, alone = 18, by = 1 }]

[[level]]
name = "Not in my back yard"
clauses = [{ at = "kept_apart", of = ["residential"], away_from = ["industrial"] }]

[[level]]
name = "Green belt"
clauses = [{ at = "district_limit", of = ["residential", "commercial", "industrial"], by = 6 }]

[[level]]
name = "Waiting list"
clauses = [{ at = "held_cards", of = ["residential"], after = 3, by = 1 }]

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
goal = [{ count = "rewards", min = 9 }]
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
goal = [{ count = "missed_rewards", max = 1 }, { count = "score", min = 36 }]
second_star = [{ count = "missed_rewards", max = 0 }, { count = "stage_three", min = 7 }]
third_star = [{ count = "score", min = 50 }]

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
The nation has chosen your city as its capital, and everyone is watching. Give it a grand residence and a skyline to
remember, without emptying the treasury."""
money = 12
specials = ["unique", "roles", "policies", "news"]
modules = ["residence"]
goal = [
    { count = "big_tiles", sort = "residence", min = 1 },
    { count = "score", min = 60 },
    { count = "treasury", min = 6 },
]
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
CREATE TABLE player (
	id VARCHAR NOT NULL, 
	name VARCHAR, 
	colour VARCHAR NOT NULL, 
	colour_since FLOAT NOT NULL, 
	language VARCHAR, 
	is_language_fixed BOOLEAN NOT NULL, 
	changed_at FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "player" VALUES('bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb','Ann','green',1.79868295019814419745e+09,'en',1,1.79868295019814419745e+09);
INSERT INTO "player" VALUES('0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5','Bob','teal',1.79868294619610214228e+09,'en',0,1.79868294619610214228e+09);
INSERT INTO "player" VALUES('ca4609f1bebc8aeda97a642ba2ed1d9a020fc34667d90dd15a707ad2b4deadf7','Ann','violet',1.79868294872660374646e+09,'en',0,1.79868294872660374646e+09);
INSERT INTO "player" VALUES('843970f641595dd35cbd6aa0de88984fe66390d18ad1d4928bbf707dfef12de4','Bob','teal',1.79868294881160259253e+09,'en',0,1.79868294881160259253e+09);
CREATE TABLE player_group (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	password_proof VARCHAR, 
	active_at FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "player_group" VALUES('moxle2j26xolgjveibuwhosasb','Tuesday Builders','mgzq3n6nqwx7vbzrz4rpmhju5o','bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb',NULL,1.79868294868471550939e+09);
CREATE TABLE proposals (
	game_id VARCHAR NOT NULL, 
	format INTEGER NOT NULL, 
	body VARCHAR NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
);
INSERT INTO "proposals" VALUES('eobyuuweyhbtp34azrmrnf5ztl',1,'{"suggestions":[{"authors":[1],"moves":[{"card":"workshop","cells":[[6,7],[7,7]],"type":"build"}]}],"choices":{},"vote":{"id":"qnewgj55dfovzgvn2qxzsp2aoo","opened_at":1798682949.3627896,"deadline":1798769349.3627896,"asked":[0,1],"proposers":[1],"agreed":[1],"before":null,"changed_hands":[],"secret_hashes":[null,null]},"play_on":false,"earliest_deadline":1798769349.3627896}');
CREATE TABLE push_subscription (
	device VARCHAR NOT NULL, 
	endpoint VARCHAR NOT NULL, 
	p256dh VARCHAR NOT NULL, 
	auth VARCHAR NOT NULL, 
	language VARCHAR NOT NULL, 
	used_at FLOAT NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "push_subscription" VALUES('bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb','https://fcm.googleapis.com/send/a6L_X0-CMTWJteEVkWl8wQbYAavinxB5GNaLIXpwhdw','BEU-Gpt9tuvc2r3QamNKMWAdqBxepA617mOYr3XQLDOpMVYT_TeWjKKmkqoPC8fDklbvTwzfCFWluNWZw7VRLGw','Uw4RHZrVQXb6dc3M_ZeZAQ','en',1.79868294977971935276e+09);
CREATE TABLE screen_link (
	"key" VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	PRIMARY KEY ("key"), 
	FOREIGN KEY(game_id) REFERENCES game (id)
);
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
INSERT INTO "seat" VALUES('lpujwzgpmt5fsrwanwxkjoqwrx','47szdyo25x4idxrsls6s5cp2ej',0,'Ann',1,NULL,0,NULL,NULL);
INSERT INTO "seat" VALUES('tbmujwccgvpapr2qmtuoxrxere','47szdyo25x4idxrsls6s5cp2ej',1,'Bob',0,NULL,0,NULL,NULL);
INSERT INTO "seat" VALUES('ppcvegvmohotlnjjt2plnwrwgg','ms4wsekbba5af3hz3veqh4nvbn',0,'Ann',1,NULL,0,NULL,NULL);
INSERT INTO "seat" VALUES('66kfhq62pgb63gefvact3ia66m','ms4wsekbba5af3hz3veqh4nvbn',1,'Bob',0,NULL,0,NULL,NULL);
INSERT INTO "seat" VALUES('apk7pgn4zm7fhzisikzxvrk6n4','eobyuuweyhbtp34azrmrnf5ztl',0,'Ann',1,NULL,0,NULL,NULL);
INSERT INTO "seat" VALUES('gzt6pfijisss4pleqtslt3hmy6','eobyuuweyhbtp34azrmrnf5ztl',1,'Bob',0,NULL,0,NULL,NULL);
CREATE TABLE seat_grant (
	seat_id VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	PRIMARY KEY (seat_id, player), 
	FOREIGN KEY(seat_id) REFERENCES seat (id) ON DELETE CASCADE
);
INSERT INTO "seat_grant" VALUES('lpujwzgpmt5fsrwanwxkjoqwrx','bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb');
INSERT INTO "seat_grant" VALUES('tbmujwccgvpapr2qmtuoxrxere','0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5');
INSERT INTO "seat_grant" VALUES('ppcvegvmohotlnjjt2plnwrwgg','ca4609f1bebc8aeda97a642ba2ed1d9a020fc34667d90dd15a707ad2b4deadf7');
INSERT INTO "seat_grant" VALUES('66kfhq62pgb63gefvact3ia66m','843970f641595dd35cbd6aa0de88984fe66390d18ad1d4928bbf707dfef12de4');
INSERT INTO "seat_grant" VALUES('apk7pgn4zm7fhzisikzxvrk6n4','bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb');
INSERT INTO "seat_grant" VALUES('gzt6pfijisss4pleqtslt3hmy6','0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5');
CREATE TABLE seat_owner (
	seat_id VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	PRIMARY KEY (seat_id, player), 
	FOREIGN KEY(seat_id) REFERENCES seat (id) ON DELETE CASCADE
);
CREATE TABLE seen (
	player VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	message INTEGER NOT NULL, 
	PRIMARY KEY (player, game_id), 
	FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
);
INSERT INTO "seen" VALUES('0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5','eobyuuweyhbtp34azrmrnf5ztl',0,1);
CREATE TABLE sent_alert (
	game_id VARCHAR NOT NULL, 
	event VARCHAR NOT NULL, 
	device VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	about VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (game_id, event, device, seat), 
	FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
);
INSERT INTO "sent_alert" VALUES('47szdyo25x4idxrsls6s5cp2ej','turn','',0,37,'',1.79868294824840760232e+09);
INSERT INTO "sent_alert" VALUES('47szdyo25x4idxrsls6s5cp2ej','turn','',1,35,'',1.79868294819580674167e+09);
INSERT INTO "sent_alert" VALUES('47szdyo25x4idxrsls6s5cp2ej','ended','',0,40,'',1.79868294834050607674e+09);
INSERT INTO "sent_alert" VALUES('eobyuuweyhbtp34azrmrnf5ztl','turn','',0,9,'',1.79868294932560062403e+09);
INSERT INTO "sent_alert" VALUES('eobyuuweyhbtp34azrmrnf5ztl','turn','',1,7,'',1.7986829492594265938e+09);
INSERT INTO "sent_alert" VALUES('eobyuuweyhbtp34azrmrnf5ztl','vote','',0,9,'qnewgj55dfovzgvn2qxzsp2aoo',1.79868294940907335276e+09);
CREATE TABLE voter (
	game_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	player VARCHAR NOT NULL, 
	PRIMARY KEY (game_id, position, player), 
	FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
);
INSERT INTO "voter" VALUES('eobyuuweyhbtp34azrmrnf5ztl',1,'0e655abb9b1b46f2d367ff59375e7c7ac056e0f7396d3f4eddfd5f4f124adac5');
INSERT INTO "voter" VALUES('eobyuuweyhbtp34azrmrnf5ztl',0,'bbdb6e3c5db6e9295f882a7ebce4f85d8381eb8912a369077b8bb4296f07ffcb');
CREATE UNIQUE INDEX ix_push_subscription_endpoint ON push_subscription (endpoint);
CREATE INDEX ix_draft_player ON draft (player);
CREATE UNIQUE INDEX ix_player_group_link ON player_group (link);
CREATE INDEX ix_device_player ON device (player);
CREATE UNIQUE INDEX ix_device_link_secret_hash ON device_link (secret_hash);
CREATE UNIQUE INDEX ix_game_invite ON game (invite);
CREATE UNIQUE INDEX ix_game_challenge ON game (challenge);
CREATE INDEX ix_game_started_at ON game (started_at);
CREATE INDEX ix_game_pack_hash ON game (pack_hash);
CREATE INDEX ix_game_group_id ON game (group_id);
CREATE INDEX ix_game_resumed_from ON game (resumed_from);
CREATE INDEX ix_kept_pack_pack_hash ON kept_pack (pack_hash);
CREATE INDEX ix_group_member_player ON group_member (player);
CREATE INDEX ix_group_notice_player ON group_notice (player);
CREATE INDEX ix_group_kept_win_group_id ON group_kept_win (group_id);
CREATE INDEX ix_deleted_link_deleted_id ON deleted_link (deleted_id);
CREATE INDEX ix_deletion_notice_deleted_id ON deletion_notice (deleted_id);
CREATE UNIQUE INDEX ix_screen_link_game_id ON screen_link (game_id);
CREATE INDEX ix_seat_game_id ON seat (game_id);
CREATE UNIQUE INDEX ix_seat_secret_hash ON seat (secret_hash);
CREATE INDEX ix_log_helped ON log (game_id) WHERE (deed = 'rewind' OR why IS NOT NULL);
CREATE INDEX ix_seen_game_id ON seen (game_id);
CREATE INDEX ix_hidden_game_game_id ON hidden_game (game_id);
CREATE INDEX ix_seat_grant_player ON seat_grant (player);
COMMIT;
