import { fsyncSync } from "node:fs";
import { NodeFS } from "@electric-sql/pglite/nodefs";

/** PGlite starts with fsync off, and its fdatasync does nothing. These come after its own settings, and so win. */
export const SYNC_SETTINGS = ["-c", "fsync=on", "-c", "wal_sync_method=fsync"];

/** What is used of Emscripten's file system for Node. */
interface Emscripten {
  NODEFS: {
    stream_ops: { fsync?(stream: { nfd: number }): number };
    /** Turns Node's error into the errno that PostgreSQL sees. */
    tryFSOperation(operation: () => void): void;
  };
}

function addFsync(module: unknown): void {
  const { NODEFS } = module as Emscripten;
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => fsyncSync(nfd));
    return 0;
  };
}

/** PGlite's own file system for Node has no fsync, and answers every call of it with success. */
export class SyncingFS extends NodeFS {
  override async init(...given: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...given);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}
