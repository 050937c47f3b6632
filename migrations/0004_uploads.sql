-- A deck that is still arriving in parts, and that nobody can find yet. src/decks/uploading.rs has its JSON.
ALTER TABLE decks ADD COLUMN upload TEXT;
CREATE INDEX uploads ON decks (upload ->> 'expires') WHERE upload IS NOT NULL;
CREATE INDEX replacements ON decks (upload ->> 'replaces') WHERE upload IS NOT NULL;
