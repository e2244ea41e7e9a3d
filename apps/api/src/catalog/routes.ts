import { leaderboard, providerProfiles } from "@arena/engine";
import { workloads } from "@arena/workloads";
import { version } from "../../package.json";
import { type SendJson, sharedJson } from "../http/json.ts";
import { problemResponse } from "../http/problems.ts";
import { defaultMode, describeMode } from "../matches/modes.ts";
import {
  type Crowds,
  leaderboardSchema,
  MATCH_MODES,
  metaSchema,
  providersSchema,
  workloadsSchema,
} from "../schemas/index.ts";
import type { App, Services } from "../services.ts";

/** The composite is worked out once, from fixed seeds. The crowd's ratings are only written beside it. */
function leaderboardSender(): (crowd: Crowds) => SendJson {
  const opening = JSON.stringify(leaderboard()).slice(0, -1);
  let last: { crowd: Crowds; send: SendJson } | undefined;
  return (crowd) => {
    if (last?.crowd !== crowd) last = { crowd, send: sharedJson(`${opening},"crowd":${JSON.stringify(crowd)}}`) };
    return last.send;
  };
}

export async function catalogRoutes(app: App, { database, settings, crowd }: Services): Promise<void> {
  const described = <Schema>(summary: string, schema: Schema) => ({
    schema: { summary, response: { 200: schema, ...problemResponse } },
  });

  app.get("/api/meta", described("The version, the modes on offer and the limits", metaSchema), async () => ({
    version,
    mode: defaultMode(settings),
    modes: await Promise.all(MATCH_MODES.map((mode) => describeMode(database.db, settings, mode))),
    limits: { countedVotesPerDay: settings.dailyVotes, matchExpiryHours: settings.matchExpiryHours },
  }));

  const senderFor = leaderboardSender();
  app.get(
    "/api/leaderboard",
    described("The composite, and the crowd's ratings", leaderboardSchema),
    (request, reply) => {
      // Nearly every request finds the ratings fresh, and is answered without a promise.
      const send = (crowds: Crowds) => senderFor(crowds)(request, reply);
      const crowds = crowd.current();
      if (crowds instanceof Promise) crowds.then(send).catch((error) => reply.send(error));
      else send(crowds);
    },
  );

  const providers = sharedJson(JSON.stringify({ providers: providerProfiles() }));
  app.get("/api/providers", described("The simulator's profiles", providersSchema), providers);

  const cards = sharedJson(JSON.stringify({ workloads }));
  app.get("/api/workloads", described("The catalog's info cards", workloadsSchema), cards);
}
