import { z } from "zod";
import { problemResponse } from "../problems.ts";
import type { App, Services } from "../services.ts";

const healthSchema = z.object({ status: z.literal("ok"), database: z.enum(["embedded", "postgres"]) });

export async function operationRoutes(app: App, { database, metrics }: Services): Promise<void> {
  app.get(
    "/healthz",
    {
      logLevel: "warn",
      schema: { summary: "Whether the server can work", response: { 200: healthSchema, ...problemResponse } },
    },
    async () => {
      database.assertRoom();
      await database.executeSql("select 1");
      return { status: "ok" as const, database: database.kind };
    },
  );

  app.get("/metrics", { logLevel: "warn", schema: { summary: "Prometheus metrics" } }, async (_, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );

  app.get("/api/openapi.json", { schema: { summary: "This document" } }, async () => app.swagger());
}
