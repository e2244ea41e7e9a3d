// Follows e2b 2.52.0: the API schemas in dist/index.d.ts (NewSandboxV2, Sandbox, SandboxDetail, the template routes),
// and process/process.proto with its Connect framing as src/sandbox/commands uses them in dist/index.mjs.
import type { ServerResponse } from "node:http";
import { Cloud, type CloudOptions, type Exchange, type Machine, Refusal, serveHttp } from "./base/index.ts";

const KEY = "e2b_0123456789abcdef0123456789abcdef01234567";
const ACCESS_TOKEN = "stand-in-envd-token";
const GO_SIGNALS = { SIGKILL: "killed", SIGTERM: "terminated", SIGINT: "interrupt" };

const detail = ({ id, labels, details, createdAt }: Machine) => ({
  sandboxID: id,
  clientID: "stand-in",
  templateID: `id-of-${details.image}`,
  alias: details.image,
  envdVersion: "0.5.0",
  envdAccessToken: ACCESS_TOKEN,
  cpuCount: details.vcpu,
  memoryMB: details.memoryGiB * 1024,
  diskSizeMB: 10240,
  metadata: labels,
  state: "running",
  startedAt: createdAt.toISOString(),
  endAt: new Date(createdAt.getTime() + details.lifetimeMs).toISOString(),
});

function writeFrame(response: ServerResponse, message: object, flags = 0) {
  const frame = Buffer.from(`.....${JSON.stringify(message)}`);
  frame.writeUInt8(flags, 0);
  frame.writeUInt32BE(frame.length - 5, 1);
  response.write(frame);
}

/** Builds are recorded in `templates`, never run. A failed one is an `answer` fault on `build`. */
export async function startE2B(options: CloudOptions = {}) {
  const cloud = new Cloud(options);
  const templates = new Map([["base", { vcpu: 2, memoryGiB: 0.5, fromImage: "", steps: [], failure: "" }]]);
  const requested = new Map();
  const commands = new Map<number, AbortController>();
  let lastPid = 0;

  async function start({ headers, bytes, response }: Exchange) {
    const id = String(headers["e2b-sandbox-id"]);
    if (!cloud.machines.has(id)) throw new Refusal(502, "The sandbox was not found");
    const { process } = JSON.parse(bytes.subarray(5).toString());
    const emit = (event: object) => writeFrame(response, { event });
    const pid = ++lastPid;
    const killer = new AbortController();
    commands.set(pid, killer);
    const ending = await cloud
      .exec(id, {
        // A login shell would read this machine's own profile.
        argv: ["bash", ...process.args.filter((word, index) => index > 0 || word !== "-l")],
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
    authorized: ({ headers }) => headers["x-api-key"] === KEY || headers["x-access-token"] === ACCESS_TOKEN,
    errorBody: ({ status, message }) => ({ code: status, message }),
    routes: {
      async "POST /v2/sandboxes"({ body }) {
        const template = templates.get(body.templateID);
        if (!template) throw new Refusal(404, `template '${body.templateID}' not found`);
        const { vcpu, memoryGiB } = template;
        const details = { vcpu, memoryGiB, image: body.templateID, lifetimeMs: (body.timeout ?? 300) * 1000 };
        return { status: 201, json: detail(await cloud.create({ labels: body.metadata, details })) };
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
      "POST /v2/sandboxes/:id/connect": async ({ params }) => ({ json: detail(await cloud.get(params.id)) }),
      "DELETE /sandboxes/:id": ({ params }) => cloud.destroy(params.id).then(() => ({ status: 204 })),
      "GET /health": ({ headers }) => ({ status: cloud.machines.has(String(headers["e2b-sandbox-id"])) ? 204 : 502 }),
      "POST /process.Process/Start": start,
      "POST /process.Process/SendSignal"({ body }) {
        commands.get(body.process.pid)?.abort();
        return { json: {} };
      },
      "POST /v3/templates"({ body }) {
        requested.set(body.name, { vcpu: body.cpuCount ?? 2, memoryGiB: (body.memoryMB ?? 1024) / 1024 });
        return { status: 202, json: { templateID: body.name, buildID: "build", names: [body.name], tags: [] } };
      },
      "POST /v2/templates/:name/builds/:build": ({ params, body }) =>
        cloud.perform("build", {}, (fault) => {
          const failure = fault?.kind === "answer" ? fault.stderr : "";
          const build = Object.assign(requested.get(params.name), body, { failure });
          if (!failure) templates.set(params.name, build);
          return { status: 202 };
        }),
      "GET /templates/:name/builds/:build/status"({ params, query }) {
        const { fromImage, failure } = requested.get(params.name);
        const first = Number(query.get("logsOffset")) === 0;
        const logEntries = first ? [{ timestamp: new Date(), level: "info", message: `FROM ${fromImage}` }] : [];
        const end = failure ? { status: "error", reason: { message: failure } } : { status: "ready" };
        const ids = { templateID: params.name, buildID: params.build };
        return { json: { ...ids, logs: [], logEntries, ...(first ? { status: "building" } : end) } };
      },
    },
  });
  return { ...standIn, templates };
}
