import { Readable } from "node:stream";
import { archivePieces } from "../../benchmarks/export/pieces.ts";
import type { Db } from "../../database/database.ts";
import { operatorOnly } from "../operator.ts";
import type { App, Services } from "../services.ts";

async function* lines(db: Db): AsyncGenerator<string> {
  for await (const piece of archivePieces(db)) yield `${JSON.stringify(piece)}\n`;
}

/** The embedded database serves one process, so while its server runs this is the only way to export it. */
export async function exportRoute(app: App, { database, settings }: Services): Promise<void> {
  app.get(
    "/api/export",
    {
      onRequest: operatorOnly(settings),
      exposeHeadRoute: false,
      schema: { summary: "The files of an export, as JSON Lines of { file, text }, with the operator's token" },
    },
    (_, reply) =>
      reply
        .type("application/jsonl; charset=utf-8")
        .header("cache-control", "no-store")
        .send(Readable.from(lines(database.db), { objectMode: false })),
  );
}
