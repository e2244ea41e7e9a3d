// Follows @vercel/sandbox 3.9.1: the routes in dist/api-client/api-client.js and the schemas in
// dist/api-client/validators.js, against which the SDK checks every reply.

import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { StringDecoder } from "node:string_decoder";
import { gunzipSync } from "node:zlib";
import { Cloud, type CloudOptions, Dropped, type Exchange, type Machine, Refusal, serveHttp } from "./base/index.ts";

const ACCOUNT = { VERCEL_TOKEN: "standin0123456789abcdefgh", VERCEL_TEAM_ID: "team_x", VERCEL_PROJECT_ID: "prj_x" };
const NDJSON = { "content-type": "application/x-ndjson" };
const line = (value: object) => `${JSON.stringify(value)}\n`;

const tar = createRequire(createRequire(import.meta.url).resolve("@vercel/sandbox"))("tar-stream");

function hobbyLimits({ vcpu, lifetimeMs }: Machine["details"], cloud: Cloud) {
  if (vcpu > 4) throw new Refusal(400, "`resources.vcpus` exceeds the maximum of 4 for the Hobby plan");
  if (lifetimeMs > 45 * 60_000) throw new Refusal(400, "`timeout` exceeds the maximum of 45m for the Hobby plan");
  if (cloud.usage().count >= 10) throw new Refusal(429, "Concurrent sandbox limit reached");
  if (cloud.createdWithin(600_000).vcpu + vcpu > 40) throw new Refusal(429, "vCPU allocation rate limit exceeded", 600);
}

