BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE changes (
	table_id VARCHAR(32) NOT NULL,
	version INTEGER NOT NULL,
	at DOUBLE NOT NULL,
	change JSON NOT NULL,
	PRIMARY KEY (table_id, version),
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',1,1.79820048952305626866e+09,'{"scores": [0, 0], "to_move": 1}');
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',2,1.7982004895621654987e+09,'{"scores": [0, 0], "to_move": 1, "seat": 1, "moves": ["strike none"], "request": "6b86b273ff34fce19d6b804eff5a3f57", "turn": 0}');
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',3,1.79820048958198714251e+09,'{"scores": [0, 0], "shuffles": [["QH", "AD", "3S", "8D", "10C", "3C", "7H", "4D", "4S", "3H", "5H", "AC", "9D", "5C", "6H", "7D", "4C", "JD", "7S", "6D", "6S", "10H", "2H", "QD", "3D", "2D", "JS", "5D", "9C", "KH", "9S", "4H", "QC", "10S", "5S", "KS", "KC", "AH", "9H", "7C", "JC", "8C", "JH", "10D", "2C", "6C", "QS", "KD", "AS", "8H", "2S", "8S"]], "to_move": 0, "seat": 1, "moves": ["rule free"], "request": "d4735e3a265e16eee03f59718b9b5d03", "words": {"1": "Sing"}, "turn": 0}');
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',4,1.79820048959910297392e+09,'{"scores": [0, 0], "to_move": 0, "seat": 1, "moves": ["penalize 0"]}');
CREATE TABLE chat (
	table_id VARCHAR(32) NOT NULL,
	n INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	text TEXT NOT NULL,
	PRIMARY KEY (table_id, n),
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "chat" VALUES('aaaaaaaaaaaaaa',1,0,'Good luck');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL,
	created DOUBLE NOT NULL,
	"plan" JSON NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('aaaaaaaaaaaaaa',1.79820048949501919751e+09,'{"format": 1, "game": "rose-mau", "title": "Rose Mau", "rules": 1, "definition": null, "asked": {}, "options": {"rounds": 5, "decks": 1, "jokers": false, "out_of_turn": true, "blind": false, "etiquette": true, "max_moves": 100000}, "seats": [{"name": "Ada", "bot": null, "token_hash": "fdee430d40bd57deeac186cd9790033d0f06f909a8806e7ce6e717ab7c7d5029", "stand_in": false}, {"name": "Bob", "bot": null, "token_hash": "b9bbe99c9da7f2c831d93674369da54035acea38366ed897c6aafc3340954373", "stand_in": false}], "maker": 0, "pace": null, "timer": null, "rematch": null}');
COMMIT;
