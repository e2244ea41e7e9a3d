import type { Claim } from "../contracts/adapter.ts";
import { AdapterError } from "../errors.ts";

/** An object in the user's bucket, or with no key, a whole bucket that Arena made. */
export interface StorageLocation {
  bucket: string;
  key?: string;
}

const OBJECT_ID = /^(?<bucket>[^/]+)\/(?<key>arena\/[a-z0-9]+\/[0-9a-f]{32}\/object)$/;
const BUCKET_ID = /^(?<bucket>arena-[a-z0-9]+-[0-9a-f]{32})$/;
/** What is left of a bucket name's 63 characters. */
const INSTALLATION_CHARACTERS = 24;

export function objectIdFor(bucket: string, { installation, key }: Claim): string {
  return `${bucket}/arena/${installation}/${key}/object`;
}

export function bucketIdFor({ installation, key }: Claim): string {
  return `arena-${installation.slice(0, INSTALLATION_CHARACTERS)}-${key}`;
}

/** Every id passes through here, so that not even a damaged ledger can point a write or a delete at other data. */
export function placeOf(id: string): StorageLocation {
  const { bucket, key } = (OBJECT_ID.exec(id) ?? BUCKET_ID.exec(id))?.groups ?? {};
  if (bucket) return { bucket, key };
  throw new AdapterError("own-fault", `Arena did not make ${JSON.stringify(id)}, so it is left alone.`, {
    nothingCreated: true,
  });
}

export function madeBucket(id: string): string {
  if (placeOf(id).key === undefined) return id;
  throw new AdapterError("own-fault", `${id} is an object, not a bucket that Arena made.`, { nothingCreated: true });
}
