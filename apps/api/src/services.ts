import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Database } from "./database/database.ts";
import type { Metrics } from "./http/metrics.ts";
import type { Voters } from "./http/voters.ts";
import type { Logger } from "./log.ts";
import type { Queue } from "./queue/queue.ts";
import type { Settings } from "./settings.ts";
import type { CrowdRatings } from "./votes/crowd.ts";

/** What each group of routes is registered with. */
export interface Services {
  settings: Settings;
  log: Logger;
  database: Database;
  queue: Queue;
  voters: Voters;
  crowd: CrowdRatings;
  metrics: Metrics;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;
