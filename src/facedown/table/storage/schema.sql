CREATE TABLE tables (
    number INTEGER PRIMARY KEY, -- what the table's other rows know it by
    id TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL,
    played REAL NOT NULL
);

-- Rows with these numbers are not yet, or no longer, a table's: an import or a delete is under way.
CREATE TABLE strays (number INTEGER PRIMARY KEY);

-- Apart from the state, which every step writes.
CREATE TABLE notes (
    number INTEGER PRIMARY KEY,
    text TEXT NOT NULL
);

CREATE TABLE steps (
    number INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    time REAL NOT NULL,
    seat INTEGER,
    key TEXT,
    reply TEXT NOT NULL,
    record NOT NULL, -- the moves, their chance outcomes and their events; packed, if that is long
    PRIMARY KEY (number, seq)
) WITHOUT ROWID;

CREATE UNIQUE INDEX steps_by_key ON steps (number, seat, key) WHERE key IS NOT NULL;

CREATE TABLE positions (
    number INTEGER NOT NULL,
    match INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    revealing INTEGER NOT NULL,
    options TEXT, -- only where the game begins
    version INTEGER NOT NULL, -- of the game's saves
    base INTEGER, -- the step whose position this one is packed against
    packed BLOB NOT NULL,
    PRIMARY KEY (number, match, seq)
);

CREATE TABLE lines (
    number INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    place INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (number, seq, place)
) WITHOUT ROWID;

CREATE TABLE scores (
    number INTEGER NOT NULL,
    match INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    score TEXT NOT NULL,
    PRIMARY KEY (number, match, seq)
) WITHOUT ROWID;

CREATE TABLE undone (
    number INTEGER NOT NULL,
    match INTEGER NOT NULL,
    after INTEGER NOT NULL,
    until INTEGER NOT NULL,
    whole INTEGER NOT NULL,
    PRIMARY KEY (number, until, match, after)
) WITHOUT ROWID;

-- Saved packs, of any game.
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    used REAL NOT NULL,
    maker TEXT -- 'owner', or the hash of a browser's secret; none if it is from format 1
);

CREATE TABLE deck_versions (
    deck INTEGER NOT NULL,
    version INTEGER NOT NULL,
    saved REAL NOT NULL,
    content TEXT NOT NULL,
    format INTEGER NOT NULL, -- of packs, or 0 for a deck alone
    PRIMARY KEY (deck, version)
);

CREATE TABLE pictures (
    name TEXT PRIMARY KEY,
    guest INTEGER NOT NULL, -- whether it counts towards the guests' limit
    kept_until REAL NOT NULL, -- even if nothing uses it, since a draft may
    size INTEGER NOT NULL, -- as it is counted
    content BLOB NOT NULL
);

CREATE INDEX pictures_by_time ON pictures (kept_until, name);
CREATE INDEX pictures_by_guest ON pictures (guest, size);

CREATE TABLE pack_pictures (
    deck INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (deck, name)
) WITHOUT ROWID;

CREATE TABLE game_pictures (
    number INTEGER NOT NULL,
    match INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (number, match, name)
) WITHOUT ROWID;

CREATE INDEX pack_pictures_by_name ON pack_pictures (name);
CREATE INDEX game_pictures_by_name ON game_pictures (name);
