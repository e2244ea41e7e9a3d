import { z } from "zod";
import type { AdapterOptions, Env, Problem } from "../contracts/adapter.ts";
import { variable } from "../sandbox/cloud/settings.ts";
import { missingVariables, readOptions } from "../support/settings.ts";
import type { StoragePreset } from "./presets.ts";

const BUCKET = /^[a-z0-9][\w.-]{1,253}[a-z0-9]$/i;
const REGION = /^[a-z0-9][\w-]{0,62}$/i;
const AN_ENDPOINT = "an http or https URL with no user name, password or query";

function isEndpoint(text: string): boolean {
  return /^https?:\/\/[^\s/@?#,]+(\/[^\s?#]*)?$/i.test(text) && URL.canParse(text);
}

const variableName = z.string().regex(/^[A-Z_][A-Z0-9_]*$/, "give a variable's name in capitals, never its value");

const schema = z
  .strictObject({
    endpoint: z.string().refine(isEndpoint, `give ${AN_ENDPOINT}`).optional(),
    bucket: z.string().regex(BUCKET, "give a bucket's name alone").optional(),
    region: z.string().regex(REGION, "give a region such as us-east-1").optional(),
    pathStyle: z.boolean().optional(),
    bucketGapMs: z.number().nonnegative().max(60_000).optional(),
    accessKeyIdVariable: variableName.optional(),
    secretAccessKeyVariable: variableName.optional(),
    sessionTokenVariable: variableName.optional(),
  })
  .refine(
    (options) => !options.accessKeyIdVariable === !options.secretAccessKeyVariable,
    "give accessKeyIdVariable and secretAccessKeyVariable together",
  );

export type StorageOptions = AdapterOptions & z.infer<typeof schema>;

export interface Settings {
  id: string;
  name: string;
  env: Env;
  /** Undefined only while there are problems. */
  endpoint?: string;
  region: string;
  pathStyle: boolean;
  bucketGapMs: number;
  bucket: string;
  /** Where the user names the bucket. */
  bucketSetting: string;
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
  secretVariables: string[];
  problems: Problem[];
}

function nameAt({ id, name, hosts }: StoragePreset, endpoint: string | undefined): string {
  if (!endpoint || hosts.test(new URL(endpoint).hostname)) return name;
  return id === "s3" ? "S3-compatible store" : `S3-compatible store, ${id} preset`;
}

/** Options win over variables, and variables over the preset. Nothing is read from any file or metadata service. */
export function readSettings(preset: StoragePreset, given: StorageOptions): Settings {
  const { env, ...options } = readOptions(preset.id, schema, given);
  // A store with keys of its own takes no session token or region that was meant for another account.
  const ownKeys = options.accessKeyIdVariable !== undefined;
  const keyId = options.accessKeyIdVariable ?? preset.accessKeyIdVariable;
  const secret = options.secretAccessKeyVariable ?? preset.secretAccessKeyVariable;
  const token = options.sessionTokenVariable ?? (ownKeys ? undefined : preset.sessionTokenVariable);
  const problems = missingVariables(env, [keyId, secret, ...(options.bucket ? [] : [preset.bucketVariable])]);

  function fromVariables(names: string[], accepts: (text: string) => boolean, what: string): string | undefined {
    const name = names.find((each) => variable(env, each));
    const value = name && variable(env, name);
    if (!value || accepts(value)) return value;
    problems.push({ cause: `${name} is not ${what}.`, remedy: `Correct ${name}.` });
    return "";
  }

  const bucket =
    options.bucket ?? fromVariables([preset.bucketVariable], (text) => BUCKET.test(text), "a bucket's name");
  const regionVariables = (!(ownKeys && options.endpoint) && preset.regionVariables) || [];
  const region =
    options.region ?? (fromVariables(regionVariables, (text) => REGION.test(text), "a region") || preset.region);
  const standard = preset.standardEndpoint(region, env);
  const chosen = options.endpoint ?? fromVariables(preset.endpointVariables, isEndpoint, AN_ENDPOINT) ?? standard;
  if (typeof chosen !== "string") problems.push(chosen);
  const endpoint = (typeof chosen === "string" && chosen.replace(/\/+$/, "")) || undefined;
  const elsewhere = endpoint !== standard;

  return {
    id: preset.id,
    name: nameAt(preset, endpoint),
    env,
    endpoint,
    region,
    pathStyle: options.pathStyle ?? (elsewhere || preset.pathStyle),
    bucketGapMs: options.bucketGapMs ?? preset.bucketGapMs ?? 0,
    bucket: bucket ?? "",
    bucketSetting: options.bucket ? "the bucket option" : preset.bucketVariable,
    credentials: {
      accessKeyId: variable(env, keyId) ?? "",
      secretAccessKey: variable(env, secret) ?? "",
      sessionToken: token && variable(env, token),
    },
    secretVariables: token ? [keyId, secret, token] : [keyId, secret],
    problems,
  };
}
