-- A result keeps its player's name, because the game master can reopen its task for someone else.
-- This version also marks the database as one whose snapshots hold the three panels; see Snapshots.
ALTER TABLE minigame_results ADD COLUMN IF NOT EXISTS played_by VARCHAR;
UPDATE minigame_results SET played_by = (SELECT claimed_by FROM tasks WHERE tasks.id = task_id) WHERE played_by IS NULL;

-- Both are null until the watch is over.
ALTER TABLE watches ADD COLUMN IF NOT EXISTS won BOOLEAN;
ALTER TABLE watches ADD COLUMN IF NOT EXISTS score INTEGER;
