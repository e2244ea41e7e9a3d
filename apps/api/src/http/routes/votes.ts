import { z } from "zod";
import { batched } from "../../base/batched.ts";
import { Refusal } from "../../base/errors.ts";
import { matchFinder, noSuchMatch } from "../../matches/store.ts";
import { type Ballot, castBallots } from "../../matches/votes/log.ts";
import { revealOf } from "../../matches/votes/reveal.ts";
import { revealSchema, voteRequestSchema } from "../../schemas/index.ts";
import { problemResponse } from "../problems.ts";
import type { App, Services } from "../services.ts";

export async function voteRoutes(app: App, { database, settings, voters, crowd, metrics }: Services): Promise<void> {
  const findMatch = matchFinder(database.db);
  const cast = batched((ballots: Ballot[]) =>
    database.transaction((session) => castBallots(session, ballots, settings)),
  );

  const schema = {
    summary: "Vote on a match, and learn who raced",
    params: z.object({ id: z.string() }),
    body: voteRequestSchema,
    response: { 200: revealSchema, ...problemResponse },
  };
  app.post("/api/matches/:id/vote", { schema }, async (request, reply) => {
    const { id: matchId, mode, workload, status, race, replayToken } = await findMatch(request.params.id);
    const voter = voters.of(request);
    if (!voter) {
      voters.admit(request, reply);
      throw new Refusal(403, "no-voter", "A vote needs this site's cookie. Allow cookies, and vote again.");
    }
    if (status === "interrupted") {
      throw new Refusal(409, "match-interrupted", "This race was interrupted, so it takes no votes. Start another.");
    }
    const [a, b] = race?.sides.map(({ provider }) => provider) ?? [];
    if (!race || !a || !b) throw new Refusal(409, "race-not-over", "This race has not ended. Vote once it has.");

    const { choice } = request.body;
    const fair = race.sides.every(({ outcome }) => outcome !== "excused");
    const addresses = voters.addressesOf(request, matchId);
    const receipt = await cast({ matchId, voter, ...addresses, fair, mode, workload, a, b, choice });
    if (receipt === "expired") throw noSuchMatch();
    if (receipt === "already-voted") throw new Refusal(409, "already-voted", "You have already voted on this match.");
    crowd.invalidate();
    metrics.votes.inc({ mode, counted: String(receipt.counted) });
    reply.header("cache-control", "no-store");
    return revealOf(race, replayToken, receipt);
  });
}
