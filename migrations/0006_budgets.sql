-- What each visitor has spent today on saving and creating. A write begins by adding its cost here,
-- so one that is over the budget fails before it has changed anything.
CREATE TABLE budgets (
  date TEXT NOT NULL,
  -- Not an address: see src/platform/budget.rs.
  visitor INTEGER NOT NULL,
  rows INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  most_rows INTEGER NOT NULL CONSTRAINT rows_spent CHECK (rows <= most_rows),
  most_bytes INTEGER NOT NULL CONSTRAINT bytes_spent CHECK (bytes <= most_bytes),
  PRIMARY KEY (date, visitor)
) WITHOUT ROWID;
