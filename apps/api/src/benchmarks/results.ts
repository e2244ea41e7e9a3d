import type { Logger } from "../base/log.ts";
import type { ServerSettings } from "../base/settings.ts";
import type { Database } from "../database/database.ts";
import { withExamples } from "./examples.ts";
import { Publisher } from "./publish.ts";
import { Scores } from "./scores.ts";
import { type ShelfOfFiles, StoredShelf } from "./stored-shelf.ts";

/** The measured results in a database: how they are scored, added to and shown. */
export interface Results {
  scores: Scores;
  publisher: Publisher;
  shelf: ShelfOfFiles;
}

/** Call `scores.stop()` when done. */
export function openResults(database: Database, { examples }: ServerSettings, log: Logger): Results {
  const scores = new Scores(database, log);
  const stored = new StoredShelf(database.db, scores);
  const publisher = new Publisher(database, scores.forUploads);
  return { scores, publisher, shelf: examples ? withExamples(stored) : stored };
}
