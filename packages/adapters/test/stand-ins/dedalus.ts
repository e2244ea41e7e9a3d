// Follows spec/dcs.openapi.json and api-contract.json in dedalus-labs/dedalus-cli.
import { randomUUID } from "node:crypto";
import { constants } from "node:os";
import { z } from "zod";
import { startInBackground } from "./base/background.ts";
import { Cloud, type CloudOptions, type Machine, Refusal, serveHttp } from "./base/index.ts";

function hobbyLimits({ vcpu, memoryGiB }: Machine["details"], cloud: Cloud) {
  if (vcpu > 4 || memoryGiB > 16) throw new Refusal(400, "The size exceeds the maximum for this plan");
  if (cloud.machines.size >= 5) throw new Refusal(429, "Machine quota of 5 reached");
}

const KEY = "dedalus-stand-in-key";
const HOME = "/home/machine";
const PAGE = 20;
const CODES = {
  401: "AUTH_INVALID",
  409: "IDEMPOTENCY_KEY_REUSED",
  429: "RATE_LIMITED",
  503: "DEPENDENCY_UNAVAILABLE",
};

const machineRequest = z.strictObject({
  vcpu: z.number(),
  memory_mib: z.int(),
  storage_gib: z.int(),
  image_id: z
    .string()
    .regex(/^[\w.-]+$/)
    .optional(),
  autosleep: z
    .string()
    .regex(/^\d+s$/)
    .optional(),
});
const executionRequest = z.strictObject({
  command: z.array(z.string()),
  cwd: z.string().optional(),
  env: z.record(z.string(), z.string()).optional(),
  timeout_ms: z.int().optional(),
});

function keyOf(headers) {
  if (!headers["idempotency-key"]) throw new Refusal(422, "required header parameter is missing");
  return headers["idempotency-key"];
}

function checked(schema, body) {
  if (!schema.safeParse(body).success) throw new Refusal(422, "validation failed");
  return body;
}

function view({ id, details, alive }: Machine) {
  return {
    machine_id: id,
    vcpu: details.vcpu,
    memory_mib: details.memoryGiB * 1024,
    storage_gib: details.storageGiB,
    autosleep_seconds: details.lifetimeMs / 1000,
    desired_state: alive ? "running" : "destroyed",
  };
}

/**
 * `startPhases` are what a new machine reports, one a request, before it is running. For `agentStartMs` after a start
 * or a wake, commands get 503. `autoresizing` is that route's reply. Only commands that run in /home/machine have room.
 */
