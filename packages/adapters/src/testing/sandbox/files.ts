import { randomBytes } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FileContent } from "../../contracts/abilities.ts";
import { AdapterError } from "../../errors.ts";
import { quote } from "../../support/shell.ts";
import { ensure, same, show } from "../expect.ts";
import { type CheckContext, createGuest, needing } from "./session.ts";

/** Past the limit on a command's output and the usual limit on one gRPC message, and no round number. */
const LARGE_BYTES = 5 * 1024 * 1024 + 7;
const ODD_NAMES = [
  "two words",
  "it's",
  'a "quote"',
  "$HOME",
  "*",
  "-n",
  ".hidden",
  "a&b=c#d?e+f",
  "100%25",
  "é 漢字 🙂",
];

/** A sandbox, with file calls whose paths are relative to the folder that its commands run in. */
async function withFiles(session: CheckContext) {
  const { scope } = session;
  const guest = await createGuest(session);
  const { files } = guest.sandbox;
  ensure(files, "The adapter says that it has files, but its sandbox has no `files`.");
  const folder = `${(await guest.output("pwd")).trim().replace(/\/$/, "")}/`;
  const write = (name: string, content: FileContent) =>
    scope.call("write", (call) => files.write(folder + name, content, call));
  const read = async (name: string) => Buffer.from(await scope.call("read", (call) => files.read(folder + name, call)));
  return {
    ...guest,
    write,
    read,
    list: async (name: string) => (await scope.call("list", (call) => files.list(folder + name, call))).toSorted(),
    /** Writes a file, and checks it both by reading it and from inside. */
    async roundTrip(name: string, bytes: Buffer, content: FileContent = bytes) {
      await write(name, content);
      const size = await guest.output('wc -c <"./$NAME"', { NAME: name });
      same(Number(size), bytes.length, `The size of ${show(name)}, as a command sees it`);
      const back = await read(name);
      ensure(back.equals(bytes), `${show(name)} came back changed: ${back.length} bytes for ${bytes.length}.`);
    },
  };
}

export const fileChecks = needing("files", {
  async "files: keeps every byte value"(session) {
    const { roundTrip, output, read } = await withFiles(session);
    await roundTrip("binary", Buffer.from(Array.from({ length: 512 }, (_, index) => index % 256)));
    await output("printf 'a\\r\\n\\0\\377' >made");
    same([...(await read("made"))], [97, 13, 10, 0, 255], "The bytes that a command wrote");
  },

  async "files: writes an empty file, and replaces a longer one"(session) {
    const { roundTrip } = await withFiles(session);
    for (const text of ["", "a longer text", "short", ""]) await roundTrip("file", Buffer.from(text));
  },

  async "files: moves 5 MiB, from memory and from a file of this machine"(session) {
    const { roundTrip } = await withFiles(session);
    // A view into a larger buffer, which an adapter must not send whole.
    await roundTrip("from-memory", randomBytes(LARGE_BYTES + 2).subarray(1, -1));
    const folder = await mkdtemp(join(tmpdir(), "arena-kit-"));
    try {
      const [localPath, bytes] = [join(folder, "large"), randomBytes(LARGE_BYTES)];
      await writeFile(localPath, bytes);
      await roundTrip("from-a-file", bytes, { localPath });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  },

  async "files: takes odd names, and lists them"(session) {
    const { write, read, list, output } = await withFiles(session);
    const paths = ODD_NAMES.map((name) => `odd folder/${name}`);
    for (const path of paths) {
      await write(path, Buffer.from(path));
      same((await read(path)).toString(), path, `What was read from ${show(path)}`);
    }
    same(await output(`cat ${paths.map(quote).join(" ")}`), paths.join(""), "The files, as a command sees them");
    same(await list("odd folder"), ODD_NAMES.toSorted(), "The listing");
  },

  async "files: makes folders, which commands can change, and lists one level"(session) {
    const { write, list, output } = await withFiles(session);
    await write("top/middle/file", Buffer.from("one"));
    same(await output("echo two >>top/middle/file && mkdir top/empty && cat top/middle/file"), "onetwo\n", "The file");
    same([await list("top"), await list("top/empty")], [["empty", "middle"], []], "The listings");
    await output("rm -r top");
  },

  async "files: throws for a path that is not there"(session) {
    const { read, list } = await withFiles(session);
    for (const [what, attempt] of Object.entries({ read, list })) {
      const outcome = await attempt("absent").catch((error: unknown) => error);
      ensure(
        AdapterError.is(outcome),
        `To ${what} a missing path should throw an AdapterError, but gave ${show(outcome)}.`,
      );
    }
  },
});
