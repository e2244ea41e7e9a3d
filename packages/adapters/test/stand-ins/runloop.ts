// Follows the routes and types in src/resources of @runloop/api-client.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startInBackground } from "./base/background.ts";
import { Cloud, type CloudOptions, formOf, type Machine, missingFrom, Refusal, serveHttp } from "./base/index.ts";

const KEY = "runloop-stand-in-key";
/** The real service holds a request for up to 25 seconds. */
const HOLD_MS = 100;

const NAMED_SIZES = {
  X_SMALL: [0.5, 1],
  SMALL: [1, 2],
  MEDIUM: [2, 4],
  LARGE: [2, 8],
  X_LARGE: [4, 16],
  XX_LARGE: [8, 32],
};

function trialLimits({ vcpu, memoryGiB, lifetimeMs }: Machine["details"], cloud: Cloud) {
  if (vcpu > 2 || memoryGiB > 4) throw new Refusal(400, "The size exceeds the maximum for the trial (MEDIUM)");
  if (lifetimeMs > 3_600_000)
    throw new Refusal(400, "keep_alive_time_seconds exceeds the maximum for the trial (3600)");
  if (cloud.usage().count >= 3) throw new Refusal(400, "Running devbox limit reached for the trial (3)");
}

function view({ id, labels, details, alive, createdAt, paused }: Machine, status = paused ? "suspended" : "running") {
  const rest = { capabilities: [], state_transitions: [], create_time_ms: createdAt.getTime(), end_time_ms: null };
  return { id, status: alive ? status : "shutdown", metadata: labels, launch_parameters: details.parameters, ...rest };
}

async function stateOf(job, query: URLSearchParams) {
  await Promise.race([job.result, sleep(HOLD_MS)]);
  if (!job.isDone) return { ...job.fields, status: "running" };
  const result = await job.result;
  const state = { ...job.fields, status: "completed", exit_status: result.exitCode };
  for (const stream of ["stdout", "stderr"]) {
    const lines = `${result[stream]}`.split(/(?<=\n)/);
    const kept = lines.slice(-Number(query.get("last_n") ?? 100));
    Object.assign(state, { [stream]: kept.join(""), [`${stream}_truncated`]: kept.length < lines.length });
  }
  return state;
}

