-- A made-up next version, for the tests of migration.
CREATE TABLE horses AS SELECT name AS rider FROM characters;
