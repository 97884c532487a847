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
INSERT INTO "appearances" VALUES('ann',1783195200.0,'g','Ann',0,0,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('ann
cy',1783195200.0,'g','Ann & Cy',1,0,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('bo',1783195200.0,'g','Bo',0,1,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('bo
dee',1783195200.0,'g','Bo & Dee',1,1,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('cy',1783195200.0,'g','Cy',0,0,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('dee',1783195200.0,'g','Dee',0,1,'',1,0,0,0,0,0,0,0,0,0);
CREATE TABLE changes (
        game_id TEXT NOT NULL,
        at TEXT NOT NULL,
        action TEXT NOT NULL,
        text TEXT NOT NULL
    );
INSERT INTO "changes" VALUES('g','2026-12-25T17:40:49.319833+00:00','import','A newer copy was imported. Hand 1, Ann & Cy: from “won 7” to “won 9”. Hand 1, Bo & Dee: from “won 6” to “won 4”. The score went from Ann & Cy 70, Bo & Dee 60 to Ann & Cy 90, Bo & Dee 40.');
CREATE TABLE copies (copy_id TEXT PRIMARY KEY, game_id TEXT NOT NULL);
INSERT INTO "copies" VALUES('g_other-479892fbdf','g');
CREATE TABLE deals (game_id TEXT PRIMARY KEY, pulse INTEGER NOT NULL, deal TEXT);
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
INSERT INTO "listings" VALUES('g','playing',1783195200.0,1783198800.0,'
ann	ann
bo	bo
cy	cy
dee	dee','Ann & Cy · Bo & Dee','Ann & Cy lead, 90 to 40','House rules · 1 hand');
INSERT INTO "listings" VALUES('g_other-479892fbdf','copy',1783195200.0,1783195200.0,'
ann	ann
bo	bo
cy	cy
dee	dee','Ann & Cy · Bo & Dee','Ann & Cy lead, 70 to 60','House rules · 1 hand · another copy');
CREATE TABLE rule_sets (key TEXT PRIMARY KEY, data TEXT NOT NULL);
CREATE TABLE seats (
        game_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        invitation TEXT UNIQUE,
        device TEXT,
        PRIMARY KEY (game_id, seat)
    );
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('indexed by','the second scorer');
CREATE TABLE unsaved (
        game_id TEXT NOT NULL,
        request_id TEXT NOT NULL,
        device TEXT NOT NULL,
        text TEXT NOT NULL,
        hand INTEGER,
        hand_digest TEXT NOT NULL,
        PRIMARY KEY (game_id, request_id)
    );
INSERT INTO "unsaved" VALUES('g','r1','phone','Not saved.',1,'');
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
INSERT INTO "versions" VALUES('g',1,'','',NULL,NULL,0,'{"format":1,"id":"g","started":"2026-07-04T20:00:00Z","updated":"2026-07-04T20:00:00Z","rules":{"preset":"house","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":4,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false},"players":["Ann","Bo","Cy","Dee"],"first_dealer":0,"hands":[{"sides":[{"books":7},{"books":6}]}]}');
INSERT INTO "versions" VALUES('g',2,'','unlogged',1,NULL,0,'{"format":1,"id":"g","started":"2026-07-04T20:00:00Z","updated":"2026-07-04T21:00:00Z","rules":{"preset":"house","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":4,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false},"players":["Ann","Bo","Cy","Dee"],"first_dealer":0,"hands":[{"sides":[{"books":9},{"books":4}]}]}');
INSERT INTO "versions" VALUES('g_other-479892fbdf',1,'','',NULL,NULL,0,'{"format":1,"id":"g_other-479892fbdf","copy_of":"g","started":"2026-07-04T20:00:00Z","updated":"2026-07-04T20:00:00Z","rules":{"preset":"house","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":4,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false},"players":["Ann","Bo","Cy","Dee"],"first_dealer":0,"hands":[{"sides":[{"books":7},{"books":6}]}]}');
CREATE TABLE watch_links (game_id TEXT PRIMARY KEY, secret TEXT NOT NULL UNIQUE);
CREATE INDEX changes_by_game ON changes (game_id);
CREATE INDEX listings_by_update ON listings (state, updated);
CREATE INDEX listings_by_start ON listings (state, started, people);
CREATE INDEX appearances_by_game ON appearances (game_id, is_pair, side, result);
CREATE INDEX copies_by_game ON copies (game_id);
COMMIT;
PRAGMA user_version = 2;
