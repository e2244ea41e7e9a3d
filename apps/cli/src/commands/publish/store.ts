import { openRunStore, type RunStore } from "@arena/api";
import { findLocalServer } from "@arena/api/internal";
import { publishedSchema, runsPageSchema, type StoredRun, storedRunSchema } from "@arena/api/schemas";
import { InputError } from "@arena/results";
import { UsageError } from "../../usage.ts";
import { Operator, problemOf, type Sending } from "./operator.ts";

/** Any other refusal would meet every file alike, so it ends the command. */
const OF_THIS_ONE_ONLY = [400, 409, 413];

function remoteStore(operator: Operator): RunStore {
  async function ask<Answer>(schema: { safeParse(json: unknown): { data?: Answer } }, path: string, sending?: Sending) {
    const response = await operator.send(path, sending);
    if (OF_THIS_ONE_ONLY.includes(response.status)) throw new InputError(await problemOf(response));
    if (!response.ok) throw await operator.refusal(response);
    const { data } = schema.safeParse(await response.json().catch(() => null));
    if (!data) throw new UsageError(`${operator.url} is not an Arena server. Check --to.`);
    return data;
  }

  async function listFrom(query: string, cursor?: string): Promise<StoredRun[]> {
    const { runs, next } = await ask(runsPageSchema, `/api/runs?limit=200${query}${cursor ? `&cursor=${cursor}` : ""}`);
    return next ? [...runs, ...(await listFrom(query, next))] : runs;
  }

  return {
    list: async () => [...(await listFrom("")), ...(await listFrom("&withdrawn=true"))],
    publish: (file, origin) =>
      ask(publishedSchema, origin ? `/api/runs?${new URLSearchParams(origin)}` : "/api/runs", {
        body: new Uint8Array(Buffer.from(file)),
      }),
    withdraw: (id, reason) =>
      ask(storedRunSchema, `/api/runs/${id}/withdrawal`, {
        body: JSON.stringify({ reason }),
        type: "application/json",
      }),
    reinstate: (id) => ask(storedRunSchema, `/api/runs/${id}/withdrawal`, { method: "DELETE" }),
  };
}

const originOf = (address: string) =>
  URL.canParse(address) && new URL(address).origin.replace("//localhost:", "//127.0.0.1:");

/**
 * The server that a flag names, or else the one that has this machine's embedded database open, if any. That one needs
 * no token, even when the flag names it, as the commands on its own pages do.
 */
export async function findOperator(address: string | undefined, flag: string): Promise<Operator | undefined> {
  if (address !== undefined && process.env.ARENA_OPERATOR_TOKEN?.trim()) return new Operator(address, flag);
  const local = await findLocalServer();
  if (address !== undefined && !(local && originOf(address) === originOf(local.url)))
    return new Operator(address, flag);
  return local && new Operator(local.url, flag, local.token);
}

/** Works on the runs of the server at `to`, or else on this machine's. `url` is given where a server is running. */
export async function withRunStore<Result>(
  { to, create }: { to?: string; create?: boolean },
  work: (store: RunStore, url?: string) => Promise<Result>,
): Promise<Result> {
  const operator = await findOperator(to, "--to");
  if (operator) return work(remoteStore(operator), operator.url);
  const store = await openRunStore({ create });
  return work(store).finally(store.close);
}
