import { hash } from "node:crypto";
import type { Adapter, Env } from "@arena/adapters";

/** Sixteen bits of a salted hash of an adapter's keys: enough to notice other keys, and far too few to recover one. */
export function accountMark({ info }: Adapter, env: Env, installation: string): string {
  const secrets = info.secretVariables.map((name) => env[name]?.trim() ?? "");
  return hash("sha256", JSON.stringify([installation, secrets])).slice(0, 4);
}
