import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join, relative } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { readText, resultFiles } from "../src/commands/files/paths.ts";
import { Operator } from "../src/commands/publish/operator.ts";
import { scratch } from "./support/cli.ts";

afterEach(() => vi.unstubAllEnvs());

async function serverThat(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("a folder gives its JSON files in order, and an export gives only its runs", () => {
  const folder = scratch();
  const wanted = ["a/z.JSON", "b.json", "export/runs/r.json"];
  for (const file of [...wanted, "LICENSE", ".git/x.json", "export/arena-export.json", "export/replays/s.json"]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), "");
  }
  expect(resultFiles([folder], ["json"]).map(({ path }) => relative(folder, path))).toEqual(wanted);
  expect(() => resultFiles([scratch()], ["json"])).toThrow(/holds no .json file/);
  expect(() => readText(join(folder, "absent"))).toThrow(/no such file or folder/);
});

test("a bad URL or token is refused without being repeated", () => {
  vi.stubEnv("ARENA_OPERATOR_TOKEN", "sec\nret");
  expect(() => new Operator("http://127.0.0.1:1", "--to")).toThrow(/^Set ARENA_OPERATOR_TOKEN[^\n]*$/);
  for (const url of ["localhost:3000", "http://me:pw@127.0.0.1"])
    expect(() => new Operator(url, "--to")).toThrow(/--to/);
});

test("a busy server is tried again, and a redirect is not followed", async () => {
  vi.stubEnv("ARENA_OPERATOR_TOKEN", "secret");
  const seen = [];
  const url = await serverThat(({ url, headers }, response) => {
    seen.push(`${url} ${headers.authorization}`);
    response.writeHead(...(seen.length === 1 ? [429, { "retry-after": 0 }] : [307, { location: "/moved" }])).end();
  });
  const operator = new Operator(`${url}/arena/`, "--to");
  const response = await operator.send("/api/runs", { body: new Uint8Array(1) });
  expect((await operator.refusal(response)).message).toMatch(/redirects to \/moved/);
  expect(seen).toEqual(Array(2).fill("/arena/api/runs Bearer secret"));
});
