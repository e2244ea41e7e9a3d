import { z } from "zod";
import type { Db } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { sendDownload } from "../http/json.ts";
import { problemResponse } from "../http/problems.ts";
import { runsPageSchema, runsQuerySchema, storedRunSchema } from "../schemas/runs.ts";
import type { App, Services } from "../services.ts";
import { findRun, listRuns } from "./store.ts";

const params = z.object({ id: z.string() });

async function requireRun(db: Db, id: string) {
  const found = await findRun(db, id);
  if (!found) throw new Refusal(404, "no-run", "There is no such run. /api/runs lists them.");
  return found;
}

export async function runRoutes(app: App, { database: { db } }: Services): Promise<void> {
  app.get(
    "/api/runs",
    {
      schema: {
        summary: "Stored runs, newest first",
        querystring: runsQuerySchema,
        response: { 200: runsPageSchema, ...problemResponse },
      },
    },
    ({ query }) => listRuns(db, query),
  );

  app.get(
    "/api/runs/:id",
    { schema: { summary: "One stored run", params, response: { 200: storedRunSchema, ...problemResponse } } },
    async (request) => (await requireRun(db, request.params.id)).stored,
  );

  app.get(
    "/api/runs/:id/raw",
    { schema: { summary: "A run's file, as it was stored", params } },
    async (request, reply) => {
      const { stored, raw } = await requireRun(db, request.params.id);
      return sendDownload(reply, `${stored.family}-${stored.id.slice(0, 12)}.json`, raw);
    },
  );
}
