-- Of the side that opened the contest which a roll answers: its weapon, and the special outcomes
-- that winning and losing would give it.
ALTER TABLE rolls ADD COLUMN rival_if_won TEXT;
ALTER TABLE rolls ADD COLUMN rival_if_lost TEXT;
ALTER TABLE rolls ADD COLUMN rival_damage TEXT;
ALTER TABLE rolls ADD COLUMN rival_wound TEXT;
