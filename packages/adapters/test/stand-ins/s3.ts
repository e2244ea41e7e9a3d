import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import { buffer } from "node:stream/consumers";
import { KEYS, testStore } from "../support/store.ts";

interface Bucket {
  objects: Map<string, Buffer>;
  /** Present once snapshots are enabled. */
  snapshots?: Map<string, Map<string, Buffer>>;
  source?: string;
}

interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** Small, so that a test of ten objects crosses pages. */
const PAGE = 4;

export function refusal(status: number, code: string, message = code): Answer {
  return { status, body: `<Error><Code>${code}</Code><Message>${message}</Message></Error>` };
}

export async function listen(listener: RequestListener) {
  const server = createServer({ keepAliveTimeout: 0, noDelay: true }, listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = async () => {
    server.close();
    server.closeAllConnections();
  };
  return { server, close, url: `http://127.0.0.1:${(server.address() as { port: number }).port}` };
}

export function addressOf({ url }: IncomingMessage) {
  const { pathname, searchParams: query } = new URL(url ?? "/", "http://127.0.0.1");
  const [, bucket = "", ...path] = decodeURIComponent(pathname).split("/");
  return { bucket, key: path.join("/"), query };
}

function list({ objects }: Bucket, query: URLSearchParams): Answer {
  if (query.has("uploads")) return { body: "<ListMultipartUploadsResult></ListMultipartUploadsResult>" };
  const after = query.get("continuation-token") ?? "";
  const keys = [...objects.keys()].filter((key) => key.startsWith(query.get("prefix") ?? "") && key > after).sort();
  const [root, tag] = query.has("versions") ? ["ListVersionsResult", "Version"] : ["ListBucketResult", "Contents"];
  const page = query.has("versions") ? keys : keys.slice(0, PAGE);
  const more = page.length < keys.length;
  const next = more ? `<NextContinuationToken>${page.at(-1)}</NextContinuationToken>` : "";
  const entries = page.map((key) => `<${tag}><Key>${key}</Key></${tag}>`).join("");
  return { body: `<${root}><IsTruncated>${more}</IsTruncated>${next}${entries}</${root}>` };
}

/**
 * S3 in memory, with the headers that Tigris's SDK sends for snapshots, forks and forced deletes. It takes the strict
 * side where Tigris's behaviour is not known: a bucket with forks cannot be deleted, nor one with snapshots unforced.
 */
export async function startS3() {
  const buckets = new Map<string, Bucket>();
  let versions = 0;

  function putBucket(name: string, headers: IncomingMessage["headers"]): Answer {
    const existing = buckets.get(name);
    if (headers["x-tigris-snapshot"]) {
      if (!existing?.snapshots) return refusal(400, "InvalidRequest", "Snapshots are not enabled");
      existing.snapshots.set(String(++versions), new Map(existing.objects));
      return { headers: { "x-tigris-snapshot-version": String(versions) } };
    }
    if (existing) return refusal(409, "BucketAlreadyOwnedByYou");
    if (name.length > 63) return refusal(400, "InvalidBucketName");
    const source = headers["x-tigris-fork-source-bucket"] as string | undefined;
    const version = headers["x-tigris-fork-source-bucket-snapshot"] as string | undefined;
    const parent = buckets.get(source ?? "");
    const inherited = version ? parent?.snapshots?.get(version) : parent?.snapshots && parent.objects;
    if (source && !inherited) return refusal(400, "InvalidRequest", "The source cannot be forked");
    const snapshots = source || headers["x-tigris-enable-snapshot"] === "true" ? new Map() : undefined;
    buckets.set(name, { objects: new Map(inherited), snapshots, source });
    return {};
  }

  function answer(request: IncomingMessage, bytes: Buffer): Answer {
    const { method, headers } = request;
    const { bucket: name, key, query } = addressOf(request);
    if (!headers.authorization?.includes(`Credential=${KEYS.accessKeyId}/`)) {
      return refusal(403, "InvalidAccessKeyId", `The access key does not exist: ${headers.authorization}`);
    }
    if (!name) {
      const names = [...buckets.keys()].map((each) => `<Bucket><Name>${each}</Name></Bucket>`).join("");
      return { body: `<ListAllMyBucketsResult><Buckets>${names}</Buckets></ListAllMyBucketsResult>` };
    }
    if (!key && method === "PUT") return putBucket(name, headers);
    const bucket = buckets.get(name);
    if (!bucket) return refusal(404, "NoSuchBucket");
    if (method === "DELETE") {
      const full = (bucket.objects.size > 0 || bucket.snapshots) && headers["tigris-force-delete"] !== "true";
      const forked = [...buckets.values()].some(({ source }) => source === name);
      if (!key && (full || forked)) return refusal(409, "BucketNotEmpty");
      (key ? bucket.objects : buckets).delete(key || name);
      return { status: 204 };
    }
    if (!key) return list(bucket, query);
    if (method !== "PUT")
      return bucket.objects.has(key) ? { body: bucket.objects.get(key) } : refusal(404, "NoSuchKey");
    if (headers["x-amz-content-sha256"] !== createHash("sha256").update(bytes).digest("hex")) {
      return refusal(400, "XAmzContentSHA256Mismatch");
    }
    const [from, ...path] = decodeURIComponent(String(headers["x-amz-copy-source"] ?? "")).split("/");
    const stored = from ? buckets.get(from)?.objects.get(path.join("/")) : bytes;
    if (!stored) return refusal(404, "NoSuchKey");
    bucket.objects.set(key, stored);
    return from ? { body: "<CopyObjectResult></CopyObjectResult>" } : {};
  }

  const { url, close } = await listen(async (request, response) => {
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    const { status = 200, headers, body = "" } = answer(request, bytes);
    response.writeHead(status, { ...headers, "content-length": Buffer.byteLength(body) }).end(body);
  });
  return testStore(url, close);
}
