// Follows the routes and types in src/resources of @runloop/api-client.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { startInBackground } from "./base/background.ts";
import { Cloud, type CloudOptions, type Machine, Refusal, serveHttp } from "./base/index.ts";

const KEY = "runloop-stand-in-key";
/** The real service holds a request for up to 25 seconds. */
const HOLD_MS = 100;

function view({ id, labels, details, alive, createdAt }: Machine, status = "running") {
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
  const cloud = new Cloud(options);
  const executions = new Map();
  const blueprints = new Map();

  const standIn = await serveHttp(cloud, {
    env: (url) => ({ RUNLOOP_API_KEY: KEY, RUNLOOP_BASE_URL: url }),
    authorized: ({ headers }) => headers.authorization === `Bearer ${KEY}`,
    errorBody: ({ message }) => ({ message }),
    routes: {
      async "POST /v1/devboxes"({ body: { metadata, blueprint_name: image, launch_parameters: parameters = {} } }) {
        if (image && !blueprints.has(image)) throw new Refusal(400, `Blueprint ${image} not found`);
        const details = { parameters, image, lifetimeMs: (parameters.keep_alive_time_seconds ?? 3600) * 1000 };
        return { json: view(await cloud.create({ labels: metadata, details }), "provisioning") };
      },
      "POST /v1/devboxes/:id/wait_for_status": async ({ params }) => ({
        json: await cloud.perform("wait", params, () => view(cloud.machine(params.id))),
      }),
      async "GET /v1/devboxes"({ query }) {
        const all = await cloud.list();
        const machines = (query.get("status") ?? "running") === "running" ? all : [];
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
      async "POST /v1/blueprints"({ body }) {
        const failure = await cloud.perform("build", {}, (fault) =>
          fault?.kind === "answer" ? fault.stderr : undefined,
        );
        blueprints.set(body.name, { ...body, failure });
        return { json: { id: body.name, name: body.name, status: "queued" } };
      },
      "GET /v1/blueprints/:id"({ params: { id } }) {
        const failed = { status: "failed", failure_reason: "build_failed" };
        return { json: { id, name: id, ...(blueprints.get(id).failure ? failed : { status: "build_complete" }) } };
      },
      "GET /v1/blueprints/:id/logs"({ params: { id } }) {
        const { dockerfile, failure } = blueprints.get(id);
        const message = failure ?? dockerfile.split("\n")[0];
        return { json: { blueprint_id: id, logs: [{ level: "info", message, timestamp_ms: Date.now() }] } };
      },
    },
  });
  return { ...standIn, blueprints };
}
