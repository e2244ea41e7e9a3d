import type { Env, Problem } from "../contracts/adapter.ts";
import { variable } from "../sandbox/cloud/settings.ts";

/** What tells one S3-compatible service from another. */
export interface StoragePreset {
  id: string;
  name: string;
  /** Matches the service's own hosts. At any other, the results do not carry its name. */
  hosts: RegExp;
  accessKeyIdVariable: string;
  secretAccessKeyVariable: string;
  sessionTokenVariable?: string;
  bucketVariable: string;
  /** The first that is set wins. */
  endpointVariables: string[];
  regionVariables?: string[];
  region: string;
  standardEndpoint(region: string, env: Env): string | Problem;
  /** Whether the standard endpoint takes the bucket in the path, rather than in the host's name. */
  pathStyle: boolean;
  /** The least time between two creates or deletes of a bucket, where the service limits them. */
  bucketGapMs?: number;
}

export const S3: StoragePreset = {
  id: "s3",
  name: "Amazon S3",
  hosts: /\.amazonaws\.com(\.cn)?$/,
  accessKeyIdVariable: "AWS_ACCESS_KEY_ID",
  secretAccessKeyVariable: "AWS_SECRET_ACCESS_KEY",
  sessionTokenVariable: "AWS_SESSION_TOKEN",
  bucketVariable: "ARENA_S3_BUCKET",
  endpointVariables: ["AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL"],
  regionVariables: ["AWS_REGION", "AWS_DEFAULT_REGION"],
  region: "us-east-1",
  standardEndpoint: (region) => `https://s3.${region}.amazonaws.com${region.startsWith("cn-") ? ".cn" : ""}`,
  pathStyle: false,
};

export const R2: StoragePreset = {
  id: "r2",
  name: "Cloudflare R2",
  hosts: /\.r2\.cloudflarestorage\.com$/,
  accessKeyIdVariable: "R2_ACCESS_KEY_ID",
  secretAccessKeyVariable: "R2_SECRET_ACCESS_KEY",
  bucketVariable: "ARENA_R2_BUCKET",
  endpointVariables: ["R2_ENDPOINT"],
  region: "auto",
  standardEndpoint(_, env) {
    const account = variable(env, "R2_ACCOUNT_ID");
    if (account && /^[0-9a-z]+$/i.test(account)) return `https://${account}.r2.cloudflarestorage.com`;
    return {
      cause: `R2_ACCOUNT_ID is not ${account ? "an account id" : "set"}.`,
      remedy: "Set R2_ACCOUNT_ID to the id in Cloudflare's dashboard, or R2_ENDPOINT to the whole URL.",
    };
  },
  pathStyle: true,
};

export const TIGRIS: StoragePreset = {
  id: "tigris",
  name: "Tigris",
  hosts: /\.(storage|tigris)\.dev$/,
  accessKeyIdVariable: "TIGRIS_STORAGE_ACCESS_KEY_ID",
  secretAccessKeyVariable: "TIGRIS_STORAGE_SECRET_ACCESS_KEY",
  bucketVariable: "ARENA_TIGRIS_BUCKET",
  endpointVariables: ["TIGRIS_STORAGE_ENDPOINT"],
  region: "auto",
  standardEndpoint: () => "https://t3.storage.dev",
  pathStyle: false,
};

export const GCS: StoragePreset = {
  id: "gcs",
  name: "Google Cloud Storage",
  hosts: /\.googleapis\.com$/,
  accessKeyIdVariable: "GCS_ACCESS_KEY_ID",
  secretAccessKeyVariable: "GCS_SECRET_ACCESS_KEY",
  bucketVariable: "ARENA_GCS_BUCKET",
  endpointVariables: ["GCS_ENDPOINT"],
  region: "auto",
  standardEndpoint: () => "https://storage.googleapis.com",
  pathStyle: true,
  // Google allows a project about one in two seconds. The rest is a margin for requests that arrive closer together.
  bucketGapMs: 2_200,
};
