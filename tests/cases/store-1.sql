BEGIN TRANSACTION;
CREATE TABLE appearances (
        party TEXT NOT NULL,
        started REAL NOT NULL,
        game_id TEXT NOT NULL,
        name TEXT NOT NULL,
        is_pair INTEGER NOT NULL,
        side INTEGER NOT NULL,
        result TEXT NOT NULL,
        hands INTEGER NOT NULL,
        bids INTEGER NOT NULL,
        bids_made INTEGER NOT NULL,
        nils INTEGER NOT NULL,
        nils_made INTEGER NOT NULL,
        blinds INTEGER NOT NULL,
        blinds_made INTEGER NOT NULL,
        bostons INTEGER NOT NULL,
        reneges INTEGER NOT NULL,
        challenges_lost INTEGER NOT NULL,
        PRIMARY KEY (party, started, game_id)
    ) WITHOUT ROWID;
INSERT INTO "appearances" VALUES('ann',1.79817473535010790824e+09,'family','Ann',0,0,'W',6,5,5,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('ann',1.79817473536773705477e+09,'dealt','Ann',0,0,'',0,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('ann
cy',1.79817473535010790824e+09,'family','Ann & Cy',1,0,'W',6,5,5,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('bo',1.79817473535010790824e+09,'family','Bo',0,1,'L',6,5,4,0,0,0,0,0,0,1);
INSERT INTO "appearances" VALUES('bo',1.79817473536773705477e+09,'dealt','Bo',0,1,'',0,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('bo
dee',1.79817473535010790824e+09,'family','Bo & Dee',1,1,'L',6,5,4,0,0,0,0,0,1,1);
INSERT INTO "appearances" VALUES('cy',1.79817473535010790824e+09,'family','Cy',0,0,'W',6,5,5,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('cy',1.79817473536773705477e+09,'dealt','Cy',0,2,'',0,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('dee',1.79817473535010790824e+09,'family','Dee',0,1,'L',6,5,4,0,0,0,0,0,1,1);
CREATE TABLE changes (
        game_id TEXT NOT NULL,
        at TEXT NOT NULL,
        action TEXT NOT NULL,
        text TEXT NOT NULL
    );
INSERT INTO "changes" VALUES('family','2026-12-25T04:58:55.350108+00:00','start','Ann, Bo, Cy and Dee started: House rules, to 350.');
INSERT INTO "changes" VALUES('family','2026-12-25T04:58:55.360011+00:00','hand','Hand 6: Ann & Cy bid 6, won 7; Bo & Dee bid 6, won 6. Game over. Ann & Cy were first to 350.');
INSERT INTO "changes" VALUES('dealt','2026-12-25T04:58:55.367737+00:00','start','Ann, Bo and Cy started: Jokers, to 500.');
CREATE TABLE deals (game_id TEXT PRIMARY KEY, pulse INTEGER NOT NULL, deal TEXT);
INSERT INTO "deals" VALUES('dealt',5,'{"id":"PFMS3EPKMnfjr8gBQYX0lRN5","cards":["3D","7H","4C","6D","3H","8H","JD","9D","KC","QH","2D","JC","5S","KD","2C","5D","QS","AS","2S","AC","5C","JH","AH","BJ","10S","10D","KS","4D","10C","3S","8C","9C","9S","7C","6H","LJ","JS","AD","3C","9H","4H","4S","QC","5H","8D","10H","2H","KH","8S","7S","7D","6C","QD","6S"],"moves":[{"phase":"cut","seat":2,"number":9,"card":null,"request_id":"cut"}]}');
CREATE TABLE listings (
        game_id TEXT PRIMARY KEY,
        state TEXT NOT NULL,
        started REAL NOT NULL,
        updated REAL NOT NULL,
        people TEXT NOT NULL,
        sides TEXT NOT NULL,
        headline TEXT NOT NULL,
        detail TEXT NOT NULL
    );
INSERT INTO "listings" VALUES('family','finished',1.79817473535010790824e+09,1.79817473536001110078e+09,'ann
bo
cy
dee','Ann & Cy · Bo & Dee','Ann & Cy win, 354 to 231','House rules · 6 hands');
INSERT INTO "listings" VALUES('dealt','playing',1.79817473536773705477e+09,1.79817473536773705477e+09,'ann
bo
cy','Ann · Bo · Cy','Ann leads, 20 to 0 and 0','Jokers · 0 hands');
CREATE TABLE rule_sets (key TEXT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "rule_sets" VALUES('nana''s table','{"rules":{"preset":"house","name":"Nana''s table","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":3,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false},"removes_by_players":false,"players":4}');
CREATE TABLE seats (
        game_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        invitation TEXT UNIQUE,
        device TEXT,
        PRIMARY KEY (game_id, seat)
    );
INSERT INTO "seats" VALUES('dealt',0,NULL,'phone');
INSERT INTO "seats" VALUES('dealt',1,NULL,'phone');
INSERT INTO "seats" VALUES('dealt',2,NULL,'phone');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('indexed by','the first scorer');
CREATE TABLE versions (
        game_id TEXT NOT NULL,
        revision INTEGER NOT NULL,
        request_id TEXT NOT NULL,
        digest TEXT NOT NULL,
        undo_to INTEGER,
        redo_to INTEGER,
        deleted INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (game_id, revision)
    );
INSERT INTO "versions" VALUES('family',1,'','',NULL,NULL,0,'{"format":1,"id":"family","started":"2026-12-25T04:58:55.350108Z","updated":"2026-12-25T04:58:55.350108Z","rules":{"preset":"house","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":4,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false},"players":["Ann","Bo","Cy","Dee"],"first_dealer":3,"hands":[{"sides":[{"books":8},{"books":5}]},{"sides":[{"bid":6,"books":7},{"bid":6,"books":6}]},{"sides":[{"bid":6,"books":8},{"bid":5,"books":5}]},{"sides":[{"bid":4,"books":4},{"bid":8,"books":9}]},{"sides":[{"bid":5,"books":5},{"bid":7,"books":8,"challenges_lost":1}],"rulings":[{"kind":"renege","seat":3,"side":1,"verdict":"proven","decision":"renege","led":"KD","played":"2D","later":["7D"]}]}]}');
INSERT INTO "versions" VALUES('family',2,'7581bad73e063aa3','digest',1,NULL,0,'{"format":1,"id":"family","started":"2026-12-25T04:58:55.350108Z","updated":"2026-12-25T04:58:55.360011Z","rules":{"preset":"house","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":4,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false},"players":["Ann","Bo","Cy","Dee"],"first_dealer":3,"hands":[{"sides":[{"books":8},{"books":5}]},{"sides":[{"bid":6,"books":7},{"bid":6,"books":6}]},{"sides":[{"bid":6,"books":8},{"bid":5,"books":5}]},{"sides":[{"bid":4,"books":4},{"bid":8,"books":9}]},{"sides":[{"bid":5,"books":5},{"bid":7,"books":8,"challenges_lost":1}],"rulings":[{"kind":"renege","seat":3,"side":1,"verdict":"proven","decision":"renege","led":"KD","played":"2D","later":["7D"]}]},{"sides":[{"bid":6,"books":7},{"bid":6,"books":6}]}]}');
INSERT INTO "versions" VALUES('dealt',1,'','',NULL,NULL,0,'{"format":1,"id":"dealt","started":"2026-12-25T04:58:55.367737Z","updated":"2026-12-25T04:58:55.367737Z","rules":{"preset":"jokers","partners":false,"top_trumps":["BJ","LJ"],"removed":[],"big_joker":"color","target":500,"floor":null,"first_hand_bids_itself":false,"board":1,"table_minimum":0,"stuck_cost":0,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":null,"over_limit_spares_blinds":true,"nil_points":null,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":null,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":null,"bubble_cost":0,"boston":null,"ace_check_bonus":null,"stucks_in_a_row":null,"stucks_in_a_game":null,"renege_penalty":"deduct","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false},"players":["Ann","Bo","Cy"],"start":[{"total":20,"bags":1},{},{}],"first_dealer":0,"hands":[]}');
CREATE TABLE watch_links (game_id TEXT PRIMARY KEY, secret TEXT NOT NULL UNIQUE);
CREATE INDEX changes_by_game ON changes (game_id);
CREATE INDEX listings_by_update ON listings (state, updated);
CREATE INDEX listings_by_start ON listings (state, started, people);
CREATE INDEX appearances_by_game ON appearances (game_id, is_pair, side, result);
COMMIT;
PRAGMA user_version = 1;
