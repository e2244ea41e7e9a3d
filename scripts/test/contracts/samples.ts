import { readdirSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";

export const SAMPLES = "contracts/samples";

/** One for each version. */
export const sampleSets = () =>
  readdirSync(SAMPLES).map((version) => ({ version, folder: join(process.cwd(), SAMPLES, version) }));

/** The text of every file under a folder, by its path there. */
export function filesUnder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, "utf8")]));
}

const MAX_CHARACTERS = 300_000;
const MACHINE_PATH = /["'\s=](\/(home|Users|root|tmp|var|opt|private)\/[^"'\s]*)/;

/** What keeps a set of samples out of the repository: its size, or a trace of the machine that took it. */
export function faultsOf(files, paths = []) {
  const quotedHost = new RegExp(`["' ]${hostname().replaceAll(".", "\\.")}["' ]`);
  const faults = Object.entries(files).flatMap(([name, text]) => {
    const trace = text.match(MACHINE_PATH)?.[1] ?? paths.find((path) => text.includes(`${path}/`));
    return [
      ...(trace ? [`${name} holds the path ${trace}.`] : []),
      ...(paths.length > 0 && quotedHost.test(text) ? [`${name} holds this machine's name.`] : []),
    ];
  });
  const size = Object.values(files).join("").length;
  return size > MAX_CHARACTERS ? [...faults, `They have ${size} characters, over ${MAX_CHARACTERS}.`] : faults;
}
