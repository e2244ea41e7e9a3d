import { describe, expect, test } from "vitest";
import { profileFigures, profileSources, providerProfiles, readProfiles } from "../src/index.ts";
import { deriveProfiles } from "../src/simulator/profiles/derive.ts";
import { guess, ownProfiles, timed } from "./support/own.ts";

const byId = (profiles) => Object.fromEntries(profiles.map((profile) => [profile.id, profile]));
const all = byId(providerProfiles());

describe("built-in profiles", () => {
  test("every number has a reason, and unless assumed a date and a credited source", () => {
    expect(Object.keys(all)).toHaveLength(18);
    for (const { kind, note, source, date, citations = [] } of Object.values(all).flatMap(profileFigures)) {
      expect(note).toMatch(/\.$/);
      if (kind !== "assumed") expect([source, date]).toEqual([expect.any(String), expect.stringMatching(/^2026-/)]);
      for (const cited of citations) expect(profileSources.some(({ url }) => cited.source.startsWith(url))).toBe(true);
    }
  });

  test("a factor keeps its data set's ratios, and a later set is scaled by the median shared ratio", () => {
    expect(all.e2b.network.value / all.vercel.network.value).toBeCloseTo(1178.9 / 431.3, 2);
    // Of the three providers in both sets, Vercel's ratio is the median: e2b 797, vercel 531, modal 409.
    expect(all.blaxel.network.value / all.vercel.network.value).toBeCloseTo(0.7355 / 0.8115, 3);
    expect([all.e2b, all.blaxel, all.tensorlake].map(({ network }) => network.source)).toEqual([
      "sandbox-bench",
      "starsling",
      "computesdk",
    ]);
  });

  test("another order of data sets changes the source, but never the variant", () => {
    const other = byId(deriveProfiles(["starsling", "computesdk", "sandbox-bench"]));
    expect([other.e2b.network.source, other.daytona.network.source]).toEqual(["starsling", "computesdk"]);
  });

  test("a missing factor is the field's median, and an old success rate is not used", () => {
    expect(all.dedalus.cpu).toMatchObject({ value: 1, kind: "assumed" });
    expect(all.namespace.successRate.kind).toBe("assumed");
  });

  test("a factor comes from its own kind of work, and never from a cached write", () => {
    expect(all.modal.io).toMatchObject({ value: 1, kind: "assumed", note: expect.stringMatching(/caching/) });
    expect(all.modal.smallFiles.value / all.vercel.smallFiles.value).toBeCloseTo(10.77 / 2.88, 2);
    expect([all.beam.io, all.beam.smallFiles, all.tensorlake.cpu].map(({ kind }) => kind)).toEqual(
      Array(3).fill("assumed"),
    );
  });

  test("one run with no success and no cause leaves the rate unknown", () => {
    expect(all.hopx.successRate).toMatchObject({ value: 1, kind: "assumed", note: expect.stringMatching(/not zero/) });
  });

  test("a start-up is measured only if its source published that median, and says at what size", () => {
    const startups = Object.values(all)
      .map(({ startup }) => startup)
      .filter(({ kind }) => kind !== "assumed");
    for (const { kind, value, citations, note } of startups) {
      expect(kind).toBe(Math.abs(value.medianMs / citations[0].value - 1) < 0.001 ? "measured" : "derived");
      expect(note).toMatch(/Measured at .+\.$/);
    }
    expect(startups.filter(({ kind }) => kind === "derived")).toHaveLength(9);
  });

  test("no note has an exponent", () => {
    for (const { note } of Object.values(all).flatMap(profileFigures)) expect(note).not.toMatch(/\de[-+]\d+\b/);
  });

  test("thinly measured providers are provisional", () => {
    const provisional = Object.keys(all).filter((id) => all[id].provisional);
    expect(provisional).toEqual(["codesandbox", "northflank", "declaw", "dedalus", "sprites", "hopx"]);
  });
});

describe("a profiles file", () => {
  const read = (value) => readProfiles(JSON.stringify(value), { name: "mine.json" });
  const laid = (value) => byId(providerProfiles({ profiles: read(value) }));

  test("replaces only what it gives", () => {
    const profiles = laid(ownProfiles({ id: "e2b", cpu: timed(0.5) }));
    expect(profiles.e2b).toMatchObject({ cpu: { value: 0.5, source: "a test" }, io: all.e2b.io, name: "E2B" });
    expect(profiles.modal).toEqual(all.modal);
  });

  test("adds a provider of any name, provisional and at the peers' price", () => {
    const added = providerProfiles({ profiles: read(ownProfiles({ id: "__proto__" })) }).at(-1);
    expect(added).toMatchObject({ id: "__proto__", price: { estimated: true }, provisional: expect.any(String) });
  });

  test("that gives only the broad factors means them for builds and small files too", () => {
    const { e2b } = laid(ownProfiles({ id: "e2b", cpu: timed(0.5), io: timed(3), build: timed(2) }));
    expect(e2b).toMatchObject({ build: { value: 2, kind: "measured" }, smallFiles: { value: 3, kind: "assumed" } });
  });

  test("keeps its own success rates at any age, and drops built-in ones over 90 days older than the set", () => {
    expect(laid(ownProfiles({ id: "hopx", successRate: timed(0.83, "2026-03-01") })).hopx.successRate.value).toBe(0.83);
    const later = laid(ownProfiles({ id: "e2b", cpu: timed(1, "2027-06-01") }));
    expect(later.vercel).toMatchObject({
      successRate: { kind: "assumed" },
      provisional: expect.stringMatching(/90 days/),
    });
  });

  test("reads the same as UTF-16 with a byte order mark and CRLF", () => {
    const value = ownProfiles({ id: "é", cpu: guess(2) });
    const saved = Buffer.from(`\ufeff${JSON.stringify(value, null, 2).replaceAll("\n", "\r\n")}`, "utf16le");
    expect(readProfiles(saved)).toEqual(value);
  });

  const startup = (value) => ownProfiles({ id: "e2b", startup: guess({ medianMs: 5, p95Ms: 9, ...value }) });
  test.each([
    [[], /not a profiles file/],
    [{ format: "arena-run" }, /not a profiles file/],
    [{ ...ownProfiles({ id: "a" }), version: 2 }, /reads version 1/],
    [ownProfiles({ id: "a" }, { id: "a" }), /each provider once/],
    [ownProfiles({ id: "a", cpu: guess(-1) }), /mine.json, at providers\[0\].cpu.value/],
    [ownProfiles({ id: "a", cpus: guess(1) }), /cpus/],
    [ownProfiles({ id: "a", cpu: { ...guess(1), kind: "measured" } }), /a source and a date/],
    [startup({ p95Ms: 4 }), /at least the medianMs/],
    [startup({ quantiles: [0, 1].map((share) => [share, 9 - share]) }), /never fall/],
    [ownProfiles({ id: "a".repeat(5 * 2 ** 20) }), /too large/],
  ])("refuses bad content %#", (value, message) => {
    expect(() => read(value)).toThrow(message);
  });
});
