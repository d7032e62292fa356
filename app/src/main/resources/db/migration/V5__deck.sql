-- One row, from the first watch or the first walk on the deck.
CREATE TABLE IF NOT EXISTS deck (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  snapshot VARCHAR NOT NULL -- JSON: stores, purses, finds and open games
);

-- Every gain and loss of goods, meals and credits.
CREATE TABLE IF NOT EXISTS deck_ledger (
  number BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  ship_time BIGINT NOT NULL, -- milliseconds into the voyage
  cause VARCHAR NOT NULL,
  asset VARCHAR NOT NULL, -- JSON
  change INTEGER NOT NULL
);

CREATE TABLE IF NOT EXISTS deck_results (
  id VARCHAR PRIMARY KEY, -- from the visit's id, which is why a result applies only once
  minigame_type VARCHAR NOT NULL,
  outcome VARCHAR NOT NULL,
  score INTEGER NOT NULL,
  time_taken INTEGER NOT NULL,
  side_effects VARCHAR NOT NULL DEFAULT '[]', -- JSON
  modifiers VARCHAR NOT NULL DEFAULT '[]', -- JSON
  completed_at TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT CURRENT_TIMESTAMP,
  time_taken_ms BIGINT NOT NULL,
  difficulty INTEGER NOT NULL,
  seed BIGINT NOT NULL,
  speed INTEGER NOT NULL,
  played_by VARCHAR NOT NULL,
  receipt VARCHAR NOT NULL, -- JSON: what the result did to the deck
  recording CLOB NOT NULL
);

CREATE INDEX IF NOT EXISTS idx_deck_results_time ON deck_results(completed_at DESC);
