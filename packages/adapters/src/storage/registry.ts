import type { Registration } from "../contracts/registration.ts";
import type { StorageAdapter } from "../contracts/storage.ts";

export const storageAdapters: Registration<StorageAdapter>[] = [
  { id: "s3", create: async (options) => (await import("./index.ts")).createS3(options) },
  { id: "r2", create: async (options) => (await import("./index.ts")).createR2(options) },
  { id: "tigris", create: async (options) => (await import("./index.ts")).createTigris(options) },
  { id: "gcs", create: async (options) => (await import("./index.ts")).createGcs(options) },
];
