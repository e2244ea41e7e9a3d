import { simulateRace } from "@arena/engine";
import { z } from "zod";
import { randomId } from "../../base/ids.ts";
import { namedRace } from "../../matches/named.ts";
import { findReplay, simulatedToken } from "../../matches/replays.ts";
import { raceRequestSchema, replaySchema } from "../../schemas/index.ts";
import { sendDownload } from "../json.ts";
import { problemResponse } from "../problems.ts";
import type { App, Services } from "../services.ts";

const params = z.object({ token: z.string() });
const SEED_LENGTH = 10;

export async function raceRoutes(app: App, { database: { db } }: Services): Promise<void> {
  app.post(
    "/api/races",
    {
      schema: {
        summary: "Simulate a named race between two providers",
        body: raceRequestSchema,
        response: { 201: replaySchema, ...problemResponse },
      },
    },
    async ({ body }, reply) => {
      // A named race is a replay with a seed, so it is simulated, and says so, on a live server too.
      const { workload, providers, seed = randomId().slice(0, SEED_LENGTH), warmth = "cold" } = body;
      const run = simulateRace({ workload, providers, seed, conditions: { warmth } });
      const token = simulatedToken(run);
      return reply
        .code(201)
        .header("location", `/api/replays/${token}`)
        .send({ token, race: namedRace(run) });
    },
  );

  app.get(
    "/api/replays/:token",
    { schema: { summary: "A revealed race", params, response: { 200: replaySchema, ...problemResponse } } },
    async ({ params: { token } }) => ({ token, race: (await findReplay(db, token)).race }),
  );

  app.get(
    "/api/replays/:token/raw",
    { schema: { summary: "A revealed race's run file", params } },
    async (request, reply) => sendDownload(reply, "race.json", (await findReplay(db, request.params.token)).raw()),
  );
}
