// Follows the clients that Daytona generates from its OpenAPI specs, @daytona/api-client and @daytona/toolbox-api-client
// 0.227.3 (sandbox-api, snapshots-api, execute-request), the events in utils/EventDispatcher.js of @daytona/sdk 0.227.3,
// and apps/daemon/pkg/toolbox/process/execute.go in daytonaio/daytona, which pipes a command to the login shell.
// Quotas, the region rule and their messages follow apps/api/src/sandbox/services/sandbox.service.ts there.
import { randomUUID } from "node:crypto";
import { Server as EventServer } from "socket.io";
import { Cloud, type CloudOptions, formOf, type Machine, missingFrom, Refusal, serveHttp } from "./base/index.ts";

const KEY = "dtn_0123456789abcdef0123456789abcdef";

/** An organisation chooses its region when it is opened. This one did not choose `us`. */
const REGION = "eu";
/** A part of the list that tiers 1 and 2 can reach, from network-limits.mdx. */
const ALLOWED_HOSTS = [
  "npmjs.org",
  "pypi.org",
  "pythonhosted.org",
  "github.com",
  "githubusercontent.com",
  "debian.org",
];
const STOCK = new Map(
  [
    { name: "daytona-small", cpu: 1, memory: 1, disk: 3 },
    { name: "daytona-medium", cpu: 2, memory: 4, disk: 8 },
    { name: "daytona-large", cpu: 4, memory: 8, disk: 10 },
  ].map((stock) => [stock.name, { ...stock, id: stock.name, state: "active", general: true }]),
);

function checkRegionAndSize({ region, vcpu, memoryGiB, diskGiB }: Machine["details"]) {
  if (region !== REGION) {
    throw new Refusal(403, `Region ${region} is not available to the organization for class container`);
  }
  const requests = [
    ["CPU", vcpu, 4],
    ["Memory", memoryGiB, 8],
    ["Disk", diskGiB, 10],
  ];
  for (const [what, asked, most] of requests) {
    if (asked > most) throw new Refusal(400, `${what} request ${asked} exceeds maximum allowed per sandbox (${most}).`);
  }
}

function tierOneLimits(details: Machine["details"], cloud: Cloud) {
  if (cloud.createdWithin(60_000).count >= 300) throw new Refusal(429, "Rate limit exceeded", 60);
  if (details.offline) {
    throw new Refusal(400, "Network access is restricted and cannot be overridden at the sandbox level.");
  }
  checkRegionAndSize(details);
  const used = cloud.usage();
  const diskGiB = [...cloud.machines.values()].reduce((total, machine) => total + machine.details.diskGiB, 0);
  const totals = [
    ["CPU", used.vcpu + details.vcpu, 10],
    ["memory", used.memoryGiB + details.memoryGiB, 10],
    ["disk", diskGiB + details.diskGiB, 30],
  ];
  for (const [what, total, most] of totals) {
    if (total > most) throw new Refusal(400, `Total ${what} limit exceeded. Maximum allowed: ${most}.`);
  }
}

function checkTags(dockerfile: string) {
  const stages = [...dockerfile.matchAll(/^FROM .* AS (\S+)/gim)].map(([, name]) => name);
  for (const [, image] of dockerfile.matchAll(/^FROM (?:--\S+ )?(\S+)/gim)) {
    if (!stages.includes(image) && !/:(?!latest$)[^/]+$/.test(image))
      throw new Refusal(400, 'Images with tag ":latest" are not allowed');
  }
}

function sizeOf({ cpu = 1, memory = 1, disk = 3 }) {
  return { vcpu: cpu, memoryGiB: memory, diskGiB: disk };
}

/**
 * With `startMs`, a sandbox is `starting` for that long and then has the state `startsAs`. With `losesSnapshots`, a
 * sandbox's snapshot fails as the real one does: in silence. `snapshots` holds the built ones, and `uploads` the
 * archives of their files.
 */
