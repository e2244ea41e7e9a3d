import { describe } from "vitest";
import { httpTests } from "./http.ts";
import { lifecycleTests } from "./lifecycle.ts";
import { matchTests } from "./matches.ts";
import { queueTests } from "./queue.ts";
import { voteTests } from "./votes.ts";

/** What must hold on either database. */
export function sharedSuite(site) {
  describe("matches", () => matchTests(site));
  describe("votes", () => voteTests(site));
  describe("HTTP", () => httpTests(site));
  describe("the queue", () => queueTests(site));
  describe("starting and stopping", () => lifecycleTests(site));
}
