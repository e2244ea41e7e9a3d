import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

export const FROM_SOURCE = [
  process.execPath,
  "--conditions=@arena/source",
  "--import",
  tsx,
  path("../../../cli/src/main.ts"),
];
export const BUILT = [process.execPath, path("../../../cli/dist/arena.js")];

/** Starts the `arena` command in a process group of its own, with none of the developer's keys or settings. */
export function startArena(args, { env, cwd, command = FROM_SOURCE }) {
  const [program, ...before] = command;
  const child = spawn(program, [...before, ...args], {
    cwd,
    env: { PATH: process.env.PATH, PORT: "0", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));

  /** Waits for a stream to match, and fails with the log if the process ends first. */
  function printed(name, pattern) {
    return new Promise((resolve, reject) => {
      const check = () => pattern.test(output[name]) && resolve(output[name].match(pattern));
      child[name].on("data", check);
      check();
      ended.then(({ code, stderr }) => reject(new Error(`arena ${args[0]} ended with ${code}:\n${stderr}`)));
    });
  }
  return {
    child,
    output,
    ended,
    printed,
    url: async () => (await printed("stdout", /^(http\S+)\n/))[1],
    stop: () => child.kill("SIGTERM") && ended,
    /** Kills it and its children at once, as losing its machine would. */
    kill() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
      return ended;
    },
  };
}
