import { Readable } from "node:stream";
import { z } from "zod";
import { requireRun } from "../../benchmarks/pages/benchmarks.ts";
import { fileNameOf, listRuns } from "../../benchmarks/runs/store.ts";
import { runsPageSchema, runsQuerySchema, storedRunSchema, withdrawalRequestSchema } from "../../schemas/runs.ts";
import { operatorOnly } from "../operator.ts";
import { problemResponse } from "../problems.ts";
import type { App, Services } from "../services.ts";

const params = z.object({ id: z.string() });
const response = { 200: storedRunSchema, ...problemResponse };

export async function runRoutes(app: App, { database, settings, results }: Services): Promise<void> {
  const { shelf, publisher } = results;

  app.get(
    "/api/runs",
    {
      schema: {
        summary: "Stored runs, newest first",
        querystring: runsQuerySchema,
        response: { 200: runsPageSchema, ...problemResponse },
      },
    },
    ({ query }) => listRuns(database.db, query),
  );

  app.get("/api/runs/:id", { schema: { summary: "One stored run", params, response } }, (request) =>
    requireRun(shelf, request.params.id),
  );

  app.get(
    "/api/runs/:id/raw",
    { schema: { summary: "A run's file, as it was stored", params } },
    async (request, reply) => {
      const run = await requireRun(shelf, request.params.id);
      return reply
        .type("application/json; charset=utf-8")
        .header("content-disposition", `attachment; filename="${fileNameOf(run)}"`)
        .header("access-control-allow-origin", "*")
        .send(Readable.from(shelf.raw(run.id), { objectMode: false }));
    },
  );

  const onRequest = operatorOnly(settings);
  app.post(
    "/api/runs/:id/withdrawal",
    {
      onRequest,
      schema: {
        summary: "Take a run off the pages for a public reason, with the operator's token",
        params,
        body: withdrawalRequestSchema,
        response,
      },
    },
    (request) => publisher.withdraw(request.params.id, request.body.reason),
  );

  app.delete(
    "/api/runs/:id/withdrawal",
    { onRequest, schema: { summary: "Put a withdrawn run back, with the operator's token", params, response } },
    (request) => publisher.reinstate(request.params.id),
  );
}
