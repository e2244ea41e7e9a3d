import { randomBytes } from "node:crypto";
import { join, relative } from "node:path";
import { dataDirOf } from "@arena/harness/internal";

/** A new file's name, which sorts by time within its family. */
export function newRunPath(family: string, folder = relative(".", join(dataDirOf(), "runs"))): string {
  const stamp = new Date().toISOString().replace(/:|\.\d+/g, "");
  return join(folder, `${family}-${stamp}-${randomBytes(2).toString("hex")}.json`);
}
