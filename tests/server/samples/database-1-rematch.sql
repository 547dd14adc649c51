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
INSERT INTO "changes" VALUES('h7w247vws82m6b',1,1.79877242637598729136e+09,'{"scores": [0, 0], "shuffles": [["5C", "6H", "6C", "JH", "4C", "KH", "8S", "10D", "KC", "KS", "KD", "2C", "4H", "AC", "JC", "3S", "2H", "7S", "AS", "6D", "8C", "5S", "7D", "3H", "QC", "JD", "JS", "AH", "9S", "AD", "5H", "3D", "9D", "QD", "10C", "3C", "10H", "8H", "2D", "6S", "9C", "QS", "2S", "7H", "5D", "4D", "4S", "8D", "10S", "9H", "QH", "7C"]], "to_move": 0}');
INSERT INTO "changes" VALUES('h7w247vws82m6b',2,1.79877242638730168349e+09,'{"scores": [0, 0], "winners": [], "seat": 0, "moves": ["4C"], "turn": 0}');
INSERT INTO "changes" VALUES('amhuf5sevez5zq',1,1.79877242639058399203e+09,'{"scores": [0, 0], "shuffles": [["10H", "3C", "KS", "QC", "AS", "JS", "10D", "4D", "5S", "2D", "JH", "6S", "2C", "6D", "6H", "KC", "8H", "7S", "4C", "JC", "QS", "5C", "7H", "AC", "2H", "5D", "9S", "3D", "4S", "QH", "8D", "8C", "JD", "9C", "3S", "9H", "2S", "9D", "5H", "KH", "7C", "7D", "KD", "4H", "10C", "QD", "AH", "AD", "8S", "6C", "3H", "10S"]], "to_move": 0}');
CREATE TABLE chat (
	table_id VARCHAR(32) NOT NULL, 
	n INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (table_id, n), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "chat" VALUES('h7w247vws82m6b',1,1,'Again?');
INSERT INTO "chat" VALUES('amhuf5sevez5zq',1,0,'Yes');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	created DOUBLE NOT NULL, 
	"plan" JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('h7w247vws82m6b',1.79877242636834168429e+09,'{"format": 1, "game": "one-left", "title": "One Left", "rules": 1, "definition": null, "asked": {"max_moves": 1}, "options": {"max_moves": 1}, "seats": [{"name": "Ann", "bot": null, "token_hash": "e82c0d6cbbb4b296dc2ee0b73ecf4e631db413b1f3270ae995a767796ad6a54e", "stand_in": false}, {"name": "Bob", "bot": null, "token_hash": "567d1062a128ef35183d8db8770fb565e6f80974ff514450975e19cde2c2a629", "stand_in": false}], "maker": 0, "pace": null, "timer": null, "rematch": "amhuf5sevez5zq"}');
INSERT INTO "tables" VALUES('amhuf5sevez5zq',1.79877242639058399203e+09,'{"format": 1, "game": "one-left", "title": "One Left", "rules": 1, "definition": null, "asked": {"max_moves": 1}, "options": {"max_moves": 1}, "seats": [{"name": "Ann", "bot": null, "token_hash": "e82c0d6cbbb4b296dc2ee0b73ecf4e631db413b1f3270ae995a767796ad6a54e", "stand_in": false}, {"name": "Bob", "bot": null, "token_hash": "567d1062a128ef35183d8db8770fb565e6f80974ff514450975e19cde2c2a629", "stand_in": false}], "maker": 0, "pace": null, "timer": null, "rematch": null}');
COMMIT;
