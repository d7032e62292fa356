CREATE TABLE campaigns (
  id VARCHAR PRIMARY KEY,
  name VARCHAR NOT NULL UNIQUE,
  snapshot VARCHAR NOT NULL, -- JSON: the chart, the ship and the story so far
  deck VARCHAR, -- JSON, as in the table deck. Null until the first leg or the first walk on the deck
  hosted BOOLEAN NOT NULL DEFAULT FALSE, -- how it was last played
  played_at TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Null for a single watch. The legs of a campaign that is deleted stay in the logbook, so this is no foreign key.
ALTER TABLE watches ADD COLUMN campaign_id VARCHAR;
CREATE INDEX idx_watches_campaign ON watches(campaign_id, number DESC);

-- Null for the deck of the single watches.
ALTER TABLE deck_ledger ADD COLUMN campaign_id VARCHAR;
CREATE INDEX idx_deck_ledger_campaign ON deck_ledger(campaign_id, number DESC);

-- For the logbook, which reads one page of watches at a time.
CREATE INDEX idx_watches_time ON watches(started_at DESC, number DESC);
CREATE INDEX idx_watches_campaign_time ON watches(campaign_id, started_at DESC, number DESC);
