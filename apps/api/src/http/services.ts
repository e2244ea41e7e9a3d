import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Logger } from "../base/log.ts";
import type { ServerSettings } from "../base/settings.ts";
import type { Results } from "../benchmarks/results.ts";
import type { Database } from "../database/database.ts";
import type { Queue } from "../database/queue.ts";
import type { CrowdRatings } from "../matches/votes/crowd.ts";
import type { Metrics } from "./metrics.ts";
import type { Voters } from "./voters.ts";

/** What each group of routes is registered with. */
export interface Services {
  settings: ServerSettings;
  log: Logger;
  database: Database;
  queue: Queue;
  voters: Voters;
  crowd: CrowdRatings;
  metrics: Metrics;
  results: Results;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;
