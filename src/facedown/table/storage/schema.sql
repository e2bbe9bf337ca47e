CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    played REAL NOT NULL
);

CREATE TABLE steps (
    table_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    time REAL NOT NULL,
    seat INTEGER,
    key TEXT,
    reply TEXT NOT NULL,
    record TEXT NOT NULL, -- the moves, their chance outcomes and their events
    PRIMARY KEY (table_id, seq)
) WITHOUT ROWID;

CREATE UNIQUE INDEX steps_by_key ON steps (table_id, seat, key) WHERE key IS NOT NULL;

CREATE TABLE positions (
    table_id TEXT NOT NULL,
    match INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    revealing INTEGER NOT NULL,
    counters TEXT NOT NULL,
    options TEXT, -- only where the game begins
    save TEXT NOT NULL,
    PRIMARY KEY (table_id, match, seq)
);

CREATE TABLE lines (
    table_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    place INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (table_id, seq, place)
) WITHOUT ROWID;

CREATE TABLE scores (
    table_id TEXT NOT NULL,
    match INTEGER NOT NULL,
    score TEXT NOT NULL,
    PRIMARY KEY (table_id, match)
) WITHOUT ROWID;

CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    used REAL NOT NULL
);

CREATE TABLE deck_versions (
    deck INTEGER NOT NULL,
    version INTEGER NOT NULL,
    saved REAL NOT NULL,
    cards TEXT NOT NULL,
    PRIMARY KEY (deck, version)
);
