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
  holder INTEGER NOT NULL DEFAULT 0, -- the character who concentrates on it, or 0
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

INSERT INTO entries
SELECT campaign, character, position, id, label, 'boost', NULL, '',
  iif (kind = 'label', '', kind || '|' || coalesce (trait, '') || '|' || amount || '||'),
  0, 1, unit, units_left, pool, free, refundable, anchor, 0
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

-- A row that was written before a column was added lacks its default, so SQLite's sessions would
-- record NULL there, and undo could not put the row back. Each such table is written once more.
UPDATE counters SET in_party = 0;
UPDATE saved_rolls SET cost = 0;

-- Whether the pool is a save that the targets make, and what a success leaves of the damage.
ALTER TABLE saved_rolls ADD COLUMN forces TEXT NOT NULL DEFAULT 'no';

ALTER TABLE characters ADD COLUMN death_successes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN death_failures INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN hit_dice_used INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN concentration_target INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN help INTEGER NOT NULL DEFAULT 0;

-- Whether an NPC is kept off the players' screen.
ALTER TABLE characters ADD COLUMN concealed INTEGER NOT NULL DEFAULT 0;

-- The flags are 1 for resistant, 2 for immune and 4 for vulnerable.
CREATE TABLE affinities (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  type TEXT NOT NULL,
  flags INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, type),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The initiative die, while spends can change it, and the spends that have.
ALTER TABLE combatants ADD COLUMN face INTEGER NOT NULL DEFAULT 0;
ALTER TABLE combatants ADD COLUMN spends TEXT;

-- The rows of one name are a prepared encounter.
CREATE TABLE encounters (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  pattern INTEGER NOT NULL, -- the character to copy
  copies INTEGER NOT NULL,
  PRIMARY KEY (campaign, position)
) STRICT, WITHOUT ROWID;

-- A roll's place in its group, whom it helps, and the blow that it carries.
ALTER TABLE rolls ADD COLUMN name TEXT;
ALTER TABLE rolls ADD COLUMN group_row INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rolls ADD COLUMN leader INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rolls ADD COLUMN role TEXT NOT NULL DEFAULT 'plain';
ALTER TABLE rolls ADD COLUMN carried INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rolls ADD COLUMN dodged INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rolls ADD COLUMN dodge_dice INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rolls ADD COLUMN shot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rolls ADD COLUMN pierces INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rolls ADD COLUMN halves INTEGER NOT NULL DEFAULT 0;
-- Whether it is kept from the players.
ALTER TABLE rolls ADD COLUMN secret INTEGER NOT NULL DEFAULT 0;

-- The rolls of a group, with the columns of `rolls`. That table has the present state of one of
-- them. Each takes its number of `dice` and `spends` from the next two tables, in order.
CREATE TABLE group_rolls (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  stamp INTEGER NOT NULL,
  roller INTEGER NOT NULL,
  opponent INTEGER NOT NULL,
  pool TEXT NOT NULL,
  options TEXT NOT NULL,
  has_target INTEGER NOT NULL,
  target INTEGER NOT NULL,
  hit_from INTEGER NOT NULL,
  hit_to INTEGER NOT NULL,
  miss_from INTEGER NOT NULL,
  miss_to INTEGER NOT NULL,
  fumble_from INTEGER NOT NULL,
  fumble_to INTEGER NOT NULL,
  chance INTEGER NOT NULL,
  loose INTEGER NOT NULL,
  at_table INTEGER NOT NULL,
  open INTEGER NOT NULL,
  worth_unknown INTEGER NOT NULL,
  told TEXT NOT NULL,
  base INTEGER NOT NULL,
  base_boons INTEGER NOT NULL,
  base_banes INTEGER NOT NULL,
  task INTEGER NOT NULL,
  contest TEXT NOT NULL,
  rival_worth INTEGER NOT NULL,
  attack INTEGER NOT NULL,
  damage TEXT,
  wound TEXT,
  difficulty INTEGER NOT NULL DEFAULT 0,
  granted INTEGER NOT NULL DEFAULT 0,
  floored INTEGER NOT NULL DEFAULT 0,
  fumbles_on_cancel INTEGER NOT NULL DEFAULT 0,
  rival_if_won TEXT,
  rival_if_lost TEXT,
  rival_damage TEXT,
  rival_wound TEXT,
  name TEXT,
  group_row INTEGER NOT NULL DEFAULT 0,
  leader INTEGER NOT NULL DEFAULT 0,
  role TEXT NOT NULL DEFAULT 'plain',
  carried INTEGER NOT NULL DEFAULT 0,
  dodged INTEGER NOT NULL DEFAULT 0,
  dodge_dice INTEGER NOT NULL DEFAULT 0,
  shot INTEGER NOT NULL DEFAULT 0,
  pierces INTEGER NOT NULL DEFAULT 0,
  halves INTEGER NOT NULL DEFAULT 0,
  secret INTEGER NOT NULL DEFAULT 0,
  dice INTEGER NOT NULL,
  spends INTEGER NOT NULL,
  PRIMARY KEY (campaign, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE group_dice (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  reading TEXT NOT NULL,
  dice_group INTEGER NOT NULL,
  sides INTEGER NOT NULL,
  face INTEGER NOT NULL,
  worth INTEGER NOT NULL,
  boons INTEGER NOT NULL,
  banes INTEGER NOT NULL,
  bought INTEGER NOT NULL,
  kind TEXT,
  former_kind TEXT,
  cause TEXT NOT NULL,
  parent INTEGER NOT NULL,
  fate TEXT NOT NULL,
  PRIMARY KEY (campaign, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE group_spends (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  spender INTEGER NOT NULL,
  spend TEXT NOT NULL,
  points INTEGER NOT NULL,
  pending INTEGER NOT NULL,
  PRIMARY KEY (campaign, position)
) STRICT, WITHOUT ROWID;

-- As above, for undo.
UPDATE characters SET help = 0;
UPDATE combatants SET face = 0;
UPDATE rolls SET secret = 0;
UPDATE saved_rolls SET forces = 'no';
