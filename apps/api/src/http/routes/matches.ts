import { z } from "zod";
import { blindMatch } from "../../matches/blind.ts";
import { createMatch } from "../../matches/create.ts";
import { matchFinder } from "../../matches/store.ts";
import { findReveal } from "../../matches/votes/reveal.ts";
import { matchEventSchema, matchRequestSchema, matchSchema } from "../../schemas/index.ts";
import { problemResponse } from "../problems.ts";
import type { App, Services } from "../services.ts";
import { LAST_EVENT_ID, MatchStreams } from "../streams.ts";
import { networkOf } from "../voters.ts";

const params = z.object({ id: z.string() });

export async function matchRoutes(app: App, services: Services): Promise<void> {
  const { database, voters, metrics } = services;
  const findMatch = matchFinder(database.db);
  const streams = new MatchStreams(services);
  app.addHook("preClose", () => streams.close());
  // An answer depends on who has voted, so no cache may hand it to someone else.
  app.addHook("onRequest", async (_, reply) => void reply.header("cache-control", "no-store, no-transform"));

  app.post(
    "/api/matches",
    {
      schema: {
        summary: "Start a blind match",
        body: matchRequestSchema.nullish(),
        response: { 201: matchSchema, ...problemResponse },
      },
    },
    async (request, reply) => {
      const match = await createMatch(services, request.body ?? {});
      metrics.matches.inc({ mode: match.mode });
      voters.admit(request, reply);
      return reply.code(201).header("location", `/api/matches/${match.id}`).send(blindMatch(match));
    },
  );

  app.get(
    "/api/matches/:id",
    {
      schema: {
        summary: "A match, blind unless this visitor has voted",
        params,
        response: { 200: matchSchema, ...problemResponse },
      },
    },
    async (request, reply) => {
      const match = await findMatch(request.params.id);
      voters.admit(request, reply);
      return { ...blindMatch(match), reveal: await findReveal(database.db, match, voters.of(request)) };
    },
  );

  const eventStream = {
    description: "Server-sent events.",
    content: { "text/event-stream": { schema: matchEventSchema } },
  };
  app.get(
    "/api/matches/:id/events",
    {
      exposeHeadRoute: false,
      schema: {
        summary: "A match's events",
        params,
        response: { 200: eventStream, 204: z.undefined(), ...problemResponse },
      },
    },
    async (request, reply) => {
      const match = await findMatch(request.params.id);
      const lastEventId = request.headers["last-event-id"]?.toString();
      // No content is what tells an EventSource to stop reconnecting.
      if (lastEventId === LAST_EVENT_ID) return reply.code(204).send(undefined);
      const stream = streams.open(match, networkOf(request), lastEventId);
      voters.admit(request, reply);
      return reply
        .type("text/event-stream")
        .header("x-accel-buffering", "no")
        .send(stream as never);
    },
  );
}
