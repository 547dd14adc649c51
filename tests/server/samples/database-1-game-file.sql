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
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',1,1.79861512744260430328e+09,'{"scores": [0, 0], "shuffles": [["AH", "KH", "8C", "7H", "10C", "9H", "QH", "AD", "8D", "KS", "10D", "7D", "AS", "10S", "KC", "QC", "9S", "AC", "KD", "QS", "JD", "10H", "JC", "7S", "9C", "7C", "QD", "8H", "9D", "JH", "8S", "JS"]], "to_move": 0}');
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',2,1.79861512747087645526e+09,'{"scores": [0, 0], "to_move": 0, "seat": 0, "moves": ["8D"], "turn": 0}');
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',3,1.79861512748494482036e+09,'{"scores": [0, 0], "to_move": 0, "seat": 0, "moves": ["8C"], "turn": 1}');
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',4,1.79861512749886798853e+09,'{"scores": [0, 0], "to_move": 0, "seat": 0, "moves": ["draw"], "turn": 2}');
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',5,1.79861512751028656958e+09,'{"scores": [0, 0], "to_move": 1, "seat": 0, "moves": ["pass"], "turn": 2}');
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',6,1.79861512752214789388e+09,'{"scores": [0, 0], "to_move": 1, "seat": 1, "moves": ["draw"], "turn": 3}');
INSERT INTO "changes" VALUES('aaaaaaaaaaaaaa',7,1.79861512753291082379e+09,'{"scores": [0, 0], "to_move": 0, "seat": 1, "moves": ["pass"], "turn": 3}');
CREATE TABLE chat (
	table_id VARCHAR(32) NOT NULL, 
	n INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (table_id, n), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	created DOUBLE NOT NULL, 
	"plan" JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('aaaaaaaaaaaaaa',1.79861512742216968531e+09,'{"format": 1, "game": "homemade-mau-mau", "title": "Mau-Mau", "rules": 1, "definition": {"version": 1, "title": "Mau-Mau", "author": "", "pitch": "The German favourite, with 32 cards: sevens bite, eights skip, and don''t forget to call.", "players": {"min": 2, "max": 5}, "deal": {"decks": 1, "jokers": 0, "cards": 5, "cards_for_two": 0, "without": "twos to sixes", "up_card": "acts"}, "draw": {"cards": "one", "limit": 0, "must_play": false, "play_drawn": true, "reshuffle": true}, "turn": {"several": "no"}, "pick_up": {"stack": "same rank", "then_play": false}, "call": {"words": "Mau!", "penalty": 1}, "score": {"target": 100, "counts": "against the holder"}, "cards": {"sevens": ["pick up 2"], "eights": ["skip 1"], "jacks": ["wild", "never jacks"]}, "values": {"aces": 11, "jacks": 20, "queens": 3, "kings": 4}}, "asked": {}, "options": {"target": 100, "max_moves": 100000}, "seats": [{"name": "Ada", "bot": null, "token_hash": "fdee430d40bd57deeac186cd9790033d0f06f909a8806e7ce6e717ab7c7d5029", "stand_in": false}, {"name": "Bo", "bot": null, "token_hash": "81b637d8fcd2c6da6359e6963113a1170de795e4b725b84d1e0b4cfd9ec58ce9", "stand_in": false}], "maker": 0, "pace": null, "timer": null, "rematch": null}');
COMMIT;
