import rateLimit from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";
import { Refusal } from "../base/errors.ts";
import { type ServerSettings, VOTERS_AN_ADDRESS } from "../base/settings.ts";
import { isOperator } from "./operator.ts";
import { isRead } from "./security.ts";
import type { App } from "./services.ts";
import { networkOf, type Voters } from "./voters.ts";

const WRITES_A_VOTER = 60;
const READS_AN_ADDRESS = 1200;
const REMEMBERED_KEYS = 50_000;

/** Limits a minute, counted in this instance's memory. The daily caps are in the database. */
export async function limitRates(app: App, voters: Voters, settings: ServerSettings): Promise<void> {
  await app.register(rateLimit, { global: false });

  function limit(max: number, who: string, keyOf: (request: FastifyRequest) => string | undefined) {
    const keyGenerator = (request: FastifyRequest) => keyOf(request) ?? "";
    const options = { max, timeWindow: 60_000, cache: REMEMBERED_KEYS, keyGenerator, allowList: [""] };
    const count = app.createRateLimit(options);
    return async (request: FastifyRequest) => {
      const state = await count(request);
      if (state.isAllowed || !state.isExceeded) return;
      const wait = state.ttlInSeconds;
      throw new Refusal(429, "rate-limited", `${who} may make ${max} such requests a minute. Wait ${wait} s.`, wait);
    };
  }
  const reads = limit(READS_AN_ADDRESS, "One address", networkOf);
  const writes = limit(WRITES_A_VOTER * VOTERS_AN_ADDRESS, "One address", networkOf);
  const voterWrites = limit(WRITES_A_VOTER, "One visitor", voters.of);

  app.addHook("onRequest", async (request) => {
    if (isOperator(request, settings)) return;
    if (isRead(request)) return request.routeOptions.url?.startsWith("/api/") ? reads(request) : undefined;
    await voterWrites(request);
    await writes(request);
  });
}