export async function startDedalus(options: CloudOptions = {}) {
  const cloud = new Cloud(options, hobbyLimits);
  const settings = {
    startPhases: [] as string[],
    agentStartMs: cloud.account === "new" ? 5000 : 0,
    autoresizing: { enabled: true },
  };
  const orders = new Map<string, { body: string; machine?: Machine }>();
  const executions = new Map();
  const phaseOf = ({ alive, paused, details }: Machine) =>
    alive ? (details.phases?.shift() ?? (paused ? "sleeping" : "running")) : "destroyed";

  function jobOf({ id, execution }: Record<string, string>) {
    cloud.machine(id);
    if (!executions.has(execution)) throw new Refusal(404, "execution not found");
    return executions.get(execution);
  }

  async function stateOf(job) {
    if (!job.isDone) return { ...job.fields, status: "running" };
    const { exitCode, signal, timedOut } = await job.result;
    if (job.cancelled.aborted || timedOut) return { ...job.fields, status: timedOut ? "expired" : "cancelled" };
    const ending = signal ? { signal: constants.signals[signal] } : { exit_code: exitCode };
    return { ...job.fields, status: exitCode === 0 ? "succeeded" : "failed", ...ending };
  }

  const standIn = await serveHttp(cloud, {
    env: (url) => ({ DEDALUS_API_KEY: KEY, DEDALUS_BASE_URL: url }),
    authorized: ({ headers }) => headers.authorization === `Bearer ${KEY}`,
    errorBody: ({ status, message }) =>
      status in CODES
        ? {
            error_code: CODES[status],
            message,
            retryable: status >= 429,
            ...(status === 429 && { retry_after_ms: 25 }),
          }
        : { status, title: "Error", detail: message },
    routes: {
      async "POST /v1/machines"({ headers, body }) {
        const { vcpu, memory_mib, storage_gib, image_id, autosleep = "0s" } = checked(machineRequest, body);
        const order = orders.get(keyOf(headers)) ?? { body: JSON.stringify(body) };
        if (order.body !== JSON.stringify(body)) {
          throw new Refusal(409, "idempotency key reused with different request parameters");
        }
        orders.set(keyOf(headers), order);
        const id = `dm-${randomUUID()}`;
        const lifetimeMs = Number.parseInt(autosleep, 10) * 1000;
        const details = {
          vcpu,
          memoryGiB: memory_mib / 1024,
          storageGiB: storage_gib,
          lifetimeMs,
          image: image_id,
          missing: image_id ? [] : ["node", "npm", "numpy", "pandas"],
          readyAt: performance.now() + settings.agentStartMs,
          phases: [...settings.startPhases],
        };
        const machine = await cloud.create({ id, details }, () => {
          // Remembered as soon as it is made, since the reply may be lost.
          queueMicrotask(() => {
            order.machine ??= cloud.machines.get(id);
          });
          return order.machine;
        });
        const phase = phaseOf(machine);
        return { status: phase === "running" ? 200 : 202, json: { ...view(machine), phase } };
      },
      async "GET /v1/machines"({ query }) {
        const machines = await cloud.list();
        const from = Number(query.get("cursor"));
        const to = from + Number(query.get("limit") ?? PAGE);
        const items = machines
          .slice(from, to)
          .map((each) => ({ ...view(each), phase: "running", created_at: each.createdAt }));
        return {
          json: { items: items.length > 0 ? items : null, ...(to < machines.length && { next_cursor: `${to}` }) },
        };
      },
      async "GET /v1/machines/:id"({ params }) {
        const machine = await cloud.get(params.id);
        const times = { last_transition_at: machine.createdAt, last_progress_at: machine.createdAt };
        const status = { phase: phaseOf(machine), reason: "", retryable: false, revision: "1", ...times };
        return { json: { ...view(machine), status } };
      },
      async "DELETE /v1/machines/:id"({ params, headers }) {
        keyOf(headers);
        return { status: 202, json: { ...view(await cloud.destroy(params.id)), phase: "destroying" } };
      },
      "GET /v1/machines/:id/autoresizing": () => ({ json: settings.autoresizing }),
      async "POST /v1/machines/:id/sleep"({ params, headers }) {
        keyOf(headers);
        return { status: 202, json: { ...view(await cloud.pause(params.id, "disk")), phase: "stopping" } };
      },
      async "POST /v1/machines/:id/wake"({ params, headers }) {
        keyOf(headers);
        const machine = await cloud.resume(params.id);
        machine.details.readyAt = performance.now() + settings.agentStartMs;
        return { status: 202, json: { ...view(machine), phase: "sleeping" } };
      },
      async "POST /v1/machines/:id/executions"({ params, headers, body }) {
        keyOf(headers);
        const { command, cwd, timeout_ms } = checked(executionRequest, body);
        const machine = cloud.machines.get(params.id);
        if (performance.now() < machine?.details.readyAt) throw new Refusal(503, "guest agent is not ready");
        if (cwd !== HOME) throw new Refusal(507, "No space left on device");
        const env = Object.fromEntries(
          Object.entries(body.env ?? {}).map(([name, value]) => [name, value === HOME ? machine?.folder : value]),
        );
        const job = await startInBackground(cloud, params.id, { argv: command, env, timeoutMs: timeout_ms });
        const fields = { execution_id: randomUUID(), machine_id: params.id, command, created_at: new Date() };
        executions.set(fields.execution_id, Object.assign(job, { fields }));
        return { json: { ...fields, status: "queued" } };
      },
      "GET /v1/machines/:id/executions/:execution": async ({ params }) => ({ json: await stateOf(jobOf(params)) }),
      async "DELETE /v1/machines/:id/executions/:execution"({ params }) {
        jobOf(params).cancel();
        return { json: await stateOf(jobOf(params)) };
      },
      async "GET /v1/machines/:id/executions/:execution/output"({ params }) {
        const { stdout, stderr } = await jobOf(params).result;
        executions.delete(params.execution);
        return {
          json: { execution_id: params.execution, stdout: `${stdout}` || undefined, stderr: `${stderr}` || undefined },
        };
      },
    },
  });
  return { ...standIn, settings };
}
