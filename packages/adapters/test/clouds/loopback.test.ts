import dns from "node:dns/promises";
import { get } from "node:http";
import { connect } from "node:http2";
import { expect, onTestFinished, test } from "vitest";
import { guardConnections, isLoopback } from "../stand-ins/base/index.ts";
import { startE2B } from "../stand-ins/e2b.ts";

test.each([
  [{ host: "127.0.0.1" }, true],
  [{ host: "::1" }, true],
  [{ port: 80 }, true],
  [{ host: "127.0.0.1.invalid" }, false],
  [{ host: "192.0.2.1" }, false],
  [{ path: "a.sock" }, false],
])("%j is loopback: %s", (target, expected) => {
  expect(isLoopback(target)).toBe(expected);
});

test("the guard stops each kind of client before it connects", async () => {
  // Refusing our own server shows the guard at work without naming any other host.
  const standIn = await startE2B();
  onTestFinished(() => standIn.close());
  const guard = guardConnections(() => false);
  try {
    await expect(fetch(standIn.url)).rejects.toThrow();
    expect(() => get(standIn.url)).toThrow(/only to loopback/);
    expect(() => connect(standIn.url)).toThrow(/only to loopback/);
    await expect(dns.lookup("127.0.0.1")).rejects.toThrow(/only to loopback/);
  } finally {
    guard.release();
  }
  expect(guard.refused).toEqual([...Array(3).fill(new URL(standIn.url).host), "127.0.0.1"]);
  expect((await fetch(standIn.url)).status).toBe(401);
  expect(standIn.connections()).toBe(1);
});
