CREATE TABLE watches (
  id VARCHAR PRIMARY KEY,
  number BIGINT GENERATED ALWAYS AS IDENTITY UNIQUE,
  name VARCHAR NOT NULL,
  by_player BOOLEAN NOT NULL,
  snapshot VARCHAR NOT NULL, -- JSON: the whole ship
  started_at TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Times in this table are milliseconds into the watch.
CREATE TABLE tasks (
  id VARCHAR PRIMARY KEY, -- the watch's id, a colon and the task's key
  watch_id VARCHAR NOT NULL REFERENCES watches(id),
  title VARCHAR NOT NULL,
  description VARCHAR NOT NULL,
  station VARCHAR NOT NULL,
  status VARCHAR NOT NULL,
  incident_id VARCHAR,
  time_limit INTEGER, -- seconds
  expires_at BIGINT,
  minigame_id VARCHAR,
  minigame_difficulty INTEGER NOT NULL,
  on_success VARCHAR NOT NULL, -- JSON
  on_failure VARCHAR NOT NULL, -- JSON
  on_expire VARCHAR NOT NULL, -- JSON
  claimed_by VARCHAR,
  created_at BIGINT NOT NULL,
  started_at BIGINT,
  completed_at BIGINT
);

CREATE TABLE minigame_defs (
  id VARCHAR PRIMARY KEY,
  type VARCHAR NOT NULL UNIQUE,
  name VARCHAR NOT NULL,
  description VARCHAR,
  station VARCHAR NOT NULL,
  difficulty_params VARCHAR NOT NULL, -- JSON
  outcomes VARCHAR NOT NULL, -- JSON
  enabled INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE minigame_results (
  id VARCHAR PRIMARY KEY, -- the attempt's id, which is why a result applies only once
  task_id VARCHAR NOT NULL REFERENCES tasks(id),
  minigame_type VARCHAR NOT NULL,
  outcome VARCHAR NOT NULL,
  score INTEGER,
  time_taken INTEGER NOT NULL,
  side_effects VARCHAR NOT NULL DEFAULT '[]', -- JSON
  modifiers VARCHAR NOT NULL DEFAULT '[]', -- JSON
  completed_at TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT CURRENT_TIMESTAMP,
  time_taken_ms BIGINT NOT NULL,
  difficulty INTEGER NOT NULL,
  seed BIGINT NOT NULL,
  events VARCHAR NOT NULL DEFAULT '[]', -- JSON: what the result did to the ship
  recording CLOB NOT NULL
);

CREATE INDEX idx_minigame_results_task ON minigame_results(task_id);
CREATE INDEX idx_minigame_results_time ON minigame_results(completed_at DESC);

CREATE TABLE practice_results (
  id VARCHAR PRIMARY KEY,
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
  recording CLOB NOT NULL
);

CREATE INDEX idx_practice_results_time ON practice_results(completed_at DESC);
CREATE INDEX idx_practice_results_best ON practice_results(minigame_type, difficulty, score);

-- The recording of an open attempt, in pieces. The first piece holds the header.
CREATE TABLE attempt_journal (
  attempt_id VARCHAR NOT NULL,
  piece BIGINT GENERATED ALWAYS AS IDENTITY,
  ticks INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  lines VARCHAR NOT NULL,
  PRIMARY KEY (attempt_id, piece)
);

CREATE TABLE settings (
  name VARCHAR PRIMARY KEY,
  setting VARCHAR NOT NULL -- JSON
);
