import { leaderboard, parseRequire, type SimulatedLeaderboard } from "@arena/engine";
import { requiring } from "@arena/engine/internal";
import { workloads } from "@arena/workloads";
import { providersAnswer } from "../../benchmarks/providers.ts";
import { describeServer } from "../../matches/modes.ts";
import { leaderboardQuerySchema } from "../../schemas/catalog.ts";
import { type Crowds, leaderboardSchema, metaSchema, providersSchema, workloadsSchema } from "../../schemas/index.ts";
import { type SendJson, sharedJson } from "../json.ts";
import { problemResponse } from "../problems.ts";
import type { App, Services } from "../services.ts";

/** The composite is worked out once, from fixed seeds. The crowd's ratings are only written beside it. */
function leaderboardSender(board: SimulatedLeaderboard): (crowd: Crowds) => SendJson {
  const opening = JSON.stringify(board).slice(0, -1);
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

  app.get("/api/meta", described("The version, the modes on offer and the limits", metaSchema), () =>
    describeServer(database.db, settings),
  );

  const board = leaderboard();
  const whole = leaderboardSender(board);
  const { schema } = described("The composite, and the crowd's ratings", leaderboardSchema);
  app.get("/api/leaderboard", { schema: { ...schema, querystring: leaderboardQuerySchema } }, (request, reply) => {
    const { require } = request.query;
    const senderFor = require ? leaderboardSender(requiring(board, parseRequire(require))) : whole;
    // Nearly every request finds the ratings fresh, and is answered without a promise.
    const send = (crowds: Crowds) => senderFor(crowds)(request, reply);
    const crowds = crowd.current();
    if (crowds instanceof Promise) crowds.then(send).catch((error) => reply.send(error));
    else send(crowds);
  });

  const providers = sharedJson(JSON.stringify(providersAnswer()));
  app.get(
    "/api/providers",
    described("The simulator's profiles, with features and limits", providersSchema),
    providers,
  );

  const cards = sharedJson(JSON.stringify({ workloads }));
  app.get("/api/workloads", described("The catalog's info cards", workloadsSchema), cards);
}
