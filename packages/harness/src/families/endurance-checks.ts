import { AdapterError, abilityOf, type Sandbox } from "@arena/adapters";
import { type CheckId, formatMs, type ParametersOf } from "@arena/results";
import { formatBytes } from "@arena/results/internal";
import { Interrupted, pause } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import { Holder } from "./markers.ts";
import { exec, firstCommand, missingTools, type SandboxScope, wrongOutput } from "./sandbox.ts";
import { ask } from "./sandbox-files.ts";
import { member } from "./saved-state.ts";

type Parameters = ParametersOf<"endurance">;

export interface Check {
  /** The time that it waits on purpose. */
  waitMs?(parameters: Parameters): number;
  /** How many of its steps may each take the whole `stepTimeoutMs`. */
  slowSteps(parameters: Parameters): number;
  tools: string[];
  /** Throws, saying what was seen, when the check fails. */
  run(scope: SandboxScope, sandbox: Sandbox, parameters: Parameters): Promise<void>;
}

const wait = (scope: SandboxScope, step: string, ms: number) =>
  scope.step(step, ms + 60_000, ({ signal }) => pause(ms, signal));

/** Puts what the check was doing in front of a call's own error, and keeps that error's class. */
async function during<T>(doing: () => string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    const { failureClass = "unknown", output, unreachable, retryAfterMs } = AdapterError.is(error) ? error : {};
    throw new AdapterError(failureClass, `${doing()}: ${messageOf(error)}`, { output, unreachable, retryAfterMs });
  }
}

/** Runs a script that then prints a last line and exits 3. The line is worked out inside, so an echo does not pass. */
async function endsWhole(scope: SandboxScope, sandbox: Sandbox, step: CheckId, script: string, timeoutMs: number) {
  const start = performance.now();
  const after = () => `after ${formatMs(performance.now() - start)}`;
  const { value } = await during(
    () => `The call failed ${after()}`,
    () => exec(scope, sandbox, step, `${script} && echo "last line $((6 * 7))" && exit 3`, timeoutMs),
  );
  if (value.exitCode !== 3) throw wrongOutput(`The call gave exit code ${value.exitCode}, not 3, ${after()}.`, value);
  if (!value.stdout.includes("last line 42")) throw wrongOutput("The last line of output did not come back.", value);
}

/** Each listens on a free loopback port, writes the port to a file, and answers `served` to whoever connects. */
const SERVERS = {
  node: `-e 'const s = require("net").createServer((c) => c.end("served\\n")).listen(0, "127.0.0.1", () => console.log("" + s.address().port))'`,
  python3: `-u -c 'import socket
s = socket.create_server(("127.0.0.1", 0)); print(s.getsockname()[1])
while True: s.accept()[0].sendall(b"served\\n")'`,
  perl: `-MIO::Socket::INET -e '$| = 1; $s = IO::Socket::INET->new(LocalAddr => "127.0.0.1", Listen => 5); print $s->sockport, "\\n"; print $c "served\\n" while $c = $s->accept'`,
};

const REACH_SERVER = `{ read -r port <arena-port && read -r reply <"/dev/tcp/127.0.0.1/$port"; } 2>/dev/null`;

/** Detached as a careful user would: a group of its own, deaf to a hang-up, and holding none of the call's streams. */
const START_SERVER = `set -m; : >arena-port
${Object.entries(SERVERS)
  .map(
    ([tool, args]) =>
      `if command -v ${tool} >/dev/null; then (trap '' HUP; exec ${tool} ${args}) </dev/null >arena-port 2>/dev/null &\nel`,
  )
  .join("")}se echo "answer none"; exit; fi
echo $! >arena-server
until ${REACH_SERVER}; do kill -0 $! 2>/dev/null && sleep 0.1 || break; done
echo "answer $reply"`;

/** `tail` cannot know which bytes are the last until its input ends, so it holds them all. */
const fill = (bytes: number) => `echo "answer $(( $(head -c ${bytes} /dev/zero | tail -c ${bytes} | wc -c) ))"`;

