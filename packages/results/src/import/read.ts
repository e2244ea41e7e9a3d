import { decodeText } from "../internal/decode.ts";
import { InputError } from "../internal/errors.ts";
import { parseJson } from "../internal/json.ts";
import type { Run } from "../record/run.ts";
import { checkRun, isRecord, opensLikeJson } from "./checks.ts";
import type { Importer, InputFile, ReadOptions, Stated } from "./importer.ts";
import { importers } from "./registry.ts";

/** The file is readable, but holds no results: an index or a configuration, say. A folder's reader may pass over it. */
export class UnknownFormatError extends InputError {}

function open(input: Uint8Array | string, { name = "the file", encoding, columns }: ReadOptions): InputFile {
  const text = decodeText(input, { name, encoding });
  if (!/\S/.test(text)) throw new InputError(`${name} is empty.`);
  let json: Record<string, unknown> | undefined;
  return {
    name,
    text,
    columns,
    get json() {
      if (json) return json;
      const value = opensLikeJson(text) ? parseJson(text, { name }) : undefined;
      json = isRecord(value) ? value : {};
      return json;
    },
  };
}

export function readStated(input: Uint8Array | string, options: ReadOptions = {}): Stated & { importer: Importer } {
  const file = open(input, options);
  const importer = importers.find(({ detects }) => detects(file));
  if (!importer) {
    const known = importers.map(({ description }) => description).join("; ");
    throw new UnknownFormatError(`${file.name} is not a file of results. Give one of these: ${known}.`);
  }
  const stated = importer.read(file);
  checkRun(stated.run, file.name);
  return { ...stated, importer };
}

/** Reads a file of results in any format that has an importer, telling the formats apart by content. */
export function readRun(input: Uint8Array | string, options: ReadOptions = {}): Run {
  return readStated(input, options).run;
}
