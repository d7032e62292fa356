-- This version marks the database as one whose deck may hold the gym's cup and standings; see Snapshots.

-- For the latest watch of a kind, which the start screen asks for.
CREATE INDEX IF NOT EXISTS idx_watches_latest ON watches(by_player, hosted, number DESC);

-- H2 hands out numbers 32 at a time, so the count of watches would jump after a crash.
ALTER TABLE watches ALTER COLUMN number SET NO CACHE;

-- JSON: a closed task of a running watch, whose snapshot then only names it. Null at all other times.
ALTER TABLE tasks ADD COLUMN IF NOT EXISTS closed_as VARCHAR;
