import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";

// A toy provider: a sandbox is a folder under `root`, and a command is a Bash process in it.
export default function createFolders({ root, env = process.env }) {
  // A folder confines nothing. With an isolation of "none", Arena refuses to run an agent's trace here.
  const info = { id: "folders", name: "Folders", mode: "local", isolation: "none", unranked: "It is a toy." };
  const idOf = ({ installation, key }) => `${installation}-${key}`;
  const exists = async (id) => existsSync(join(root, id));

  function exec(id, script, { signal, env: variables }) {
    signal.throwIfAborted();
    const options = { cwd: join(root, id), env: { PATH: env.PATH, ...variables }, stdio: ["ignore", "pipe", "pipe"] };
    const child = spawn("bash", ["-c", script], { ...options, detached: true });
    const result = { stdout: "", stderr: "", truncated: false };
    for (const stream of ["stdout", "stderr"]) {
      const decoder = new StringDecoder();
      child[stream].on("data", (bytes) => {
        const text = result[stream] + decoder.write(bytes);
        result[stream] = text.slice(-300_000); // Under 1 MiB in any alphabet.
        result.truncated ||= text.length > 300_000;
      });
    }
    const kill = () => spawn("bash", ["-c", `kill -9 -- -${child.pid}`], { stdio: "ignore" });
    signal.addEventListener("abort", kill);
    return new Promise((resolve, reject) => {
      child.on("error", reject);
      child.on("close", (code) =>
        signal.aborted ? reject(signal.reason) : resolve({ ...result, exitCode: code ?? 137 }),
      );
    }).finally(() => signal.removeEventListener("abort", kill));
  }

  return {
    kind: "sandbox",
    info: { ...info, notes: [], secretVariables: [] },
    check: async () => [
      ...(root ? [] : [{ cause: "No root is set.", remedy: "Set the root option to a folder." }]),
      ...(env.ARENA_LOCAL_EXEC === "1" ? [] : [{ cause: "It runs commands here.", remedy: "Set ARENA_LOCAL_EXEC=1." }]),
    ],
    unsupported: () => ["No size, region, image or lifetime can be set."],
    async create(_spec, claim, { signal }) {
      signal.throwIfAborted();
      const id = idOf(claim);
      mkdirSync(join(root, id), { recursive: true });
      return { id, exec: async (script, options) => exec(id, script, options), describe: async () => ({}) };
    },
    exists,
    destroy: async (id) => rmSync(join(root, id), { recursive: true, force: true }),
    find: async (claim) => ((await exists(idOf(claim))) ? [idOf(claim)] : []),
    list: async (installation) =>
      (existsSync(root) ? readdirSync(root) : [])
        .filter((id) => id.startsWith(`${installation}-`))
        .map((id) => ({ id, key: id.slice(-32) })),
  };
}
