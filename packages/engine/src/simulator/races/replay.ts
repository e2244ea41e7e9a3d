import { InputError, type Run } from "@arena/results";
import { conditionsSchema } from "@arena/results/internal";
import * as z from "zod";
import { frozenBundles } from "../bundle/frozen.ts";
import { raceIn } from "./race.ts";

export const MAX_TOKEN_LENGTH = 2000;

/** `r`, the bundle's id, then the request as JSON in base64url. It needs no escaping in a URL. */
const TOKEN = /^r([0-9a-v]{12})([\w-]+)$/;
const STANDARD: Record<string, unknown> = { vcpu: 2, memoryGiB: 4, warmth: "cold" };

function toBase64Url(text: string): string {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(encoded: string): string {
  const binary = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(binary, (char) => char.charCodeAt(0)));
}

/** A token that holds all that is needed to run a simulated race again, on any machine and any later version. */
export function encodeReplay(run: Run): string {
  const bundle = frozenBundles.find(({ id }) => id === run.versions.bundle);
  if (run.mode !== "simulated" || run.family !== "race" || run.seed === undefined || !bundle) {
    throw new InputError("Only a race simulated from the built-in profiles has a token. Keep this run's file instead.");
  }
  const unusual = Object.entries(run.conditions).filter(([name, value]) => STANDARD[name] !== value);
  const request = [run.parameters.workload, run.providers.map(({ id }) => id), run.seed];
  const token = `r${bundle.id}${toBase64Url(JSON.stringify(unusual.length > 0 ? [...request, Object.fromEntries(unusual)] : request))}`;
  if (token.length > MAX_TOKEN_LENGTH) throw new InputError("This race is too long for a token. Use a shorter seed.");
  return token;
}

function requestOf(encoded: string) {
  try {
    const schema = z.tuple([z.string(), z.array(z.string()), z.string(), conditionsSchema.optional()]);
    const [workload, providers, seed, conditions] = schema.parse(JSON.parse(fromBase64Url(encoded)));
    return { workload, providers, seed, conditions };
  } catch {
    return undefined;
  }
}

/** Runs the token's race again, from the bundle that it names. */
export function decodeReplay(token: string): Run {
  const [, bundleId, encoded] = (token.length <= MAX_TOKEN_LENGTH && TOKEN.exec(token)) || [];
  const request = encoded && requestOf(encoded);
  if (!request) throw new InputError("This is not a whole replay token. Check that all of the link was copied.");
  const bundle = frozenBundles.find(({ id }) => id === bundleId);
  if (!bundle) throw new InputError(`This replay needs bundle ${bundleId}, which this version lacks. Upgrade Arena.`);
  return raceIn(bundle, request);
}
