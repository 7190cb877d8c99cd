-- Traits, pools, spends, limits and units are keyed by their ids in the game's file.

CREATE TABLE campaigns (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  game TEXT NOT NULL,
  last_id INTEGER NOT NULL DEFAULT 0, -- the highest id or stamp given out in this campaign
  opened INTEGER NOT NULL DEFAULT 0,  -- highest for the one opened last
  deleted_at INTEGER                  -- set while it is in the bin
) STRICT;

CREATE TABLE settings (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  setting TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (campaign, setting)
) STRICT, WITHOUT ROWID;

CREATE TABLE campaign_texts (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  subject TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (campaign, subject)
) STRICT, WITHOUT ROWID;

-- What the campaign keeps of the games that it plays or has played, as JSON.
CREATE TABLE campaign_games (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  game TEXT NOT NULL,
  file TEXT, -- a user's game file, with all that it extends; NULL for a game that Mettle ships
  house_rules TEXT, -- a JSON Merge Patch
  PRIMARY KEY (campaign, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE clock (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  unit TEXT NOT NULL,
  ended INTEGER NOT NULL,
  PRIMARY KEY (campaign, unit)
) STRICT, WITHOUT ROWID;

-- Extra traits that every character has.
CREATE TABLE campaign_traits (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  trait TEXT NOT NULL,
  label TEXT NOT NULL,
  trait_group TEXT NOT NULL,
  PRIMARY KEY (campaign, position)
) STRICT, WITHOUT ROWID;

-- The receipt is what was paid for dice on the latest roll, in case of a refund.
CREATE TABLE characters (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id INTEGER NOT NULL,
  name TEXT NOT NULL,
  npc INTEGER NOT NULL,
  archived INTEGER NOT NULL,
  portrait TEXT,
  receipt_spend TEXT,
  receipt_uses INTEGER NOT NULL,
  receipt_held INTEGER NOT NULL,
  refund_offered INTEGER NOT NULL,
  throwaway INTEGER NOT NULL, -- goes when it leaves the fight
  damage INTEGER NOT NULL, -- where health is counted in points
  temporary_health INTEGER NOT NULL,
  spent_this_turn INTEGER NOT NULL,
  PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;

-- Base values that were set. A row for a derived value overrides its formula.
CREATE TABLE traits (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  trait TEXT NOT NULL,
  value INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, trait),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE extra_traits (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  position INTEGER NOT NULL,
  trait TEXT NOT NULL,
  label TEXT NOT NULL,
  trait_group TEXT NOT NULL,
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE details (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  detail TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (campaign, character, detail),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE specialties (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  trait TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (campaign, character, trait),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE features (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  position INTEGER NOT NULL,
  id INTEGER NOT NULL,
  origin TEXT NOT NULL,
  source TEXT NOT NULL,
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  cost INTEGER NOT NULL,
  takes_action INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Points include the free ones that boosts have lent.
CREATE TABLE pools (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  pool TEXT NOT NULL,
  points INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, pool),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE overflow (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  pool TEXT NOT NULL,
  stamp INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, pool),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE boosts (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  position INTEGER NOT NULL,
  id INTEGER NOT NULL,
  label TEXT NOT NULL,
  trait TEXT,
  kind TEXT NOT NULL,
  amount INTEGER NOT NULL,
  unit TEXT,
  units_left INTEGER NOT NULL,
  pool TEXT,
  free INTEGER NOT NULL,
  refundable INTEGER NOT NULL,
  anchor INTEGER NOT NULL, -- the combatant in whose turn it began, or 0
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE limits (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  limit_id TEXT NOT NULL,
  uses INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, limit_id),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE wear (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  trait TEXT NOT NULL,
  lost INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, trait),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Spends that are paid and wait for their roll.
CREATE TABLE readied (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  position INTEGER NOT NULL,
  spend TEXT NOT NULL,
  points INTEGER NOT NULL,
  trait TEXT,
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE wounds (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  wound TEXT NOT NULL,
  boxes INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, wound),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE stances (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  stance TEXT NOT NULL,
  taken INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, stance),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE counters (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  position INTEGER NOT NULL,
  id INTEGER NOT NULL,
  name TEXT NOT NULL,
  maximum TEXT NOT NULL, -- a number or a formula
  used INTEGER NOT NULL,
  refill_unit TEXT,
  refills_with_rest INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE saved_rolls (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  position INTEGER NOT NULL,
  id INTEGER NOT NULL,
  name TEXT NOT NULL,
  pool TEXT NOT NULL,
  options TEXT NOT NULL,
  has_target INTEGER NOT NULL,
  target INTEGER NOT NULL,
  damage TEXT NOT NULL,
  wound TEXT,
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Extended actions. A cap of 0 allows any number of rolls.
CREATE TABLE tasks (
  campaign INTEGER NOT NULL,
  character INTEGER NOT NULL,
  position INTEGER NOT NULL,
  id INTEGER NOT NULL,
  name TEXT NOT NULL,
  pool TEXT NOT NULL,
  options TEXT NOT NULL,
  has_target INTEGER NOT NULL,
  target INTEGER NOT NULL,
  needed INTEGER NOT NULL,
  cap INTEGER NOT NULL,
  progress INTEGER NOT NULL,
  rolls INTEGER NOT NULL,
  PRIMARY KEY (campaign, character, position),
  FOREIGN KEY (campaign, character) REFERENCES characters ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The order of the fight, if there is one.
CREATE TABLE combatants (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  combatant INTEGER NOT NULL, -- a character
  has_initiative INTEGER NOT NULL,
  initiative INTEGER NOT NULL,
  acting INTEGER NOT NULL,
  PRIMARY KEY (campaign, position)
) STRICT, WITHOUT ROWID;

-- Each campaign's latest roll. A roller or opponent of 0 is nobody on the roster.
CREATE TABLE rolls (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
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
  task INTEGER NOT NULL, -- the roller's extended action that it is a stage of, or 0
  contest TEXT NOT NULL,
  rival_worth INTEGER NOT NULL,
  attack INTEGER NOT NULL, -- its damage is still to be dealt
  damage TEXT,
  wound TEXT,
  difficulty INTEGER NOT NULL DEFAULT 0, -- the least face that succeeded, where each roll sets it
  granted INTEGER NOT NULL DEFAULT 0, -- successes that were bought
  floored INTEGER NOT NULL DEFAULT 0, -- dice that cancel successes stop at none
  fumbles_on_cancel INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (campaign)
) STRICT, WITHOUT ROWID;

CREATE TABLE roll_dice (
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

CREATE TABLE roll_spends (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  position INTEGER NOT NULL,
  spender INTEGER NOT NULL,
  spend TEXT NOT NULL,
  points INTEGER NOT NULL,
  pending INTEGER NOT NULL,
  PRIMARY KEY (campaign, position)
) STRICT, WITHOUT ROWID;

-- Undo leaves the tables from here on alone.

CREATE TABLE portraits (
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  hash TEXT NOT NULL,
  png BLOB NOT NULL,
  PRIMARY KEY (campaign, hash)
) STRICT;

-- One for each command.
CREATE TABLE steps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  time INTEGER NOT NULL,
  undone INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX steps_by_campaign ON steps (campaign);

CREATE TABLE events (
  id INTEGER PRIMARY KEY,
  campaign INTEGER NOT NULL,
  step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
  kind TEXT NOT NULL,
  character INTEGER NOT NULL,
  arguments TEXT NOT NULL -- a JSON object
) STRICT;
CREATE INDEX events_by_campaign ON events (campaign);
CREATE INDEX events_by_step ON events (step);

-- The steps that can still be undone or redone.
CREATE TABLE undo (
  step INTEGER PRIMARY KEY REFERENCES steps ON DELETE CASCADE,
  campaign INTEGER NOT NULL,
  undone INTEGER NOT NULL,
  changeset BLOB
) STRICT;
CREATE INDEX undo_by_campaign ON undo (campaign, undone);

-- How the window was left. A campaign of 0 stands for all of them.
CREATE TABLE view_state (
  campaign INTEGER NOT NULL,
  key TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (campaign, key)
) STRICT, WITHOUT ROWID;
