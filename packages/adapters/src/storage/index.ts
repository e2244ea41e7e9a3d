import type { StorageAdapter } from "../contracts/storage.ts";
import { storageAdapter } from "./adapter.ts";
import { copyForks } from "./copy-forks.ts";
import { GCS, R2, S3, TIGRIS } from "./presets.ts";
import { readSettings, type StorageOptions } from "./settings.ts";
import { tigrisForks } from "./tigris-forks.ts";

export { hashOf, randomPayload } from "./payload.ts";
export type { StorageOptions };

/** Amazon S3, or any S3-compatible store once it is given an endpoint. */
export function createS3(options: StorageOptions = {}): StorageAdapter {
  return storageAdapter(readSettings(S3, options), copyForks);
}

export function createR2(options: StorageOptions = {}): StorageAdapter {
  return storageAdapter(readSettings(R2, options), copyForks);
}

export function createGcs(options: StorageOptions = {}): StorageAdapter {
  return storageAdapter(readSettings(GCS, options), copyForks);
}

/** Transfers go through the AWS SDK, as for every store. Snapshots and forks are Tigris's own, through its SDK. */
export function createTigris(options: StorageOptions = {}): StorageAdapter {
  return storageAdapter(readSettings(TIGRIS, options), tigrisForks);
}
