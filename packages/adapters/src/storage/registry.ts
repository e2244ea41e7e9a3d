import type { Registration } from "../contracts/registration.ts";
import type { StorageAdapter } from "../contracts/storage.ts";

export const storageAdapters: Registration<StorageAdapter>[] = [];
