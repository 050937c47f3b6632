-- Leads from a class code to its club, which has the last word on whether the code still stands.
CREATE TABLE class_codes (code TEXT PRIMARY KEY, club TEXT NOT NULL) WITHOUT ROWID;
