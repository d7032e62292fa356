-- A hosted watch is continued by hosting again, and never under Continue.
ALTER TABLE watches ADD COLUMN IF NOT EXISTS hosted BOOLEAN NOT NULL DEFAULT FALSE;

-- A result that came as a bare claim has no recording, and is not verified.
ALTER TABLE minigame_results ADD COLUMN IF NOT EXISTS verified BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE minigame_results ALTER COLUMN recording SET NULL;

-- Attempts that were released for silence. Each keeps its journal, so that a late result can still be checked.
CREATE TABLE IF NOT EXISTS lapsed_attempts (
  attempt_id VARCHAR PRIMARY KEY,
  number BIGINT GENERATED ALWAYS AS IDENTITY,
  task_id VARCHAR NOT NULL REFERENCES tasks(id),
  player VARCHAR NOT NULL
);

-- On a console: finished results that their host has not yet acknowledged.
CREATE TABLE IF NOT EXISTS outbox (
  attempt_id VARCHAR PRIMARY KEY,
  ship_id VARCHAR NOT NULL,
  task_id VARCHAR NOT NULL,
  recording CLOB NOT NULL
);
