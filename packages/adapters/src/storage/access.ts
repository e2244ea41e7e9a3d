import type { Call } from "../contracts/adapter.ts";
import type { Payload } from "../contracts/storage.ts";
import { AdapterError, SetupError } from "../errors.ts";
import { type Store, statusOf } from "./client.ts";
import type { StorageLocation } from "./places.ts";
import { putObject } from "./transfer.ts";

/** Holds no object, and lies within a policy that allows only `arena/`. */
export const PROBE_PREFIX = "arena/probe/";

/** A body this small is sent whole before the store can refuse it, so the refusal arrives. */
const SENT_AT_ONCE_BYTES = 16 * 1024;

/** Its hash is wrong, so a store that would let the key write still keeps nothing. */
const UNWRITABLE = { chunks: [new Uint8Array(1)], sizeBytes: 1, sha256: "0".repeat(64) };

/** What the store makes of our key and bucket, asked with a request that changes nothing. */
export class Access {
  #everAccepted = false;

  constructor(private readonly store: Store) {}

  /** Gives the SDK's error, if there is one. */
  probe(call: Call): Promise<Error | undefined> {
    const input = { Bucket: this.store.settings.bucket, Prefix: PROBE_PREFIX, MaxKeys: 1 };
    return this.store.session(call, async ({ sdk, client, options }) => {
      try {
        await client.send(new sdk.ListObjectsV2Command(input), options);
        this.#everAccepted = true;
        return undefined;
      } catch (error) {
        return error as Error;
      }
    });
  }

  /** Refuses a bucket that cannot be used, or not cleaned. Any other fault is left for the trials to show. */
  async require(call: Call): Promise<void> {
    const { bucket, bucketSetting, endpoint, region } = this.store.settings;
    const error = await this.probe(call);
    if (statusOf(error) === 404) {
      throw new SetupError(`There is no bucket ${bucket} at ${endpoint}. Create it, or correct ${bucketSetting}.`);
    }
    if (statusOf(error) === 301) {
      throw new SetupError(`The bucket ${bucket} is not in ${region}. Set the bucket's own region.`);
    }
    if (error?.name === "AccessDenied") {
      throw new SetupError(
        `The key may not list ${bucket}, so no clean-up could be confirmed. Let it list, read, write and delete under arena/.`,
      );
    }
  }

  /**
   * A store that refuses a key may hang up while a large body is still being sent, and its answer is then lost. That
   * is our fault and not the store's, so ask whether the key may list, and then whether it may write to `place`.
   */
  async explain(error: unknown, place: StorageLocation, { sizeBytes }: Payload, call: Call): Promise<unknown> {
    if (!/\b(EPIPE|ECONNRESET|socket hang up)\b/.test(String(error))) return error;
    const listing = await this.probe(call);
    if (listing) return this.asRefusal(listing, !this.#everAccepted) ?? error;
    if (sizeBytes <= SENT_AT_ONCE_BYTES) return error;
    const writing = await this.store.session(call, (session) =>
      putObject(session, place, UNWRITABLE).catch((refusal) => refusal),
    );
    return (writing && this.asRefusal(writing, true)) ?? error;
  }

  private asRefusal(error: unknown, nothingCreated: boolean): AdapterError | undefined {
    const failure = this.store.failure(error);
    if (!AdapterError.is(failure) || failure.failureClass !== "credentials") return undefined;
    return new AdapterError("credentials", failure.message, { nothingCreated });
  }
}
