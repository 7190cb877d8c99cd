-- The weapon of the side that opened the contest which a roll answers.
ALTER TABLE rolls ADD COLUMN rival_damage TEXT;
ALTER TABLE rolls ADD COLUMN rival_wound TEXT;
