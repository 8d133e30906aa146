-- Written to run unchanged on SQLite and PostgreSQL. Times are milliseconds since 1970.

CREATE TABLE rooms (
    watch_code TEXT PRIMARY KEY,
    used_at BIGINT NOT NULL,
    racing BIGINT NOT NULL,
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
