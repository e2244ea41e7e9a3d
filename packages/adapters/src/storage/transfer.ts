import { Readable } from "node:stream";
import type { Payload } from "../contracts/storage.ts";
import { AdapterError } from "../errors.ts";
import type { S3Access } from "./client.ts";
import type { StorageLocation } from "./places.ts";

export async function putObject(
  { sdk, client, options }: S3Access,
  { bucket, key }: StorageLocation,
  payload: Payload,
) {
  const { chunks, sizeBytes, sha256 } = payload;
  const command = new sdk.PutObjectCommand({
    Bucket: bucket,
    Key: key,
    Body: chunks.length > 1 ? Readable.from(chunks) : (chunks[0] ?? new Uint8Array()),
    ContentLength: sizeBytes,
  });
  // The signer hashes the whole body, on the clock, unless it finds this header.
  command.middlewareStack.add(
    (next) => (args) => {
      (args.request as { headers: Record<string, string> }).headers["x-amz-content-sha256"] = sha256;
      return next(args);
    },
    { step: "build" },
  );
  await client.send(command, options);
}

/** Keeps the chunks as they came, since joining them would be a copy on the clock. */
export async function getObject(
  { sdk, client, options }: S3Access,
  { bucket, key }: StorageLocation,
  maxBytes: number,
) {
  const { Body } = await client.send(new sdk.GetObjectCommand({ Bucket: bucket, Key: key }), options);
  const chunks: Uint8Array[] = [];
  let sizeBytes = 0;
  for await (const chunk of Body as AsyncIterable<Uint8Array>) {
    sizeBytes += chunk.length;
    if (sizeBytes > maxBytes) {
      throw new AdapterError("wrong-output", `The download is longer than the ${maxBytes} bytes that were uploaded.`);
    }
    chunks.push(chunk);
  }
  return chunks;
}
