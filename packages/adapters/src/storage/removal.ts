import { eachAtOnce } from "./at-once.ts";
import { type S3Access, statusOf } from "./client.ts";
import type { StorageLocation } from "./places.ts";

/** Not every store has versions or lists unfinished uploads, and not every key may ask. */
const NOT_OFFERED = [400, 403, 404, 405, 501];

async function unless<T>(statuses: number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statuses.includes(statusOf(error) ?? 0)) return undefined;
    throw error;
  }
}

/** The first page of everything that takes up space in a place. */
async function contentsOf({ sdk, client, options }: S3Access, { bucket, key }: StorageLocation) {
  const input = { Bucket: bucket, Prefix: key };
  // One at a time: more would open spare connections, and the next timed transfer could draw a cold one.
  const current = await unless([404], client.send(new sdk.ListObjectsV2Command(input), options));
  const history = await unless(NOT_OFFERED, client.send(new sdk.ListObjectVersionsCommand(input), options));
  const unfinished = await unless(NOT_OFFERED, client.send(new sdk.ListMultipartUploadsCommand(input), options));
  // The store is not trusted to have applied the prefix.
  const ours = ({ Key }: { Key?: string }) => Key !== undefined && (key === undefined || Key === key);
  const versions = [...(history?.Versions ?? []), ...(history?.DeleteMarkers ?? [])]
    .filter(ours)
    .filter(({ VersionId }) => VersionId && VersionId !== "null");
  const versioned = new Set(versions.map(({ Key }) => Key));
  const objects = (current?.Contents ?? []).filter((object) => ours(object) && !versioned.has(object.Key));
  const uploads = (unfinished?.Uploads ?? []).filter(ours);
  const count = versions.length + objects.length + uploads.length;
  const more = count > 0 && [current, history, unfinished].some((page) => page?.IsTruncated);
  return { versions, objects, uploads, count, more };
}

export async function isThere(session: S3Access, place: StorageLocation): Promise<boolean> {
  if (place.key !== undefined) return (await contentsOf(session, place)).count > 0;
  const { sdk, client, options } = session;
  return (await unless([404], client.send(new sdk.HeadBucketCommand({ Bucket: place.bucket }), options))) !== undefined;
}

/** Deletes one object a request, which every store offers. `beforeBucket` runs before an emptied bucket is deleted. */
export async function remove(
  session: S3Access,
  place: StorageLocation,
  beforeBucket?: () => Promise<void>,
): Promise<void> {
  const { sdk, client, options } = session;
  const Bucket = place.bucket;
  const erase = ({ Key, VersionId }: { Key?: string; VersionId?: string }) =>
    unless([404], client.send(new sdk.DeleteObjectCommand({ Bucket, Key, VersionId }), options));

  for (let more = true; more; ) {
    const contents = await contentsOf(session, place);
    await eachAtOnce(contents.uploads, ({ Key, UploadId }) =>
      unless([404], client.send(new sdk.AbortMultipartUploadCommand({ Bucket, Key, UploadId }), options)),
    );
    await eachAtOnce(contents.versions, erase);
    await eachAtOnce(contents.objects, async ({ Key }) => {
      // If versions are kept but cannot be listed, a plain delete would only hide the bytes behind a marker.
      const head = await unless([403, 404], client.send(new sdk.HeadObjectCommand({ Bucket, Key }), options));
      await erase({ Key, VersionId: head?.VersionId });
    });
    more = contents.more;
  }
  if (place.key !== undefined) return;
  await beforeBucket?.();
  await unless([404], client.send(new sdk.DeleteBucketCommand({ Bucket }), options));
}