export async function startDaytona(options: CloudOptions = {}) {
  const cloud = new Cloud(options, tierOneLimits);
  const behaviour = { startMs: 0, startsAs: "started", losesSnapshots: false, hasRegion: true, ephemeralOnly: false };
  const uploads = new Map<string, Buffer>();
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

  function regionOf(asked?: string) {
    if (asked || behaviour.hasRegion) return asked ?? REGION;
    throw new Refusal(
      400,
      "This organization does not have a default region. Please open the Daytona Dashboard to set a default region.",
    );
  }

  function snapshotNamed(name: string) {
    const taken = cloud.snapshots.get(name)?.source.details;
    if (taken) return { ...taken.source, id: name, name, state: "active" };
    const snapshot = snapshots.get(name) ?? STOCK.get(name);
    if (!snapshot) throw new Refusal(404, `Snapshot ${name} not found`);
    if (snapshot.state === "building" && snapshot.build.isDone()) {
      const { failure } = snapshot.build;
      Object.assign(snapshot, { state: failure ? "build_failed" : "active", errorReason: failure });
    }
    return snapshot;
  }

  /** Answers with the passing state, and announces the lasting one just after. */
  function transition(machine: Machine, passing: string, lasting: string) {
    machine.details.state = passing;
    const reply = { json: dto(machine) };
    machine.details.state = lasting;
    const event = { sandbox: dto(machine), oldState: passing, newState: lasting };
    setTimeout(() => events.emit("sandbox.state.updated", event), 20).unref();
    return reply;
  }

  const standIn = await serveHttp(cloud, {
    env: (url) => ({ DAYTONA_API_KEY: KEY, DAYTONA_API_URL: `${url}/api` }),
    authorized: ({ headers }) =>
      headers.authorization === `Bearer ${KEY}` || !!headers.authorization?.includes("Credential=push/"),
    errorBody: ({ status, message }, { url }) => ({ path: url, statusCode: status, message }),
    retryHeader: "retry-after-sandbox-create",
    routes: {
      async "POST /api/sandbox"({ body }) {
        if (!body.buildInfo && (body.cpu || body.memory)) {
          throw new Refusal(400, "Cannot specify Sandbox resources when using a snapshot");
        }
        const source = body.buildInfo ? body : snapshotNamed(body.snapshot ?? "daytona-small");
        if (source.state && source.state !== "active")
          throw new Refusal(400, `Snapshot ${source.name} is ${source.state}`);
        const region = regionOf(body.target);
        if (source.regionId && source.regionId !== region)
          throw new Refusal(400, `Snapshot ${source.name} is not available in region ${region}`);
        if (behaviour.ephemeralOnly && body.autoDeleteInterval !== 0)
          throw new Refusal(400, "Only ephemeral sandboxes are permitted in this region");
        const details = {
          ...sizeOf(source),
          source,
          container: true,
          missing: source.general ? [] : missingFrom(source.buildInfo.dockerfileContent),
          offline: body.networkBlockAll,
          region,
          allowedHosts: cloud.account === "new" ? ALLOWED_HOSTS : undefined,
          image: /^FROM (.*)/.exec(source.buildInfo?.dockerfileContent)?.[1],
          lifetimeMs: body.ttlMinutes * 60_000,
          state: behaviour.startMs ? "starting" : "started",
          request: body,
        };
        const machine = await cloud.create({ id: randomUUID(), labels: body.labels, details, snapshot: body.snapshot });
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
      async "POST /api/sandbox/:id/stop"({ params: { id } }) {
        const machine = await cloud.pause(id, "disk");
        if (machine.details.request.autoDeleteInterval !== 0) return transition(machine, "stopping", "stopped");
        cloud.remove(id);
        return transition(machine, "stopping", "destroyed");
      },
      "POST /api/sandbox/:id/start": async ({ params }) =>
        transition(await cloud.resume(params.id), "starting", "started"),
      async "POST /api/sandbox/:id/snapshot"({ params: { id }, body }) {
        const machine = cloud.machine(id);
        if (!behaviour.losesSnapshots) await cloud.snapshot(id, body.name);
        return transition(machine, "snapshotting", machine.details.state);
      },
      async "POST /toolbox/:id/files/bulk-upload"(exchange) {
        const form = await formOf(exchange);
        const bytes = Buffer.from(await form.get("files[0].file").arrayBuffer());
        await cloud.write(exchange.params.id, String(form.get("files[0].path")), bytes);
        return { status: 200 };
      },
      async "POST /toolbox/:id/files/bulk-download"({ params, body }) {
        const [path] = body.paths;
        const missing = (error) => (error.message.includes("does not exist") ? undefined : Promise.reject(error));
        const file = await cloud.read(params.id, path).catch(missing);
        const boundary = randomUUID();
        const filename = encodeURIComponent(path).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
        const head = `Content-Disposition: form-data; name="${file ? "file" : "error"}"; filename*=utf-8''${filename}`;
        const parts = [
          `--${boundary}\r\n${head}\r\n\r\n`,
          file ?? `file not found: ${path}`,
          `\r\n--${boundary}--\r\n`,
        ];
        const headers = { "content-type": `multipart/form-data; boundary=${boundary}` };
        return { headers, bytes: Buffer.concat(parts.map((part) => Buffer.from(part))) };
      },
      async "GET /toolbox/:id/files"({ params, query }) {
        const entries = await cloud.listFiles(params.id, query.get("path") ?? "");
        return { json: entries.map((entry) => ({ name: entry.name, isDir: entry.isDirectory() })) };
      },
      async "POST /toolbox/:id/process/execute"({ params, body, signal }) {
        const output: Buffer[] = [];
        const ending = await cloud.exec(params.id, {
          // Not Bash: the real shell is zsh in Daytona's own snapshots.
          argv: ["sh"],
          stdin: body.command,
          env: body.envs,
          timeoutMs: (body.timeout ?? 10) * 1000,
          signal,
          onOutput: (_, chunk) => output.push(chunk),
        });
        if (ending.timedOut) throw new Refusal(408, "command execution timeout");
        return { json: { exitCode: ending.signal ? -1 : ending.exitCode, result: Buffer.concat(output).toString() } };
      },
      "GET /api/object-storage/push-access": () => ({
        json: {
          storageUrl: standIn.url,
          accessKey: "push",
          secret: "push",
          bucket: "builds",
          region: REGION,
          organizationId: "stand-in",
        },
      }),
      "GET /builds/": () => ({ bytes: Buffer.from("<ListBucketResult></ListBucketResult>") }),
      "PUT /builds/stand-in/:hash/context.tar": ({ params, bytes }) => uploads.set(params.hash, bytes) && {},
      async "POST /api/snapshots"({ body }) {
        const regionId = regionOf(body.regionId);
        if (cloud.account === "new") checkRegionAndSize({ ...sizeOf(body), region: regionId });
        checkTags(body.buildInfo.dockerfileContent);
        if (snapshots.has(body.name)) throw new Refusal(409, `Snapshot with name "${body.name}" already exists`);
        const snapshot = { ...body, regionId, id: body.name, state: "building", build: await cloud.build() };
        snapshots.set(body.name, snapshot);
        const hasSteps = body.buildInfo.dockerfileContent.includes("\nRUN ");
        return { json: hasSteps ? snapshot : snapshotNamed(body.name) };
      },
      "GET /api/snapshots/:name": ({ params: { name } }) =>
        cloud.perform(cloud.snapshots.has(name) ? "get-snapshot" : "get-image", {}, () => ({
          json: snapshotNamed(name),
        })),
      async "DELETE /api/snapshots/:name"({ params: { name } }) {
        if (!snapshots.delete(name)) await cloud.destroySnapshot(name);
        return { status: 200 };
      },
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
    uploads,
    listeners: () => events.sockets.sockets.size,
    close() {
      events.engine.close();
      return standIn.close();
    },
  };
}
