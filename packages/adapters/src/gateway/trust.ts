import { X509Certificate } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { createSecureContext, type SecureContext } from "node:tls";
import { SetupError } from "../errors.ts";

const MAX_FILE_BYTES = 4 * 1024 * 1024;
const PEM = /-----BEGIN CERTIFICATE-----([^-]+)-----END CERTIFICATE-----/g;

function certificatesIn(path: string): string[] {
  const stat = statSync(path);
  if (!stat.isFile() || stat.size > MAX_FILE_BYTES) throw new Error("it is not a file of up to 4 MiB");
  const bytes = readFileSync(path);
  // PEM is ASCII, so dropping zero bytes reads UTF-16 too.
  const blocks = [...bytes.toString("latin1").replaceAll("\0", "").matchAll(PEM)];
  const encoded = blocks.length > 0 ? blocks.map(([, base64 = ""]) => Buffer.from(base64, "base64")) : [bytes];
  try {
    return encoded.map((der) => new X509Certificate(der).toString());
  } catch {
    throw new Error("it holds no readable certificate");
  }
}

/** Built once, since reading the root certificates would otherwise fall inside the first handshake. */
export function trustFor(caFile: string | undefined): SecureContext {
  if (caFile === undefined) return createSecureContext();
  try {
    return createSecureContext({ ca: certificatesIn(caFile) });
  } catch (error) {
    throw new SetupError(`The caFile ${caFile} cannot be used: ${(error as Error).message}.`);
  }
}
