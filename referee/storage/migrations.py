"""The schema. Add a migration to change it; never edit one that has been released."""

MIGRATIONS = (
    """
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
    CREATE TABLE changes (
        game_id TEXT NOT NULL,
        at TEXT NOT NULL,
        action TEXT NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX changes_by_game ON changes (game_id);
    CREATE TABLE rule_sets (key TEXT PRIMARY KEY, data TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE watch_links (game_id TEXT PRIMARY KEY, secret TEXT NOT NULL UNIQUE);
    CREATE TABLE deals (game_id TEXT PRIMARY KEY, pulse INTEGER NOT NULL, deal TEXT);
    CREATE TABLE seats (
        game_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        invitation TEXT UNIQUE,
        device TEXT,
        PRIMARY KEY (game_id, seat)
    );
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
    CREATE INDEX listings_by_update ON listings (state, updated);
    CREATE INDEX listings_by_start ON listings (state, started, people);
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
    CREATE INDEX appearances_by_game ON appearances (game_id, is_pair, side, result);
    """,
    """
    CREATE TABLE copies (copy_id TEXT PRIMARY KEY, game_id TEXT NOT NULL);
    CREATE INDEX copies_by_game ON copies (game_id);
    CREATE TABLE unsaved (
        game_id TEXT NOT NULL,
        request_id TEXT NOT NULL,
        device TEXT NOT NULL,
        text TEXT NOT NULL,
        hand INTEGER,
        hand_digest TEXT NOT NULL,
        PRIMARY KEY (game_id, request_id)
    );
    """,
    """
    ALTER TABLE versions ADD COLUMN step TEXT NOT NULL DEFAULT '';
    ALTER TABLE changes ADD COLUMN facts TEXT NOT NULL DEFAULT '';
    """,
    """
    CREATE TABLE next_games (
        game_id TEXT PRIMARY KEY,
        table_id TEXT NOT NULL,
        follows TEXT NOT NULL
    );
    CREATE INDEX next_games_by_table ON next_games (table_id);
    CREATE TABLE table_links (table_id TEXT PRIMARY KEY, secret TEXT NOT NULL UNIQUE);
    CREATE TABLE merges (key TEXT PRIMARY KEY, data TEXT NOT NULL);
    ALTER TABLE listings ADD COLUMN played REAL NOT NULL DEFAULT 0;
    CREATE INDEX listings_by_play ON listings (state, played);
    """,
)
