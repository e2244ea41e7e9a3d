// Follows e2b 2.52.0: the API schemas in dist/index.d.ts (NewSandboxV2, Sandbox, SandboxDetail, the template routes),
// and process/process.proto with its Connect framing as src/sandbox/commands uses them in dist/index.mjs.
// The Hobby plan's limits are those of the feature table and the adapter's `newAccount`, written again.
import { writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import {
  Cloud,
  type CloudOptions,
  type Exchange,
  formOf,
  type Machine,
  missingFrom,
  Refusal,
  serveHttp,
} from "./base/index.ts";

const KEY = "e2b_0123456789abcdef0123456789abcdef01234567";
const ACCESS_TOKEN = "stand-in-envd-token";
const GO_SIGNALS = { SIGKILL: "killed", SIGTERM: "terminated", SIGINT: "interrupt" };
/** A second, less a margin for requests that were sent a second apart and travelled at different speeds. */
const CREATE_GAP_MS = 800;
/** Debian's clears the console, which fails where there is none. */
const LOGOUT = 'touch "$HOME/.logged-out"; false\n';

function hobbyLimits({ lifetimeMs }: Machine["details"], cloud: Cloud) {
  if (lifetimeMs > 3_600_000) throw new Refusal(400, "Timeout cannot be greater than 1 hours");
  if (cloud.createdWithin(CREATE_GAP_MS).count > 0) throw new Refusal(429, "Rate limit exceeded", 1);
  if (cloud.usage().count >= 20) {
    throw new Refusal(429, "you have reached the maximum number of concurrent E2B sandboxes (20)");
  }
}

const detail = ({ id, labels, details, createdAt, paused }: Machine) => ({
  sandboxID: id,
  clientID: "stand-in",
  templateID: `id-of-${details.image}`,
  alias: details.image,
  envdVersion: "0.6.2",
  envdAccessToken: ACCESS_TOKEN,
  cpuCount: details.vcpu,
  memoryMB: details.memoryGiB * 1024,
  diskSizeMB: 10240,
  metadata: labels,
  state: paused ? "paused" : "running",
  startedAt: createdAt.toISOString(),
  endAt: new Date(createdAt.getTime() + details.lifetimeMs).toISOString(),
});

function writeFrame(response: ServerResponse, message: object, flags = 0) {
  const frame = Buffer.from(`.....${JSON.stringify(message)}`);
  frame.writeUInt8(flags, 0);
  frame.writeUInt32BE(frame.length - 5, 1);
  response.write(frame);
}

/** `templates` holds every template that was asked for, built or not, and `uploads` the archives of their files. */
export async function startE2B(options: CloudOptions = {}) {
  const cloud = new Cloud(options, hobbyLimits);
  const built = { failure: undefined, isDone: () => true };
  const base = { vcpu: 2, memoryGiB: 0.5, missing: ["numpy", "pandas"], build: built };
  const templates = new Map();
  const uploads = new Map<string, Buffer>();
  const commands = new Map<number, AbortController>();
  let lastPid = 0;

  const statusOf = ({ build }) =>
    !build ? "waiting" : !build.isDone() ? "building" : build.failure ? "error" : "ready";

  function templateNamed(name: string) {
    const template = name === "base" ? base : templates.get(name);
    if (!template) throw new Refusal(404, `template '${name}' not found`);
    return template;
  }

  /** The sandbox that a request to envd is for. */
  function routed({ headers }: Exchange) {
    const machine = cloud.machines.get(String(headers["e2b-sandbox-id"]));
    if (!machine || machine.paused) throw new Refusal(502, "The sandbox was not found");
    return machine;
  }

  async function start(exchange: Exchange) {
    const { headers, bytes, response } = exchange;
    const machine = routed(exchange);
    const { id } = machine;
    if (!cloud.options.answer) writeFileSync(machine.locate(".bash_logout"), LOGOUT);
    const { process } = JSON.parse(bytes.subarray(5).toString());
    const emit = (event: object) => writeFrame(response, { event });
    const pid = ++lastPid;
    const killer = new AbortController();
    const ping = setInterval(() => emit({ keepalive: {} }), Number(headers["keepalive-ping-interval"] ?? 90) * 1000);
    response.on("close", () => clearInterval(ping));
    commands.set(pid, killer);
    const ending = await cloud
      .exec(id, {
        // The login shell must not read this machine's own profile.
        argv: ["bash", "--noprofile", ...process.args],
        env: process.envs,
        timeoutMs: Number(headers["connect-timeout-ms"] ?? 0),
        signal: killer.signal,
        onStart() {
          response.writeHead(200, { "content-type": "application/connect+json" });
          emit({ start: { pid } });
        },
        onOutput: (stream, chunk) => emit({ data: { [stream]: chunk.toString("base64") } }),
      })
      .finally(() => commands.delete(pid));
    const { exitCode, signal, timedOut } = ending;
    const status = signal ? `signal: ${GO_SIGNALS[signal]}` : `exit status ${exitCode}`;
    const failure = exitCode ? { exitCode: signal ? -1 : exitCode, error: status } : {};
    if (!timedOut) emit({ end: { ...failure, exited: !signal, status } });
    writeFrame(response, timedOut ? { error: { code: "deadline_exceeded", message: "deadline exceeded" } } : {}, 2);
    response.end();
    return undefined;
  }

  const standIn = await serveHttp(cloud, {
    env: (url) => ({ E2B_API_KEY: KEY, E2B_API_URL: url, E2B_SANDBOX_URL: url }),
    authorized: ({ headers, url }) =>
      headers["x-api-key"] === KEY || headers["x-access-token"] === ACCESS_TOKEN || !!url?.startsWith("/signed/"),
    errorBody: ({ status, message }, { url }) => ({
      code: url?.startsWith("/filesystem") && status === 404 ? "not_found" : status,
      message,
    }),
    routes: {
      async "POST /v2/sandboxes"({ body }) {
        const { templateID: image, timeout = 300, allow_internet_access: online = true } = body;
        const source = cloud.snapshots.get(image)?.source.details ?? templateNamed(image);
        if (!cloud.snapshots.has(image) && statusOf(source) !== "ready") {
          throw new Refusal(404, `template '${image}' not found`);
        }
        const { vcpu, memoryGiB, missing } = source;
        const details = { vcpu, memoryGiB, missing, image, lifetimeMs: timeout * 1000, offline: !online };
        return { status: 201, json: detail(await cloud.create({ labels: body.metadata, details, snapshot: image })) };
      },
      async "GET /v2/sandboxes"({ query }) {
        const filter = [...new URLSearchParams(query.get("metadata") ?? "")].map((pair) =>
          pair.map(decodeURIComponent),
        );
        const all = await cloud.list(Object.fromEntries(filter));
        const from = Number(query.get("nextToken"));
        const to = from + Number(query.get("limit") ?? 100);
        return { json: all.slice(from, to).map(detail), headers: to < all.length ? { "x-next-token": `${to}` } : {} };
      },
      "GET /sandboxes/:id": async ({ params }) => ({ json: detail(await cloud.get(params.id)) }),
      async "POST /v2/sandboxes/:id/connect"({ params: { id }, body }) {
        if (!cloud.machines.get(id)?.paused) return { json: detail(await cloud.get(id)) };
        const machine = await cloud.resume(id);
        machine.details.lifetimeMs = (body.timeout ?? 300) * 1000;
        return { status: 201, json: detail(machine) };
      },
      "POST /sandboxes/:id/pause": ({ params, body }) =>
        cloud.pause(params.id, body?.memory === false ? "disk" : "memory").then(() => ({ status: 204 })),
      async "POST /sandboxes/:id/snapshots"({ params, body }) {
        const { id } = await cloud.snapshot(params.id, `team/${body.name}:default`);
        return { status: 201, json: { snapshotID: id, names: [id] } };
      },
      async "GET /snapshots"({ query }) {
        const all = (await cloud.listSnapshots()).filter(({ id }) => id.includes(query.get("name") ?? ""));
        return { json: all.map(({ id }) => ({ snapshotID: id, names: [id] })) };
      },
      async "DELETE /templates/:id"({ params: { id } }) {
        await cloud.destroySnapshot(id, ({ source }) => {
          if (source.alive || [...cloud.machines.values()].some(({ details }) => details.image === id)) {
            throw new Refusal(400, `cannot delete template '${id}' because there are sandboxes using it`);
          }
        });
        return { status: 204 };
      },
      async "POST /files"(exchange) {
        const path = exchange.query.get("path") ?? "";
        const raw = exchange.headers["content-type"] === "application/octet-stream";
        const bytes = raw ? exchange.bytes : Buffer.from(await (await formOf(exchange)).get("file").arrayBuffer());
        await cloud.write(routed(exchange).id, path, bytes);
        return { json: [{ name: path.split("/").at(-1), type: "file", path }] };
      },
      async "GET /files"(exchange) {
        const bytes = await cloud.read(routed(exchange).id, exchange.query.get("path") ?? "");
        return { bytes, headers: { "content-length": String(bytes.length) } };
      },
      async "POST /filesystem.Filesystem/ListDir"(exchange) {
        const found = await cloud.listFiles(routed(exchange).id, exchange.body.path);
        const typeOf = (entry) => (entry.isDirectory() ? "FILE_TYPE_DIRECTORY" : "FILE_TYPE_FILE");
        return { json: { entries: found.map((entry) => ({ name: entry.name, type: typeOf(entry) })) } };
      },
      "DELETE /sandboxes/:id": ({ params }) => cloud.destroy(params.id).then(() => ({ status: 204 })),
      "GET /health": ({ headers }) => ({ status: cloud.machines.has(String(headers["e2b-sandbox-id"])) ? 204 : 502 }),
      "POST /process.Process/Start": start,
      "POST /process.Process/SendSignal"({ body }) {
        commands.get(body.process.pid)?.abort();
        return { json: {} };
      },
      "POST /v3/templates"({ body: { name, cpuCount = 2, memoryMB = 1024 } }) {
        if (cloud.account === "new" && cpuCount > 8) throw new Refusal(400, "CPU count can't be higher than 8");
        if (cloud.account === "new" && memoryMB > 8192) throw new Refusal(400, "Memory can't be higher than 8192 MiB");
        templates.set(name, { vcpu: cpuCount, memoryGiB: memoryMB / 1024 });
        return { status: 202, json: { templateID: name, buildID: "build", names: [name], tags: [] } };
      },
      "GET /templates/:name/files/:hash": ({ params: { hash } }) => ({
        status: 201,
        json: { present: uploads.has(hash), url: `${standIn.url}/signed/${hash}` },
      }),
      "PUT /signed/:hash": ({ params, bytes }) => uploads.set(params.hash, bytes) && {},
      async "POST /v2/templates/:name/builds/:build"({ params, body }) {
        if (body.steps.some(({ type, filesHash }) => type === "COPY" && !uploads.has(filesHash)))
          throw new Refusal(400, "The files of a COPY step were not uploaded");
        const missing = missingFrom(JSON.stringify(body.steps));
        Object.assign(templateNamed(params.name), body, { missing, build: await cloud.build() });
        return { status: 202 };
      },
      "GET /templates/:name/builds/:build/status"({ params, query }) {
        const template = templateNamed(params.name);
        const first = Number(query.get("logsOffset")) === 0;
        const logEntries = first
          ? [{ timestamp: new Date(), level: "info", message: `FROM ${template.fromImage}` }]
          : [];
        const status = statusOf(template);
        const reason = status === "error" ? { message: template.build.failure } : undefined;
        return { json: { templateID: params.name, buildID: params.build, logs: [], logEntries, status, reason } };
      },
      // An alias is taken as soon as its build is asked for, whatever becomes of the build.
      "GET /templates/aliases/:name": ({ params: { name } }) =>
        cloud.perform("get-image", {}, () => templateNamed(name) && { json: { templateID: name, public: false } }),
      "GET /templates/:name": ({ params: { name } }) => ({
        json: { templateID: name, builds: [{ buildID: "build", status: statusOf(templateNamed(name)) }] },
      }),
    },
  });
  return { ...standIn, templates, uploads };
}
