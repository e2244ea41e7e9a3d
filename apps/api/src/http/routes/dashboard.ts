import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PUBLISHED_FAMILIES } from "@arena/results/internal";
import fastifyStatic from "@fastify/static";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { builtDashboard } from "../../base/dashboard.ts";
import { Refusal } from "../../base/errors.ts";
import { benchmarkTitle, type PageTitle, pageTitle, replayTitle, withTitle } from "../../benchmarks/titles.ts";
import { findReplay } from "../../matches/replays.ts";
import { benchmarkQuerySchema } from "../../schemas/runs.ts";
import { sendProblem } from "../problems.ts";
import { isRead, securityHeaders } from "../security.ts";
import type { App, Services } from "../services.ts";

/** A page does not wait longer than this for standings that are still being worked out. */
const TITLE_WAIT_MS = 2000;

function wantsPage(request: FastifyRequest): boolean {
  return isRead(request) && !/^\/(api|assets)([/?]|$)/.test(request.url);
}

async function titleOf(
  { database, results }: Services,
  { url, query }: FastifyRequest,
): Promise<PageTitle | undefined> {
  const [, section, id = ""] = url.split(/[/?]/);
  const family = PUBLISHED_FAMILIES.find((known) => known === id);
  async function lookUp() {
    if (section === "replay") return replayTitle((await findReplay(database.db, decodeURIComponent(id))).race);
    if (section === "benchmarks" && family)
      return benchmarkTitle(results.shelf, family, benchmarkQuerySchema.parse(query));
  }
  // The page itself says what is wrong with a link.
  const found = await Promise.race([lookUp().catch(() => undefined), sleep(TITLE_WAIT_MS, undefined, { ref: false })]);
  return found ?? pageTitle(section, id);
}

async function sendPage(reply: FastifyReply, root: string, status: number, title?: PageTitle) {
  const page = await readFile(join(root, "index.html"), "utf8").catch(() => {
    throw new Refusal(404, "no-dashboard", "The dashboard is not built. Run `pnpm build`; the API works without it.");
  });
  return reply
    .code(status)
    .type("text/html; charset=utf-8")
    .header("cache-control", "no-cache")
    .send(withTitle(page, title));
}

/** Answers a broken link with the dashboard, which offers a way on, and any other error with a problem document. */
export function errorHandler({ settings }: Services, root = builtDashboard()) {
  // A URL that cannot be routed reaches no hook.
  const headers = securityHeaders(settings);
  return (error: FastifyError, request: FastifyRequest, reply: FastifyReply): void => {
    const { statusCode = 500 } = error;
    reply.headers(headers);
    if (!wantsPage(request) || ![400, 403, 414].includes(statusCode)) sendProblem(error, request, reply);
    else sendPage(reply, root, statusCode).catch(() => sendProblem(error, request, reply));
  };
}

/** Serves the dashboard's files, and its page for any other path that is not the API's. */
export async function serveDashboard(app: App, services: Services, root = builtDashboard()): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    dotfiles: "ignore",
    setHeaders(response, path) {
      const hashed = path.startsWith(join(root, "assets") + sep);
      response.setHeader("cache-control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });

  app.setNotFoundHandler(async (request, reply) => {
    if (!wantsPage(request))
      throw new Refusal(404, "not-found", "There is no such route. /api/openapi.json lists them.");
    return sendPage(reply, root, 200, await titleOf(services, request));
  });
}
