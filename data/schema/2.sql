-- Of the side that opened the contest which a roll answers: its weapon, and the special outcomes
-- that winning and losing would give it.
ALTER TABLE rolls ADD COLUMN rival_if_won TEXT;
ALTER TABLE rolls ADD COLUMN rival_if_lost TEXT;
ALTER TABLE rolls ADD COLUMN rival_damage TEXT;
ALTER TABLE rolls ADD COLUMN rival_wound TEXT;

-- The conditions, merits, gear and boosts that a character holds.
CREATE TABLE entries (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  position INTEGER NOT NULL,
  id INTEGER NOT NULL,
  label TEXT NOT NULL,
  kind TEXT NOT NULL,
  source TEXT, -- the id in the library that it was copied from
  text TEXT NOT NULL,
  effects TEXT NOT NULL, -- a line for each: kind|subject|amount|topics|against
  rating INTEGER NOT NULL, -- 0 if it has none
  switched_on INTEGER NOT NULL,
  unit TEXT,
  units_left INTEGER NOT NULL,
  pool TEXT, -- to which it lent points
  free INTEGER NOT NULL,
  refundable INTEGER NOT NULL,
  anchor INTEGER NOT NULL, -- the combatant in whose turn it began, or 0
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

INSERT INTO entries
SELECT campaign, character, position, id, label, 'boost', NULL, '',
  iif (kind = 'label', '', kind || '|' || coalesce (trait, '') || '|' || amount || '||'),
  0, 1, unit, units_left, pool, free, refundable, anchor
FROM boosts;

DROP TABLE boosts;

-- The entries that a campaign adds to its game's library.
CREATE TABLE library (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  entry TEXT NOT NULL,
  label TEXT NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  effects TEXT NOT NULL,
  max_rating INTEGER NOT NULL,
  pool TEXT NOT NULL, -- this and the next three are a weapon's roll
  options TEXT NOT NULL,
  damage TEXT NOT NULL,
  wound TEXT,
  PRIMARY KEY (campaign, position)
) STRICT, WITHOUT ROWID;

-- The entry that carries the roll, or 0.
ALTER TABLE saved_rolls ADD COLUMN gear INTEGER NOT NULL DEFAULT 0;

-- Spent points that a maximum, lowered by an entry, has no room to show.
CREATE TABLE debts (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  pool TEXT NOT NULL,
  points INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, pool),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Awards and purchases. A character's experience and Beats are the sums of these rows.
CREATE TABLE ledger (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  position INTEGER NOT NULL,
  kind TEXT NOT NULL,
  game_session INTEGER NOT NULL,
  experience INTEGER NOT NULL,
  beats INTEGER NOT NULL,
  subject TEXT, -- the id of what was bought or earned the award
  label TEXT NOT NULL, -- its name at the time
  rating INTEGER NOT NULL, -- that was bought
  note TEXT NOT NULL,
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Of a counter that starts empty, `used` is the value. One whose `maximum` is empty has none.
ALTER TABLE counters ADD COLUMN starts_empty INTEGER NOT NULL DEFAULT 0;
ALTER TABLE counters ADD COLUMN in_party INTEGER NOT NULL DEFAULT 0;

-- The counter that pays for the roll, or 0, and how much.
ALTER TABLE saved_rolls ADD COLUMN counter INTEGER NOT NULL DEFAULT 0;
ALTER TABLE saved_rolls ADD COLUMN cost INTEGER NOT NULL DEFAULT 0;
