import { shortlist } from "@arena/engine";
import { PUBLISHED_FAMILIES } from "@arena/results/internal";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { sha256 } from "../../base/ids.ts";
import { measuredProviders, measuredRows, measurementsOf } from "../../benchmarks/measurements.ts";
import { benchmarkPage, benchmarksIndex, leadOf, select } from "../../benchmarks/pages/benchmarks.ts";
import type { Results } from "../../benchmarks/results.ts";
import { startUps } from "../../benchmarks/start-ups.ts";
import {
  measuredProvidersSchema,
  providerMeasurementsSchema,
  shortlistSchema,
  startUpsSchema,
} from "../../schemas/measurements.ts";
import { badgeQuerySchema, benchmarkQuerySchema, benchmarkSchema, benchmarksSchema } from "../../schemas/runs.ts";
import { sharedJson } from "../json.ts";
import { problemResponse } from "../problems.ts";
import type { App, Services } from "../services.ts";

const params = z.object({ family: z.enum(PUBLISHED_FAMILIES) });
const KEPT_PICTURES = 200;

/** Any site may embed a picture, and one that is opened by itself can load and run nothing. */
const PICTURE_HEADERS = {
  "content-type": "image/svg+xml; charset=utf-8",
  "cache-control": "public, max-age=300",
  "cross-origin-resource-policy": "cross-origin",
  "access-control-allow-origin": "*",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
};

function pictureRoutes(app: App, { shelf, scores }: Results): void {
  const kept = new Map<string, string>();
  for (const picture of ["badge", "chart"] as const) {
    const querystring = picture === "badge" ? badgeQuerySchema : benchmarkQuerySchema;
    const schema = { summary: `An SVG ${picture} of measured standings, for a README`, params, querystring };
    app.get(`/api/benchmarks/:family/${picture}.svg`, { schema }, async ({ params: { family }, query }, reply) => {
      const selection = await select(shelf, await shelf.series(family), query);
      // In a README, an example must not stand in for the runs that its author meant.
      if (!selection || (selection.series.example && !query.series && !query.run)) {
        throw new Refusal(404, "no-run", `No measured ${family} run has been published here.`);
      }
      const { provider }: z.infer<typeof badgeQuerySchema> = query;
      const wanted = { picture, lead: await leadOf(shelf, selection), provider };
      const key = sha256(JSON.stringify(wanted));
      const svg = kept.get(key) ?? (await scores.forVisitors.run("draw", () => wanted));
      if (kept.size >= KEPT_PICTURES) kept.clear();
      kept.set(key, svg);
      return reply.headers(PICTURE_HEADERS).send(svg);
    });
  }
}

function sendJson(request: FastifyRequest, reply: FastifyReply, answer: object): never {
  sharedJson(JSON.stringify(answer))(request, reply);
  return reply as never;
}

export async function benchmarkRoutes(app: App, { results }: Services): Promise<void> {
  const { shelf } = results;
  const answering = <Schema>(schema: Schema) => ({ response: { 200: schema, ...problemResponse } });

  app.get(
    "/api/benchmarks",
    { schema: { summary: "Each family's measured series, and its leaders", ...answering(benchmarksSchema) } },
    async (request, reply) => sendJson(request, reply, await benchmarksIndex(shelf)),
  );

  app.get(
    "/api/benchmarks/:family",
    {
      schema: {
        summary: "A series' pooled standings, one run's report, and the history that leads up to it",
        params,
        querystring: benchmarkQuerySchema,
        ...answering(benchmarkSchema),
      },
    },
    async (request, reply) =>
      sendJson(request, reply, await benchmarkPage(shelf, request.params.family, request.query)),
  );

  app.get(
    "/api/measurements",
    { schema: { summary: "Every provider that has been measured", ...answering(measuredProvidersSchema) } },
    async (request, reply) => sendJson(request, reply, measuredProviders(await measuredRows(shelf))),
  );

  app.get(
    "/api/measurements/:provider",
    {
      schema: {
        summary: "Everything measured about a provider, by source",
        params: z.object({ provider: z.string() }),
        ...answering(providerMeasurementsSchema),
      },
    },
    async (request, reply) =>
      sendJson(request, reply, measurementsOf(await measuredRows(shelf), request.params.provider)),
  );

  app.get(
    "/api/start-ups",
    { schema: { summary: "Each cloud's measured start-up, with its source and date", ...answering(startUpsSchema) } },
    async (request, reply) => sendJson(request, reply, await startUps(shelf)),
  );

  app.get(
    "/api/shortlist",
    { schema: { summary: "The few providers to look at first, and why", ...answering(shortlistSchema) } },
    async (request, reply) => sendJson(request, reply, shortlist((await startUps(shelf)).providers)),
  );

  pictureRoutes(app, results);
}
