import * as sdk from "@aws-sdk/client-s3";

export const KEYS = { accessKeyId: "test-key-id", secretAccessKey: "test-secret-0123456789" };
export const BUCKET = "bench";

export type TestStore = Awaited<ReturnType<typeof testStore>>;

/** Points every preset at `url`, so that none keeps its real endpoint. */
export function storeEnv(url: string) {
  const services = [
    ["AWS", "AWS_ENDPOINT_URL", "S3"],
    ["R2", "R2_ENDPOINT", "R2"],
    ["GCS", "GCS_ENDPOINT", "GCS"],
    ["TIGRIS_STORAGE", "TIGRIS_STORAGE_ENDPOINT", "TIGRIS"],
  ];
  return Object.fromEntries(
    services.flatMap(([keys, endpoint, id]) => [
      [endpoint, url],
      [`${keys}_ACCESS_KEY_ID`, KEYS.accessKeyId],
      [`${keys}_SECRET_ACCESS_KEY`, KEYS.secretAccessKey],
      [`ARENA_${id}_BUCKET`, BUCKET],
    ]),
  );
}

/** A running store with the bucket `bench`, and a client of the test's own to see what is really in it. */
export async function testStore(url: string, stop: () => Promise<void>) {
  const s3 = new sdk.S3({
    endpoint: url,
    region: "us-east-1",
    credentials: { ...KEYS },
    forcePathStyle: true,
    defaultsMode: "legacy",
    requestChecksumCalculation: "WHEN_REQUIRED",
  });
  await s3.createBucket({ Bucket: BUCKET });
  return {
    url,
    s3,
    env: storeEnv(url),
    /** Every bucket, version, delete marker and unfinished upload. */
    async inventory() {
      const found: string[] = [];
      for (const { Name: Bucket } of (await s3.listBuckets()).Buckets ?? []) {
        const { Versions = [], DeleteMarkers = [] } = await s3.listObjectVersions({ Bucket });
        const { Uploads = [] } = await s3.listMultipartUploads({ Bucket });
        found.push(`${Bucket}`, ...[...Versions, ...DeleteMarkers, ...Uploads].map(({ Key }) => `${Bucket}/${Key}`));
      }
      return found.sort();
    },
    async close() {
      s3.destroy();
      await stop();
    },
  };
}
