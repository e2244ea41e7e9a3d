import { FAMILY_FORMULAS } from "@arena/scoring";
import * as z from "zod";
import { type FamilyDefinition, rate, time } from "./definition.ts";
import { bytes, MIB, timeout, whole } from "./fields.ts";

const storageParameters = z.strictObject({
  sizeBytes: bytes(10 * MIB).describe("The object's size, in bytes or as 10MiB"),
  transferTimeoutMs: timeout(30_000).describe("The limit on one upload or download"),
});

export const storage: FamilyDefinition<z.infer<typeof storageParameters>> = {
  id: "storage",
  title: "Object storage",
  kind: "storage",
  summary: "How long an object store takes to accept a file and to give it back.",
  procedure: [
    "Upload random bytes under the run's own prefix, in one attempt.",
    "Download them, in one attempt. Throughput is the bits downloaded a second, in millions.",
    "Off the clock, compare hashes and delete the object. A corrupted download is a failure.",
  ],
  parameters: storageParameters,
  choices: ["sizeBytes"],
  defaults: { trials: 100, conditions: { concurrency: 1 } },
  metrics: [time("downloadMs", "Download"), time("uploadMs", "Upload"), rate("throughputMbps", "Throughput", "Mbps")],
  headline: "downloadMs",
  phases: ["uploadMs", "downloadMs"],
  ranking: { by: "score", terms: FAMILY_FORMULAS.storage },
  simulated: false,
};

const forkParameters = z.strictObject({
  objects: whole(10, 1, 10_000).describe("Objects to seed the bucket with"),
  objectBytes: bytes(MIB).describe("Each object's size, in bytes or as 1MiB"),
  stepTimeoutMs: timeout(60_000).describe("The limit on one step"),
});

export const fork: FamilyDefinition<z.infer<typeof forkParameters>> = {
  id: "fork",
  title: "Snapshots and forks",
  kind: "storage",
  summary: "How long it takes to snapshot a bucket, fork it, and read from the fork.",
  procedure: [
    "Seed a bucket with ten objects of 1 MiB.",
    "Time a snapshot, a fork from that snapshot, and a fork from the live data. A fork made by copying is labelled so.",
    "Time the first read from the fork, and verify it by hash.",
    "Tear everything down, whatever happened.",
  ],
  parameters: forkParameters,
  choices: [],
  defaults: { trials: 100, conditions: { concurrency: 1 } },
  metrics: [
    time("snapshotCreateMs", "Snapshot"),
    time("forkFromSnapshotMs", "Fork from snapshot"),
    time("forkFromLiveMs", "Fork from live"),
    time("forkFirstReadMs", "First read"),
    time("seedMs", "Seed", { detail: true }),
  ],
  headline: "snapshotCreateMs",
  phases: ["snapshotCreateMs", "forkFromSnapshotMs", "forkFromLiveMs", "forkFirstReadMs"],
  ranking: { by: "score", terms: FAMILY_FORMULAS.fork },
  simulated: false,
};
