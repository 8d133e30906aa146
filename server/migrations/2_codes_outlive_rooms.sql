-- A code stays for as long as its room's races do, so that the operator can still delete them by the room's link.

CREATE TABLE kept_codes (
    code TEXT PRIMARY KEY,
    watch_code TEXT NOT NULL
);
INSERT INTO kept_codes SELECT code, watch_code FROM codes;
DROP TABLE codes;
ALTER TABLE kept_codes RENAME TO codes;
CREATE INDEX codes_of_room ON codes (watch_code);
