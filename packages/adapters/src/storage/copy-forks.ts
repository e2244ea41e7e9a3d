import type { BucketLocationConstraint } from "@aws-sdk/client-s3";
import type { Call, Claim } from "../contracts/adapter.ts";
import type { Bucket } from "../contracts/storage.ts";
import { AT_ONCE, eachAtOnce } from "./at-once.ts";
import { BucketRate } from "./bucket-rate.ts";
import { bucketAccess, type Forking } from "./buckets.ts";
import type { S3Access, Store } from "./client.ts";
import { bucketIdFor, madeBucket, placeOf } from "./places.ts";
import { remove } from "./removal.ts";

async function copyAll({ sdk, client, options }: S3Access, from: string, to: string): Promise<void> {
  for await (const page of sdk.paginateListObjectsV2({ client }, { Bucket: from }, options)) {
    await eachAtOnce(page.Contents ?? [], ({ Key = "" }) => {
      const CopySource = `${from}/${Key.split("/").map(encodeURIComponent).join("/")}`;
      return client.send(new sdk.CopyObjectCommand({ Bucket: to, Key, CopySource }), options);
    });
  }
}

/** For a store with no forks of its own: a snapshot or a fork is a new bucket, filled by server-side copies. */
export function copyForks(store: Store): Forking {
  const { region, bucketGapMs } = store.settings;
  const rate = new BucketRate(bucketGapMs);
  const location = { LocationConstraint: region as BucketLocationConstraint };
  // S3 refuses us-east-1 as a constraint, and `auto` names no place.
  const CreateBucketConfiguration = region === "us-east-1" || region === "auto" ? undefined : location;

  const createBucket = (claim: Claim, call: Call) =>
    store.session(call, async ({ sdk, client, options }) => {
      await rate.beforeCreate(call);
      const id = madeBucket(bucketIdFor(claim));
      await store.making(
        id,
        client.send(new sdk.CreateBucketCommand({ Bucket: id, CreateBucketConfiguration }), options),
      );
      return { id };
    });

  async function copy(claim: Claim, source: Bucket, call: Call): Promise<Bucket> {
    const from = madeBucket(source.id);
    const { id } = await createBucket(claim, call);
    await store.session(call, (session) =>
      copyAll(session, from, id).catch((error: unknown) => {
        throw store.failure(error, { resourceId: id });
      }),
    );
    return { id };
  }

  return {
    forks: {
      method: "copy",
      notes: [
        `Each copy is a new bucket, a listing, and server-side copies, ${AT_ONCE} at a time.`,
        ...(bucketGapMs > 0
          ? [`Buckets are made and deleted ${bucketGapMs / 1000} s apart, off the clock, to keep to the store's limit.`]
          : []),
      ],
      awaitBucketRate: (call) => rate.reserve(call),
      ...bucketAccess(store),
      createBucket,
      snapshot: copy,
      fork: copy,
    },
    destroyBucket: (id, call) => store.session(call, (session) => remove(session, placeOf(id), () => rate.wait(call))),
  };
}