/** Blueprints are recorded, never built. */
export async function startRunloop(options: CloudOptions = {}) {
  const cloud = new Cloud(options, trialLimits);
  const executions = new Map();
  const blueprints = new Map();
  const uploads = new Map<string, Buffer>();
  const completed = new Set<string>();

  function blueprintView(id: string) {
    const { name, build } = blueprints.get(id);
    const ending = build.failure ? { status: "failed", failure_reason: "build_failed" } : { status: "build_complete" };
    return { id, name, state: "created", ...(build.isDone() ? ending : { status: "building" }) };
  }

  function checkQuota(what: string, count: number, most: number) {
    if (cloud.account === "new" && count >= most)
      throw new Refusal(400, `${what} limit reached for the trial (${most})`);
  }

  const standIn = await serveHttp(cloud, {
    env: (url) => ({ RUNLOOP_API_KEY: KEY, RUNLOOP_BASE_URL: url }),
    authorized: ({ headers, url }) => headers.authorization === `Bearer ${KEY}` || !!url?.startsWith("/signed/"),
    errorBody: ({ message }) => ({ message }),
    routes: {
      async "POST /v1/devboxes"({ body }) {
        const { metadata, blueprint_name: image, snapshot_id: snapshot, launch_parameters: parameters = {} } = body;
        const blueprint = [...blueprints.values()].findLast(({ name, build }) => name === image && !build.failure);
        if (image && !blueprint?.build.isDone()) throw new Refusal(400, `Blueprint ${image} not found`);
        if (snapshot && !cloud.snapshots.has(snapshot)) throw new Refusal(400, `Snapshot ${snapshot} not found`);
        const custom = [parameters.custom_cpu_cores, parameters.custom_gb_memory];
        const [vcpu, memoryGiB] = NAMED_SIZES[parameters.resource_size_request ?? "SMALL"] ?? custom;
        const lifetimeMs = (parameters.keep_alive_time_seconds ?? 3600) * 1000;
        const details = {
          vcpu,
          memoryGiB,
          parameters,
          image,
          lifetimeMs,
          missing: missingFrom(blueprint?.dockerfile ?? ""),
        };
        return { json: view(await cloud.create({ labels: metadata, details, snapshot }), "provisioning") };
      },
      async "GET /v1/devboxes/disk_snapshots"({ query }) {
        const own = (await cloud.listSnapshots()).filter(
          ({ source }) => source.id === (query.get("devbox_id") ?? source.id),
        );
        return { json: { snapshots: own.map(({ id, labels }) => ({ id, metadata: labels })), has_more: false } };
      },
      "GET /v1/devboxes/disk_snapshots/:id/status": async ({ params }) => ({
        json: { status: (await cloud.listSnapshots()).some(({ id }) => id === params.id) ? "complete" : "deleted" },
      }),
      "POST /v1/devboxes/disk_snapshots/:id/delete": ({ params }) =>
        cloud.destroySnapshot(params.id).then(() => ({ json: {} })),
      async "POST /v1/devboxes/:id/snapshot_disk"({ params, body }) {
        checkQuota("Snapshot", cloud.snapshots.size, 10);
        return { json: { id: (await cloud.snapshot(params.id, `snp_${randomUUID()}`, body.metadata)).id } };
      },
      "POST /v1/devboxes/:id/suspend": async ({ params }) => ({
        json: view(await cloud.pause(params.id, "disk"), "suspending"),
      }),
      "POST /v1/devboxes/:id/resume": async ({ params }) => ({ json: view(await cloud.resume(params.id), "resuming") }),
      async "POST /v1/devboxes/:id/upload_file"(exchange) {
        const form = await formOf(exchange);
        const [{ id }, path] = [exchange.params, String(form.get("path"))];
        // Whether the folders above a file are made is not documented, so here they are not.
        if (!existsSync(dirname(cloud.machine(id).locate(path)))) throw new Refusal(400, "No such file or directory");
        await cloud.write(id, path, Buffer.from(await form.get("file").arrayBuffer()));
        return { json: {} };
      },
      "POST /v1/devboxes/:id/download_file": async ({ params, body }) => ({
        bytes: await cloud.read(params.id, body.path),
      }),
      "POST /v1/devboxes/:id/wait_for_status": async ({ params }) => ({
        json: await cloud.perform("wait", params, () => view(cloud.machine(params.id))),
      }),
      async "GET /v1/devboxes"({ query }) {
        const all = await cloud.list();
        const machines = all.filter((each) => view(each).status === (query.get("status") ?? view(each).status));
        const from = machines.findIndex(({ id }) => id === query.get("starting_after")) + 1;
        const to = from + Number(query.get("limit") ?? 20);
        return {
          json: { devboxes: machines.slice(from, to).map((each) => view(each)), has_more: to < machines.length },
        };
      },
      "GET /v1/devboxes/:id": async ({ params }) => ({ json: view(await cloud.get(params.id)) }),
      "POST /v1/devboxes/:id/shutdown": async ({ params }) => ({ json: view(await cloud.destroy(params.id)) }),
      async "POST /v1/devboxes/:id/execute"({ params, body, query }) {
        if (!body.command_id) throw new Refusal(400, "command_id is required");
        const job = await startInBackground(cloud, params.id, { argv: ["sh", "-c", body.command] });
        const fields = { devbox_id: params.id, execution_id: randomUUID() };
        const json = await stateOf(Object.assign(job, { fields }), query);
        if (json.status !== "completed") executions.set(fields.execution_id, job);
        return { json };
      },
      async "POST /v1/devboxes/:id/executions/:execution/wait_for_status"({ params, query }) {
        const json = await cloud.perform("wait", params, () => stateOf(executions.get(params.execution), query));
        if (json.status !== "completed") throw new Refusal(408, "Timed out waiting for the status");
        return { json };
      },
      async "POST /v1/devboxes/:id/executions/:execution/kill"({ params, query }) {
        executions.get(params.execution).cancel();
        return { json: await stateOf(executions.get(params.execution), query) };
      },
      "POST /v1/objects": ({ body }) => ({ json: { id: body.name, upload_url: `${standIn.url}/signed/${body.name}` } }),
      "PUT /signed/:id": ({ params, bytes }) => uploads.set(params.id, bytes) && {},
      "POST /v1/objects/:id/complete": ({ params: { id } }) => completed.add(id) && { json: { id } },
      async "POST /v1/blueprints"({ body }) {
        const context = body.build_context?.object_id;
        if (/^COPY (?!--from)/m.test(body.dockerfile) && !(uploads.has(context) && completed.has(context)))
          throw new Refusal(400, "The Dockerfile copies files, and there is no build context");
        checkQuota("Blueprint", blueprints.size, 5);
        const id = `bpt_${randomUUID()}`;
        blueprints.set(id, { ...body, build: await cloud.build() });
        return { json: { id, name: body.name, status: "queued" } };
      },
      "GET /v1/blueprints"({ query }) {
        const named = [...blueprints.keys()]
          .map(blueprintView)
          .filter(({ name }) => name.includes(query.get("name") ?? ""));
        return { json: { blueprints: named, has_more: false } };
      },
      "GET /v1/blueprints/:id": ({ params }) => ({ json: blueprintView(params.id) }),
      "POST /v1/blueprints/:id/delete": ({ params }) => ({ json: { deleted: blueprints.delete(params.id) } }),
      "GET /v1/blueprints/:id/logs"({ params: { id } }) {
        const { dockerfile, build } = blueprints.get(id);
        const message = build.failure ?? dockerfile.split("\n")[0];
        return { json: { blueprint_id: id, logs: [{ level: "info", message, timestamp_ms: Date.now() }] } };
      },
    },
  });
  return { ...standIn, blueprints, uploads };
}
