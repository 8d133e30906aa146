-- Runs unchanged on SQLite and PostgreSQL. Times are milliseconds since 1970.

CREATE TABLE rooms (
    watch_code TEXT PRIMARY KEY,
    used_at BIGINT NOT NULL,
    racing BIGINT NOT NULL,
    -- A save must name the current epoch, so whoever has lost the room cannot overwrite it.
    epoch BIGINT NOT NULL,
    -- The node that runs the room, in a cluster.
    owner TEXT,
    -- Empty until the first save. A cluster's practice rooms stay so.
    state TEXT NOT NULL
);
CREATE INDEX rooms_by_use ON rooms (used_at);
CREATE INDEX rooms_racing ON rooms (watch_code) WHERE racing = 1;

CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    watch_code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE
);
CREATE INDEX codes_by_room ON codes (watch_code);

-- A race outlives its room, so watch_code is no foreign key.
CREATE TABLE races (
    id TEXT PRIMARY KEY,
    watch_code TEXT NOT NULL,
    number BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    summary TEXT NOT NULL,
    tracks TEXT NOT NULL
);
CREATE INDEX races_by_room ON races (watch_code, number);
CREATE INDEX races_by_age ON races (ended_at);

CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    alive_until BIGINT NOT NULL
);

-- One row. It counts the operator's deletions and restores, which running servers watch for.
CREATE TABLE amendments (total BIGINT NOT NULL);
INSERT INTO amendments VALUES (0);
