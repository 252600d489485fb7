PRAGMA application_id = 1330597959;
PRAGMA user_version = 1;
CREATE TABLE scores (
    run TEXT PRIMARY KEY, name TEXT NOT NULL, location TEXT NOT NULL, level INTEGER NOT NULL,
    points INTEGER NOT NULL, bonus INTEGER NOT NULL, turns INTEGER NOT NULL,
    outcome TEXT NOT NULL);
CREATE TABLE unlocked (
    player TEXT NOT NULL, location TEXT NOT NULL, level INTEGER NOT NULL,
    PRIMARY KEY (player, location));
INSERT INTO scores VALUES ('run 1', 'Ada', 'dungeon', 2, 300, 20, 70, 'quit');
INSERT INTO unlocked VALUES ('ada', 'dungeon', 2);
