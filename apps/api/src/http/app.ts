import swagger from "@fastify/swagger";
import Fastify, { type FastifyBaseLogger } from "fastify";
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import { version } from "../../package.json";
import { acceptOnlyJson } from "./json.ts";
import { answerUnreadable } from "./problems.ts";
import { limitRates } from "./rate-limits.ts";
import { benchmarkRoutes } from "./routes/benchmarks.ts";
import { catalogRoutes } from "./routes/catalog.ts";
import { errorHandler, serveDashboard } from "./routes/dashboard.ts";
import { exportRoute } from "./routes/export.ts";
import { matchRoutes } from "./routes/matches.ts";
import { operationRoutes } from "./routes/operations.ts";
import { raceRoutes } from "./routes/races.ts";
import { runRoutes } from "./routes/runs.ts";
import { uploadRoute } from "./routes/upload.ts";
import { voteRoutes } from "./routes/votes.ts";
import { isRead, refuseForeignWrite, securityHeaders } from "./security.ts";
import type { App, Services } from "./services.ts";

/** A route that takes more says so itself. */
const BODY_LIMIT_BYTES = 16 * 1024;
const LONGEST_PATH_PARAMETER = 2048;
const REQUEST_TIMEOUT_MS = 120_000;

const ROUTES = [
  operationRoutes,
  catalogRoutes,
  matchRoutes,
  voteRoutes,
  raceRoutes,
  runRoutes,
  uploadRoute,
  benchmarkRoutes,
  exportRoute,
];

/** Anyone can send the header, so it cannot be believed by default. The operator is told once. */
function noticeUnnamedProxy(app: App, log: Services["log"]): void {
  let noticed = false;
  app.addHook("onRequest", ({ headers }, _, done) => {
    if (!noticed && headers["x-forwarded-for"]) {
      noticed = true;
      log.warn(
        "A request seems to have come through a proxy. Until ARENA_TRUST_PROXY names it, all its visitors count as " +
          "one address, and most of their votes move no rating.",
      );
    }
    done();
  });
}

/** Builds the routes without listening. */
export async function buildApp(services: Services, dashboardDir?: string): Promise<App> {
  const { settings, database, metrics, log } = services;
  const sendError = errorHandler(services, dashboardDir);
  const app = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    trustProxy: settings.trustProxy ?? false,
    bodyLimit: BODY_LIMIT_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    routerOptions: { maxParamLength: LONGEST_PATH_PARAMETER },
    return503OnClosing: false,
    frameworkErrors: sendError,
    clientErrorHandler: answerUnreadable,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError);
  acceptOnlyJson(app);

  const headers = securityHeaders(settings);
  app.addHook("onRequest", (_, reply, done) => {
    reply.headers(headers);
    done();
  });
  if (settings.rateLimit && !settings.trustProxy) noticeUnnamedProxy(app, log);
  if (settings.rateLimit) await limitRates(app, services.voters, settings);
  app.addHook("onRequest", (request, _, done) => {
    if (isRead(request)) return done();
    database.assertRoom();
    done(refuseForeignWrite(request, settings));
  });
  app.addHook("onResponse", ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    metrics.requests.observe({ method, route: routeOptions.url ?? "other", status: statusCode }, elapsedTime / 1000);
    done();
  });

  const info = {
    title: "Arena",
    version,
    description: "Blind races between sandboxes, their votes, and measured runs.",
  };
  await app.register(swagger, { openapi: { openapi: "3.1.0", info }, transform: jsonSchemaTransform });
  for (const routes of ROUTES) await app.register(routes, services);
  await serveDashboard(app, services, dashboardDir);
  return app;
}
