-- A scenario is stored once, and a watch's snapshot leaves it out. Snapshots from before this version still hold theirs.
CREATE TABLE scenarios (
  id VARCHAR PRIMARY KEY, -- comes from the content
  scenario CLOB NOT NULL -- JSON
);
ALTER TABLE watches ADD COLUMN scenario_id VARCHAR REFERENCES scenarios(id);

-- The first release of version 2 lacked these two.
ALTER TABLE watches ADD COLUMN IF NOT EXISTS won BOOLEAN;
ALTER TABLE watches ADD COLUMN IF NOT EXISTS score INTEGER;

-- On a Turkish or Azerbaijani machine, earlier releases stored constants with a dotless i (U+0131). Dogwatch reads them
-- either way, but these columns are exported as they stand.
UPDATE minigame_results SET
  modifiers = REPLACE(REPLACE(modifiers, U&'"type":"jamm\0131ng"', '"type":"jamming"'), U&'"type":"gl\0131tch"', '"type":"glitch"'),
  side_effects = REPLACE(side_effects, U&'"type":"adjust_gl\0131tch"', '"type":"adjust_glitch"')
WHERE LOCATE(U&'\0131', modifiers || side_effects) > 0;
UPDATE practice_results SET
  modifiers = REPLACE(REPLACE(modifiers, U&'"type":"jamm\0131ng"', '"type":"jamming"'), U&'"type":"gl\0131tch"', '"type":"glitch"'),
  side_effects = REPLACE(side_effects, U&'"type":"adjust_gl\0131tch"', '"type":"adjust_glitch"')
WHERE LOCATE(U&'\0131', modifiers || side_effects) > 0;
UPDATE deck_results SET
  modifiers = REPLACE(REPLACE(modifiers, U&'"type":"jamm\0131ng"', '"type":"jamming"'), U&'"type":"gl\0131tch"', '"type":"glitch"'),
  side_effects = REPLACE(side_effects, U&'"type":"adjust_gl\0131tch"', '"type":"adjust_glitch"')
WHERE LOCATE(U&'\0131', modifiers || side_effects) > 0;