/** `behaviour.cutAfterMs` cuts any wait for a command that lasts longer. `nullExit` loses exit codes. */
export async function startVercel(options: CloudOptions = {}) {
  const cloud = new Cloud(options, hobbyLimits);
  const behaviour = { cutAfterMs: 6 * 60_000, nullExit: false };
  /** A sandbox's record outlives its machine, until it is deleted. The session's id is the machine's. */
  const records = new Map<string, Machine>();
  const commands = new Map();
  let cuts = 0;

  function reply({ id, labels, details, createdAt, alive, paused }: Machine) {
    const shared = {
      status: alive && !paused ? "running" : "stopped",
      vcpus: details.vcpu,
      memory: details.memoryGiB * 1024,
      region: details.region,
      timeout: details.lifetimeMs,
      cwd: "/vercel/sandbox",
      createdAt: createdAt.getTime(),
      updatedAt: createdAt.getTime(),
    };
    const { image, persistent } = details;
    return {
      sandbox: { ...shared, name: id, currentSessionId: id, image, persistent, tags: labels },
      session: { ...shared, id, requestedAt: shared.createdAt },
      routes: [],
    };
  }

  function record(name: string) {
    const machine = cloud.machines.get(name) ?? records.get(name);
    if (!machine) throw new Refusal(404, `Sandbox ${name} not found`);
    return machine;
  }

  function running(id: string) {
    if (!record(id).alive || record(id).paused)
      throw new Refusal(410, "Sandbox has stopped execution and is no longer available");
  }

  function snapshotReply(id: string, status = "created") {
    return { id, status, sourceSessionId: "", region: "iad1", sizeBytes: 0, createdAt: 0, updatedAt: 0 };
  }

  const snapshotsOf = (name: string) => [...cloud.snapshots.values()].filter(({ source }) => source.id === name);

  function unlessCut<T>(work: Promise<T>) {
    let timer: NodeJS.Timeout;
    const cut = new Promise<never>((_, reject) => {
      timer = setTimeout(() => ++cuts && reject(new Dropped()), behaviour.cutAfterMs).unref();
    });
    return Promise.race([work, cut]).finally(() => clearTimeout(timer));
  }

  async function run({ params: { id }, body, response }: Exchange) {
    running(id);
    const command = { id: `cmd_${commands.size}`, name: body.command, args: body.args, cwd: "/", sessionId: id };
    const state = (exitCode: number | null) => ({ command: { ...command, exitCode, startedAt: Date.now() } });
    const decoders = { stdout: new StringDecoder(), stderr: new StringDecoder() };
    const logs: string[] = [];
    const killer = new AbortController();
    const ended = cloud
      .exec(id, {
        argv: [body.command, ...body.args],
        env: body.env,
        timeoutMs: body.timeout,
        signal: killer.signal,
        onStart() {
          if (body.wait) response.writeHead(200, NDJSON).write(line(state(null)));
          else response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(state(null)));
        },
        onOutput(stream, chunk) {
          const log = line({ stream, data: decoders[stream].write(chunk) });
          logs.push(log);
          if (body.wait && body.logs) response.write(log);
        },
      })
      .then(({ exitCode }) => state(behaviour.nullExit ? null : exitCode));
    commands.set(command.id, { ended, logs, killer, state });
    if (body.wait) response.end(line(await unlessCut(ended)));
    else await ended.catch((error) => response.headersSent || Promise.reject(error));
    return undefined;
  }

  const standIn = await serveHttp(cloud, {
    env: (url) => ({ ...ACCOUNT, VERCEL_API_URL: `${url}/api` }),
    authorized: ({ headers, url }) =>
      headers.authorization === `Bearer ${ACCOUNT.VERCEL_TOKEN}` && !!url?.includes(`teamId=${ACCOUNT.VERCEL_TEAM_ID}`),
    errorBody: ({ status, message }) => ({ error: { code: status === 410 ? "sandbox_stopped" : "error", message } }),
    routes: {
      async "POST /api/v3/sandboxes"({ body, headers }) {
        const vcpu = body.resources?.vcpus ?? 2;
        const { region = "iad1", image = "vercel/sandbox/universal:latest", persistent = true, timeout } = body;
        const userAgent = headers["user-agent"];
        const details = { vcpu, memoryGiB: 2 * vcpu, region, image, persistent, lifetimeMs: timeout, userAgent };
        const offline = body.networkPolicy?.mode === "deny-all";
        const snapshot = body.source?.snapshotId;
        if (snapshot && !cloud.snapshots.has(snapshot)) throw new Refusal(404, `Snapshot ${snapshot} not found`);
        const machine = await cloud.create({
          id: body.name,
          labels: body.tags,
          details: { ...details, offline },
          snapshot,
        });
        records.set(machine.id, machine);
        return { json: reply(machine) };
      },
      async "GET /api/v2/sandboxes"({ query }) {
        const all = await cloud.list(Object.fromEntries(query.getAll("tags").map((tag) => tag.split(":"))));
        const from = Number(query.get("cursor"));
        const to = from + Number(query.get("limit") ?? 20);
        const sandboxes = all.slice(from, to).map((machine) => reply(machine).sandbox);
        return { json: { sandboxes, pagination: { count: sandboxes.length, next: to < all.length ? `${to}` : null } } };
      },
      async "GET /api/v2/sandboxes/snapshots"({ query }) {
        const own = (await cloud.listSnapshots()).filter(({ source }) => source.id === query.get("name"));
        return {
          json: { snapshots: own.map(({ id }) => snapshotReply(id)), pagination: { count: own.length, next: null } },
        };
      },
      async "GET /api/v2/sandboxes/snapshots/:id"({ params: { id } }) {
        const kept = (await cloud.listSnapshots()).some((snapshot) => snapshot.id === id);
        return { json: { snapshot: snapshotReply(id, kept ? "created" : "deleted") } };
      },
      "DELETE /api/v2/sandboxes/snapshots/:id": async ({ params }) => ({
        json: { snapshot: snapshotReply((await cloud.destroySnapshot(params.id)).id, "deleted") },
      }),
      async "POST /api/v2/sandboxes/sessions/:id/snapshot"({ params: { id } }) {
        running(id);
        const snapshot = await cloud.snapshot(id, `snap_${randomUUID()}`);
        snapshot.source.pause("disk");
        return { json: { snapshot: snapshotReply(snapshot.id), session: reply(snapshot.source).session } };
      },
      async "POST /api/v2/sandboxes/sessions/:id/fs/write"({ params: { id }, headers, bytes }) {
        running(id);
        for await (const entry of tar.extract().end(gunzipSync(bytes))) {
          await cloud.write(id, headers["x-cwd"] + entry.header.name, await buffer(entry));
        }
        return { json: {} };
      },
      async "POST /api/v2/sandboxes/sessions/:id/fs/read"({ params: { id }, body }) {
        running(id);
        return { headers: { "content-type": "application/octet-stream" }, bytes: await cloud.read(id, body.path) };
      },
      "GET /api/v2/sandboxes/:name": ({ params: { name }, query }) =>
        cloud.perform("get", { id: name }, async () => {
          const old = record(name);
          if ((old.alive && !old.paused) || query.get("resume") === "false") return { json: reply(old) };
          if (old.alive) return { json: { ...reply(await cloud.resume(name)), resumed: true } };
          return { json: { ...reply(await cloud.create(old)), resumed: true } };
        }),
      async "POST /api/v2/sandboxes/sessions/:id/stop"({ params: { id } }) {
        running(id);
        if (!record(id).details.persistent) return { json: reply(await cloud.destroy(id)) };
        const machine = await cloud.pause(id, "disk");
        cloud.keep(machine, `snap_${randomUUID()}`);
        const json = reply(machine);
        return { json: { ...json, session: { ...json.session, status: "snapshotting" } } };
      },
      "DELETE /api/v2/sandboxes/:name": ({ params: { name }, query }) =>
        cloud.perform("delete", { id: name }, () => {
          const json = reply(record(name));
          // Whether a delete also stops the machine is not documented, so here it does not.
          if (record(name).paused) cloud.remove(name);
          if (query.has("deleteOrphanSnapshots")) for (const { id } of snapshotsOf(name)) cloud.removeSnapshot(id);
          records.delete(name);
          return { json };
        }),
      "POST /api/v2/sandboxes/sessions/:id/cmd": run,
      async "GET /api/v2/sandboxes/sessions/:id/cmd/:command"({ params }) {
        running(params.id);
        return { json: await unlessCut(commands.get(params.command).ended) };
      },
      async "GET /api/v2/sandboxes/sessions/:id/cmd/:command/logs"({ params, response }) {
        running(params.id);
        const { ended, logs } = commands.get(params.command);
        response.writeHead(200, NDJSON).flushHeaders();
        await unlessCut(ended);
        response.end(logs.join(""));
        return undefined;
      },
      "POST /api/v2/sandboxes/sessions/:id/cmd/:command/kill"({ params }) {
        const { killer, state } = commands.get(params.command);
        killer.abort();
        return { json: state(null) };
      },
    },
  });
  return { ...standIn, behaviour, records, cuts: () => cuts };
}