export const checks: Record<CheckId, Check> = {
  "silent-command": {
    waitMs: ({ silentMs }) => silentMs,
    slowSteps: () => 1,
    tools: ["sleep"],
    run: (scope, sandbox, { silentMs, stepTimeoutMs }) =>
      endsWhole(scope, sandbox, "silent-command", `sleep ${silentMs / 1000}`, silentMs + stepTimeoutMs),
  },

  idle: {
    waitMs: ({ idleMs }) => idleMs,
    slowSteps: () => 1,
    tools: ["sleep", "rm"],
    async run(scope, sandbox, { idleMs, stepTimeoutMs }) {
      const holder = new Holder(scope, stepTimeoutMs);
      await ask(
        scope,
        sandbox,
        "idle",
        `echo kept >arena-idle || exit\n${holder.start}\necho "answer ok"`,
        stepTimeoutMs,
      );
      // A process that ends with the call that started it is the background check's finding, not this one's.
      const wasHeld = await holder.answers(sandbox);
      if (!wasHeld) scope.details["idle.filesOnly"] = true;
      await wait(scope, "idle", idleMs);
      const after = `After ${formatMs(idleMs)} without a call`;
      const file = await during(
        () => `${after}, it did not answer`,
        () => ask(scope, sandbox, "idle", 'read -r kept <arena-idle; echo "answer $kept"', stepTimeoutMs),
      );
      const lost = [file !== "kept" && "file", wasHeld && !(await holder.answers(sandbox)) && "running process"];
      const what = lost.filter(Boolean).join(" and its ");
      if (what) throw new AdapterError("wrong-output", `${after}, it had lost its ${what}.`);
    },
  },

  background: {
    waitMs: ({ backgroundMs }) => backgroundMs,
    slowSteps: () => 1,
    tools: ["sleep"],
    async run(scope, sandbox, { backgroundMs, stepTimeoutMs }) {
      const first = await during(
        () => "The call that starts a server failed",
        () => ask(scope, sandbox, "background", START_SERVER, stepTimeoutMs),
      );
      if (first === "none") throw missingTools(scope, ["node, python3 or perl"]);
      if (first !== "served") throw new AdapterError("wrong-output", "A server could not listen on loopback.");
      await wait(scope, "background", backgroundMs);
      const script = `${REACH_SERVER} && kill "$(<arena-server)"; echo "answer $reply"`;
      if ((await ask(scope, sandbox, "background", script, stepTimeoutMs)) === "served") return;
      throw new AdapterError("wrong-output", "The server answered in the call that started it, but not in the next.");
    },
  },

  "large-output": {
    slowSteps: () => 1,
    tools: ["yes", "head"],
    run: (scope, sandbox, { outputBytes, stepTimeoutMs }) =>
      endsWhole(scope, sandbox, "large-output", `yes ${"x".repeat(79)} | head -c ${outputBytes}`, stepTimeoutMs),
  },

  "pause-cycles": {
    slowSteps: ({ pauseCycles }) => pauseCycles,
    tools: ["sleep", "rm"],
    async run(scope, sandbox, { pauseCycles, stepTimeoutMs }) {
      const say = (script: string) => ask(scope, sandbox, "pause-cycles", script, stepTimeoutMs);
      const ability = abilityOf(scope.adapter, "pause");
      const holder = new Holder(scope, stepTimeoutMs);
      await say(`${holder.start}\necho "answer ok"`);
      const wasHeld = ability.supported && ability.keepsMemory && (await holder.answers(sandbox));
      if (!wasHeld) scope.details["pause-cycles.filesOnly"] = true;
      let written = "";
      for (let cycle = 1; cycle <= pauseCycles; cycle++) {
        written += `${cycle},`;
        await during(
          () => `In cycle ${cycle} of ${pauseCycles}`,
          async () => {
            await say(`printf ${cycle}, >>arena-cycles && echo "answer ok"`);
            await scope.step("pause-cycles", stepTimeoutMs, member(sandbox, "pause"));
            await scope.step("pause-cycles", stepTimeoutMs, member(sandbox, "resume"));
            const kept = await say('read -r kept <arena-cycles; echo "answer $kept"');
            if (kept !== written) throw new AdapterError("wrong-output", "A write was lost.");
            if (wasHeld && !(await holder.answers(sandbox))) {
              throw new AdapterError("wrong-output", "The running process was lost, though memory is promised.");
            }
          },
        );
      }
    },
  },

  memory: {
    slowSteps: () => 3,
    tools: ["head", "tail", "wc"],
    async run(scope, sandbox, { stepTimeoutMs }) {
      const share = (part: number) => Math.round(part * (scope.observed.memoryGiB ?? 0) * 2 ** 30);
      await during(
        () => `Filling ${formatBytes(share(0.75))}, 75% of its memory`,
        async () => {
          const held = await ask(scope, sandbox, "memory", fill(share(0.75)), stepTimeoutMs);
          if (Number(held) !== share(0.75)) throw new AdapterError("wrong-output", "The process was killed.");
        },
      );
      // This call may end in any way. What counts is the next one.
      await exec(scope, sandbox, "memory", fill(share(1.25)), stepTimeoutMs).catch((error: unknown) => {
        if (error instanceof Interrupted) throw error;
      });
      await during(
        () => `After a process asked for ${formatBytes(share(1.25))}, 125% of its memory, it did not answer`,
        () => firstCommand(scope, sandbox, "memory", stepTimeoutMs),
      );
    },
  },
};
