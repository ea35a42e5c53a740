-- A sprint's splits as a JSON list of ticks. An older record has them only in its replay.
ALTER TABLE records ADD COLUMN splits TEXT;
