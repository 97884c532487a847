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
INSERT INTO "appearances" VALUES('ann',1.79858966925310897826e+09,'g','Ann',0,0,'W',6,5,5,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('ann',1.7985896692704849243e+09,'h','Ann',0,0,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('ann',1.79858966927728199962e+09,'e87a293691000bb3','Ann',0,0,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('ann
cy',1.79858966925310897826e+09,'g','Ann & Cy',1,0,'W',6,5,5,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('ann
cy',1.79858966927728199962e+09,'e87a293691000bb3','Ann & Cy',1,0,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('ann
jo',1.7985896692704849243e+09,'h','Ann & Jo',1,0,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('bev',1.79858966927728199962e+09,'e87a293691000bb3','Bev',0,1,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('bev
ray',1.79858966927728199962e+09,'e87a293691000bb3','Bev & Ray',1,1,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('bo',1.79858966925310897826e+09,'g','Bo',0,1,'L',6,5,4,0,0,0,0,0,0,1);
INSERT INTO "appearances" VALUES('bo
dee',1.79858966925310897826e+09,'g','Bo & Dee',1,1,'L',6,5,4,0,0,0,0,0,1,1);
INSERT INTO "appearances" VALUES('cy',1.79858966925310897826e+09,'g','Cy',0,0,'W',6,5,5,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('cy',1.79858966927728199962e+09,'e87a293691000bb3','Cy',0,0,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('dee',1.79858966925310897826e+09,'g','Dee',0,1,'L',6,5,4,0,0,0,0,0,1,1);
INSERT INTO "appearances" VALUES('jo',1.7985896692704849243e+09,'h','Jo',0,0,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('kay',1.7985896692704849243e+09,'h','Kay',0,1,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('kay
sam',1.7985896692704849243e+09,'h','Kay & Sam',1,1,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('ray',1.79858966927728199962e+09,'e87a293691000bb3','Ray',0,1,'',1,0,0,0,0,0,0,0,0,0);
INSERT INTO "appearances" VALUES('sam',1.7985896692704849243e+09,'h','Sam',0,1,'',1,0,0,0,0,0,0,0,0,0);
CREATE TABLE changes (
        game_id TEXT NOT NULL,
        at TEXT NOT NULL,
        action TEXT NOT NULL,
        text TEXT NOT NULL
    , facts TEXT NOT NULL DEFAULT '');
INSERT INTO "changes" VALUES('g','2026-12-30T00:14:29.253109+00:00','start','Ann, Bo, Cy and Dee started: House rules, to 350.','{"players":["Ann","Bo","Cy","Dee"],"partners":true,"start":{"title":"House rules","target":350}}');
INSERT INTO "changes" VALUES('h','2026-12-30T00:14:29.270485+00:00','start','Annie, Kay, Jo and Sam started: House rules, to 350.','{"players":["Annie","Kay","Jo","Sam"],"partners":true,"start":{"title":"House rules","target":350}}');
INSERT INTO "changes" VALUES('e87a293691000bb3','2026-12-30T00:14:29.274341+00:00','start','Ann, Ray, Cy and Bev started: House rules, to 350.','{"players":["Ann","Ray","Cy","Bev"],"partners":true,"start":{"title":"House rules","target":350}}');
INSERT INTO "changes" VALUES('e87a293691000bb3','2026-12-30T00:14:29.277282+00:00','hand','Hand 1: Ann & Cy won 7; Ray & Bev won 6.','{"players":["Ann","Ray","Cy","Bev"],"partners":true,"hands":[{"number":1,"event":"entered","now":[{"books":7},{"books":6}]}]}');
CREATE TABLE copies (copy_id TEXT PRIMARY KEY, game_id TEXT NOT NULL);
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
    , played REAL NOT NULL DEFAULT 0);
INSERT INTO "listings" VALUES('g','finished',1.79858966925310897826e+09,1.79858966925310897826e+09,'0	0	ann	ann
1	1	bo	bo
0	2	cy	cy
1	3	dee	dee','Ann & Cy · Bo & Dee','Ann & Cy win, 354 to 231','House rules · 6 hands',1.79858966925310897826e+09);
INSERT INTO "listings" VALUES('e87a293691000bb3','playing',1.79858966927434110643e+09,1.79858966927728199962e+09,'0	0	ann	ann
1	1	ray	ray
0	2	cy	cy
1	3	bev	bev','Ann & Cy · Ray & Bev','Ann & Cy lead, 70 to 60','House rules · 1 hand',1.79858966927728199962e+09);
INSERT INTO "listings" VALUES('h','playing',1.7985896692704849243e+09,1.7985896692704849243e+09,'0	0	annie	ann
1	1	kay	kay
0	2	jo	jo
1	3	sam	sam','Annie & Jo · Kay & Sam','Annie & Jo lead, 70 to 60','House rules · 1 hand',1.7985896692704849243e+09);
CREATE TABLE merges (key TEXT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "merges" VALUES('annie','{"name":"Annie","into":"Ann","at":"2026-12-30T00:14:29.283598Z","undone":false}');
CREATE TABLE next_games (
        game_id TEXT PRIMARY KEY,
        table_id TEXT NOT NULL,
        follows TEXT NOT NULL
    );
INSERT INTO "next_games" VALUES('e87a293691000bb3','g','g');
CREATE TABLE rule_sets (key TEXT PRIMARY KEY, data TEXT NOT NULL);
CREATE TABLE seats (
        game_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        invitation TEXT UNIQUE,
        device TEXT,
        PRIMARY KEY (game_id, seat)
    );
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('indexed by','an earlier release');
INSERT INTO "settings" VALUES('waiting list','{"night":"2026-12-29","line":[{"names":["Lu"],"short_name":""},{"names":["Bo","Dee"],"short_name":""}],"before":null,"changed_by":{"e87a293691000bb3":[[{"names":["Ray","Bev"],"short_name":""},{"names":["Lu"],"short_name":""}],[{"names":["Lu"],"short_name":""},{"names":["Bo","Dee"],"short_name":""}]]}}');
CREATE TABLE table_links (table_id TEXT PRIMARY KEY, secret TEXT NOT NULL UNIQUE);
INSERT INTO "table_links" VALUES('g','the table''s key');
CREATE TABLE unsaved (
        game_id TEXT NOT NULL,
        request_id TEXT NOT NULL,
        device TEXT NOT NULL,
        text TEXT NOT NULL,
        hand INTEGER,
        hand_digest TEXT NOT NULL,
        PRIMARY KEY (game_id, request_id)
    );
CREATE TABLE versions (
        game_id TEXT NOT NULL,
        revision INTEGER NOT NULL,
        request_id TEXT NOT NULL,
        digest TEXT NOT NULL,
        undo_to INTEGER,
        redo_to INTEGER,
        deleted INTEGER NOT NULL,
        record TEXT NOT NULL, step TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (game_id, revision)
    );
INSERT INTO "versions" VALUES('g',1,'','',NULL,NULL,0,'{"format":1,"id":"g","started":"2026-12-30T00:14:29.253109Z","updated":"2026-12-30T00:14:29.253109Z","rules":{"preset":"house","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":4,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false,"hand_limit":null,"time_limit":null,"first_hand_minimum":null,"reneges_that_lose":null,"boston_points":null,"bubble_replaces_bid":false,"bubble_survives_failed_nil":false,"blind_stuck_cost":null,"double_nil_points":null,"penalty_lowers_extra_books":false,"wrong_call_penalty":null,"wronged_side":null,"banned_bids":[],"banned_total":null,"first_lead":"dealers_left","first_book_cut":true,"redeal_without_faces":null,"offences":{},"notes":[]},"players":["Ann","Bo","Cy","Dee"],"first_dealer":3,"hands":[{"sides":[{"books":8},{"books":5}]},{"sides":[{"bid":6,"books":7},{"bid":6,"books":6}]},{"sides":[{"bid":6,"books":8},{"bid":5,"books":5}]},{"sides":[{"bid":4,"books":4},{"bid":8,"books":9}]},{"sides":[{"bid":5,"books":5},{"bid":7,"books":8,"challenges_lost":1}],"rulings":[{"kind":"renege","seat":3,"side":1,"verdict":"proven","decision":"renege","led":"KD","played":"2D","later":["7D"]}]},{"sides":[{"bid":6,"books":7},{"bid":6,"books":6}]}]}','');
INSERT INTO "versions" VALUES('h',1,'','',NULL,NULL,0,'{"format":1,"id":"h","started":"2026-12-30T00:14:29.270485Z","updated":"2026-12-30T00:14:29.270485Z","rules":{"preset":"house","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":4,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false,"hand_limit":null,"time_limit":null,"first_hand_minimum":null,"reneges_that_lose":null,"boston_points":null,"bubble_replaces_bid":false,"bubble_survives_failed_nil":false,"blind_stuck_cost":null,"double_nil_points":null,"penalty_lowers_extra_books":false,"wrong_call_penalty":null,"wronged_side":null,"banned_bids":[],"banned_total":null,"first_lead":"dealers_left","first_book_cut":true,"redeal_without_faces":null,"offences":{},"notes":[]},"players":["Annie","Kay","Jo","Sam"],"first_dealer":0,"hands":[{"sides":[{"books":7},{"books":6}]}]}','');
INSERT INTO "versions" VALUES('e87a293691000bb3',1,'','',NULL,NULL,0,'{"format":1,"id":"e87a293691000bb3","started":"2026-12-30T00:14:29.274341Z","updated":"2026-12-30T00:14:29.274341Z","rules":{"preset":"house","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":4,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false,"hand_limit":null,"time_limit":null,"first_hand_minimum":null,"reneges_that_lose":null,"boston_points":null,"bubble_replaces_bid":false,"bubble_survives_failed_nil":false,"blind_stuck_cost":null,"double_nil_points":null,"penalty_lowers_extra_books":false,"wrong_call_penalty":null,"wronged_side":null,"banned_bids":[],"banned_total":null,"first_lead":"dealers_left","first_book_cut":true,"redeal_without_faces":null,"offences":{},"notes":[]},"players":["Ann","Ray","Cy","Bev"],"first_dealer":1,"hands":[]}','');
INSERT INTO "versions" VALUES('e87a293691000bb3',2,'e898184cf139c804','digest',1,NULL,0,'{"format":1,"id":"e87a293691000bb3","started":"2026-12-30T00:14:29.274341Z","updated":"2026-12-30T00:14:29.277282Z","rules":{"preset":"house","partners":true,"top_trumps":["BJ","LJ","2S","2D"],"removed":["2C","2H"],"big_joker":"black_and_white","target":350,"floor":null,"first_hand_bids_itself":true,"board":4,"table_minimum":10,"stuck_cost":10,"bag_points":1,"bag_limit":10,"bag_penalty":100,"over_limit":3,"over_limit_spares_blinds":true,"nil_points":100,"blind_nil_points":null,"failed_nil_cost":"nil","failed_nil_books":"bags","blind_minimum":5,"blind_deficit":100,"blind_loss_doubled":false,"bubble_bonus":100,"bubble_cost":0,"boston":"wins","ace_check_bonus":100,"stucks_in_a_row":2,"stucks_in_a_game":3,"renege_penalty":"transfer","renege_books":3,"spades_must_break":true,"joker_leads":false,"redeal_without_spades":false,"hand_limit":null,"time_limit":null,"first_hand_minimum":null,"reneges_that_lose":null,"boston_points":null,"bubble_replaces_bid":false,"bubble_survives_failed_nil":false,"blind_stuck_cost":null,"double_nil_points":null,"penalty_lowers_extra_books":false,"wrong_call_penalty":null,"wronged_side":null,"banned_bids":[],"banned_total":null,"first_lead":"dealers_left","first_book_cut":true,"redeal_without_faces":null,"offences":{},"notes":[]},"players":["Ann","Ray","Cy","Bev"],"first_dealer":1,"hands":[{"sides":[{"books":7},{"books":6}]}]}','["enter_hand",{"index":0,"sides":[{"books":7},{"books":6}]}]');
CREATE TABLE watch_links (game_id TEXT PRIMARY KEY, secret TEXT NOT NULL UNIQUE);
CREATE INDEX changes_by_game ON changes (game_id);
CREATE INDEX listings_by_update ON listings (state, updated);
CREATE INDEX listings_by_start ON listings (state, started, people);
CREATE INDEX appearances_by_game ON appearances (game_id, is_pair, side, result);
CREATE INDEX copies_by_game ON copies (game_id);
CREATE INDEX next_games_by_table ON next_games (table_id);
CREATE INDEX listings_by_play ON listings (state, played);
COMMIT;
PRAGMA user_version = 4;
