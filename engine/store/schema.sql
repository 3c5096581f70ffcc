-- Version 2. Apart from `memory`, `stale` and an exam in progress, rows are only ever added, so two
-- stores merge by union. tables.py lists the tables that travel in this way. Times are milliseconds
-- since the epoch and days are date ordinals. A `checksum` covers the other columns of its row.

CREATE TABLE IF NOT EXISTS attempts (
    id TEXT NOT NULL UNIQUE,
    course TEXT NOT NULL,
    question TEXT NOT NULL,
    at INTEGER NOT NULL,
    -- Orders a question's attempts. It equals `at` unless the clock was set back.
    turn INTEGER NOT NULL CHECK (typeof(turn) = 'integer'),
    day INTEGER NOT NULL CHECK (typeof(day) = 'integer' AND day BETWEEN 1 AND 3600000),
    rating INTEGER NOT NULL CHECK (rating IN (1, 2, 3, 4)),
    guess REAL NOT NULL CHECK (guess BETWEEN 0 AND 1),
    seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
    verdict TEXT NOT NULL,
    score REAL NOT NULL CHECK (score BETWEEN 0 AND 1),
    exam TEXT,
    variant BLOB NOT NULL,  -- variants.digest
    answer TEXT NOT NULL,   -- JSON
    result TEXT NOT NULL,   -- JSON
    mistaken INTEGER NOT NULL,  -- the result names a mistake
    checksum INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS attempts_by_question ON attempts (course, question, turn);
CREATE INDEX IF NOT EXISTS attempts_by_day ON attempts (course, day, seconds, score);
CREATE INDEX IF NOT EXISTS attempts_mistaken ON attempts (course, at) WHERE mistaken;

CREATE TABLE IF NOT EXISTS undone (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE VIEW IF NOT EXISTS answers AS SELECT rowid, * FROM attempts
    WHERE rowid NOT IN (SELECT attempts.rowid FROM undone CROSS JOIN attempts USING (id));

-- Each variant as it was shown: JSON, compressed with zlib.
CREATE TABLE IF NOT EXISTS variants (digest BLOB PRIMARY KEY, body BLOB NOT NULL);

-- The pictures of mock exams. A name is the hash of the body and its suffix.
CREATE TABLE IF NOT EXISTS pictures (name TEXT PRIMARY KEY, body BLOB NOT NULL);

-- Suspensions by question, and a goal by field: the latest value of each (course, kind, name) holds.
-- `replaced` has the turn of the last answer to an earlier, different question under that id.
-- Notes and the student's own cards: each value holds until another names it as replaced.
CREATE TABLE IF NOT EXISTS settings (
    course TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    turn INTEGER NOT NULL,
    value TEXT NOT NULL,  -- JSON
    checksum INTEGER NOT NULL,
    PRIMARY KEY (course, kind, name, turn, value)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS exams (
    id TEXT PRIMARY KEY,
    course TEXT,
    title TEXT NOT NULL,
    started INTEGER NOT NULL,
    finished INTEGER,
    points REAL,
    max_points REAL NOT NULL,
    grade TEXT,
    paper TEXT NOT NULL,  -- JSON
    results TEXT,         -- JSON
    sheet TEXT NOT NULL,  -- JSON
    checksum INTEGER      -- counts once it is finished
);

-- Questions whose `memory` a merge has yet to work out again.
CREATE TABLE IF NOT EXISTS stale (
    course TEXT NOT NULL,
    question TEXT NOT NULL,
    PRIMARY KEY (course, question)
) WITHOUT ROWID;

-- Derived from `answers`, in the same transaction as each answer and undo.
CREATE TABLE IF NOT EXISTS memory (
    course TEXT NOT NULL,
    question TEXT NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    day INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    reviews INTEGER NOT NULL,
    lapses INTEGER NOT NULL,
    shaky INTEGER NOT NULL,
    own REAL NOT NULL,
    first_day INTEGER NOT NULL,
    timed INTEGER NOT NULL,
    seconds REAL NOT NULL,
    observed BLOB NOT NULL,  -- for the student model, as MessagePack
    checksum INTEGER NOT NULL,
    PRIMARY KEY (course, question)
) WITHOUT ROWID;
