-- The game speed in percent. A watch keeps the lowest at which any of it was stood.
ALTER TABLE minigame_results ADD COLUMN IF NOT EXISTS speed INTEGER NOT NULL DEFAULT 100;
ALTER TABLE practice_results ADD COLUMN IF NOT EXISTS speed INTEGER NOT NULL DEFAULT 100;
ALTER TABLE watches ADD COLUMN IF NOT EXISTS speed INTEGER NOT NULL DEFAULT 100;
