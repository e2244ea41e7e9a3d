import { FILE_LIMITS } from "@arena/results/internal";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Refusal } from "../../base/errors.ts";
import { originSchema, publishedSchema } from "../../schemas/runs.ts";
import { operatorOnly } from "../operator.ts";
import { problemResponse } from "../problems.ts";
import type { App, Services } from "../services.ts";

export const UPLOADS_AT_ONCE = 4;

/** Needs a scope of its own: it takes a file's bytes whatever type they are sent as. */
export async function uploadRoute(app: App, { settings, results }: Services) {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, async (_: FastifyRequest, body: Buffer) => body);

  // An upload holds its place while it arrives and while it is scored, even if its sender has gone.
  const [arriving, scoring] = [new Set<FastifyReply>(), new Set<FastifyReply>()];
  async function takePlace(_: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (arriving.size + scoring.size >= UPLOADS_AT_ONCE) {
      throw new Refusal(429, "busy", `The server takes ${UPLOADS_AT_ONCE} uploads at once. Try again shortly.`, 2);
    }
    if (reply.raw.closed) return;
    arriving.add(reply);
    reply.raw.once("close", () => arriving.delete(reply));
  }

  app.post(
    "/api/runs",
    {
      bodyLimit: FILE_LIMITS.bytes,
      onRequest: [operatorOnly(settings), takePlace],
      schema: {
        summary: "Publish a result file, with the operator's token",
        querystring: originSchema.partial(),
        response: { 200: publishedSchema, 201: publishedSchema, ...problemResponse },
      },
    },
    async ({ body, query: { name, ...where } }, reply) => {
      arriving.delete(reply);
      scoring.add(reply);
      const published = await results.publisher
        .publish((body as Buffer | undefined) ?? "", "The file", name === undefined ? undefined : { name, ...where })
        .finally(() => scoring.delete(reply));
      return reply
        .code(published.created ? 201 : 200)
        .header("location", `/api/runs/${published.run.id}`)
        .send(published);
    },
  );
}
