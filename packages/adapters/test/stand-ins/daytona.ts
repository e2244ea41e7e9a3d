// Follows the clients that Daytona generates from its OpenAPI specs, @daytona/api-client and @daytona/toolbox-api-client
// 0.227.3 (sandbox-api, snapshots-api, execute-request), the events in utils/EventDispatcher.js of @daytona/sdk 0.227.3,
// and apps/daemon/pkg/toolbox/process/execute.go in daytonaio/daytona, which pipes a command to the login shell.
import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { Server as EventServer } from "socket.io";
import { Cloud, type CloudOptions, type Machine, Refusal, serveHttp } from "./base/index.ts";

const KEY = "dtn_0123456789abcdef0123456789abcdef";

/**
 * With `startMs`, a sandbox is `starting` for that long and then has the state `startsAs`. Builds are recorded in
 * `snapshots`, never run. A failed one is an `answer` fault on `build`.
 */
export async function startDaytona(options: CloudOptions = {}) {
  const cloud = new Cloud(options);
  const behaviour = { startMs: 0, startsAs: "started" };
  const snapshots = new Map();
  /** Deleted sandboxes, which are `destroying` for one more look. */
  const leaving = new Map<string, Machine>();

  const dto = ({ id, labels, details }: Machine, state = details.state) => ({
    id,
    name: id,
    organizationId: "stand-in",
    user: "daytona",
    env: {},
    labels,
    state,
    target: details.region,
    cpu: details.vcpu,
    memory: details.memoryGiB,
    snapshot: details.request.snapshot,
    toolboxProxyUrl: `${standIn.url}/toolbox`,
  });

  function snapshotNamed(name: string) {
    if (!snapshots.has(name)) throw new Refusal(404, `Snapshot ${name} not found`);
    return snapshots.get(name);
  }

  const standIn = await serveHttp(cloud, {
    env: (url) => ({ DAYTONA_API_KEY: KEY, DAYTONA_API_URL: `${url}/api` }),
    authorized: ({ headers }) => headers.authorization === `Bearer ${KEY}`,
    errorBody: ({ status, message }, { url }) => ({ path: url, statusCode: status, message }),
    routes: {
      async "POST /api/sandbox"({ body }) {
        if (!body.buildInfo && (body.cpu || body.memory)) {
          throw new Refusal(400, "Cannot specify Sandbox resources when using a snapshot");
        }
        const source = body.snapshot ? snapshotNamed(body.snapshot) : body;
        const details = {
          vcpu: source.cpu ?? 1,
          memoryGiB: source.memory ?? 1,
          region: body.target,
          image: /^FROM (.*)/.exec(source.buildInfo?.dockerfileContent)?.[1],
          lifetimeMs: body.ttlMinutes * 60_000,
          state: behaviour.startMs ? "starting" : "started",
          request: body,
        };
        const machine = await cloud.create({ id: randomUUID(), labels: body.labels, details });
        const { startMs, startsAs } = behaviour;
        const start = () => {
          details.state = startsAs;
          events.emit("sandbox.state.updated", { sandbox: dto(machine), oldState: "starting", newState: startsAs });
        };
        if (startMs) setTimeout(start, startMs).unref();
        return { json: dto(machine) };
      },
      async "GET /api/sandbox"({ query }) {
        const all = await cloud.list(JSON.parse(query.get("labels") ?? "{}"));
        const from = Number(query.get("cursor"));
        const to = from + Number(query.get("limit") ?? 100);
        const items = all.slice(from, to).map((machine) => dto(machine));
        return { json: { items, nextCursor: to < all.length ? String(to) : null } };
      },
      async "GET /api/sandbox/:id"({ params: { id } }) {
        const machine = leaving.get(id);
        leaving.delete(id);
        return { json: machine && !machine.alive ? dto(machine, "destroying") : dto(await cloud.get(id)) };
      },
      async "DELETE /api/sandbox/:id"({ params: { id } }) {
        if (cloud.machines.get(id)?.details.state === "starting")
          throw new Refusal(409, "Sandbox state change in progress");
        const machine = await cloud.destroy(id);
        leaving.set(id, machine);
        return { json: dto(machine, "destroying") };
      },
      async "POST /toolbox/:id/process/execute"({ params, body, signal }) {
        const output: Buffer[] = [];
        const ending = await cloud.exec(params.id, {
          // Not Bash: the real shell is zsh in Daytona's own snapshots.
          argv: ["sh"],
          stdin: Readable.from([body.command]),
          env: body.envs,
          timeoutMs: (body.timeout ?? 10) * 1000,
          signal,
          onOutput: (_, chunk) => output.push(chunk),
        });
        if (ending.timedOut) throw new Refusal(408, "command execution timeout");
        return { json: { exitCode: ending.signal ? -1 : ending.exitCode, result: Buffer.concat(output).toString() } };
      },
      "POST /api/snapshots": ({ body }) =>
        cloud.perform("build", {}, (fault) => {
          if (snapshots.has(body.name)) throw new Refusal(409, `Snapshot with name "${body.name}" already exists`);
          const end =
            fault?.kind === "answer" ? { state: "build_failed", errorReason: fault.stderr } : { state: "active" };
          const snapshot = { ...body, id: body.name, ...end };
          snapshots.set(body.name, snapshot);
          const takesTime = body.buildInfo.dockerfileContent.includes("\nRUN ");
          return { json: takesTime ? { ...snapshot, state: "building" } : snapshot };
        }),
      "GET /api/snapshots/:name": ({ params }) => ({ json: snapshotNamed(params.name) }),
      "POST /api/snapshots/:name/activate": ({ params }) => ({
        json: Object.assign(snapshotNamed(params.name), { state: "active" }),
      }),
      "GET /api/snapshots/:name/build-logs-url": ({ params }) => ({
        json: { url: `${standIn.url}/logs/${params.name}` },
      }),
      "GET /logs/:name"({ params, response }) {
        response.end(snapshotNamed(params.name).buildInfo.dockerfileContent.split("\n")[0]);
        return undefined;
      },
    },
  });
  const events = new EventServer(standIn.server, {
    path: "/api/socket.io/",
    transports: ["websocket"],
    serveClient: false,
  });
  events.use(({ handshake }, next) => next(handshake.auth.token === KEY ? undefined : new Error("Unauthorized")));

  return {
    ...standIn,
    behaviour,
    snapshots,
    listeners: () => events.sockets.sockets.size,
    close() {
      events.engine.close();
      return standIn.close();
    },
  };
}
