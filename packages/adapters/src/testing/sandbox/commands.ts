import { MAX_OUTPUT_BYTES } from "../../contracts/sandbox.ts";
import { ensure, same, show } from "../expect.ts";
import { type ConformanceChecks, createGuest } from "./session.ts";

const AWKWARD = `it's "quoted" $HOME $(echo no) \`echo no\` \\n \\ ; & | * ! # %s  two spaces`;
const UNICODE = "naïve 日本語 🦀 שלום";

/** A script that prints numbered lines of 1,000 bytes, mostly three-byte characters, and the text that it prints. */
function numberedLines(count: number): { script: string; text: string } {
  const filler = "語".repeat(331);
  return {
    script: `for ((i = 0; i < ${count}; i++)); do printf '%06d%s\\n' "$i" '${filler}'; done`,
    text: Array.from({ length: count }, (_, i) => `${String(i).padStart(6, "0")}${filler}\n`).join(""),
  };
}

export const commandChecks: ConformanceChecks = {
  async "returns exit codes as results"(session) {
    const guest = await createGuest(session);
    for (const code of [0, 1, 42, 125, 255]) {
      const { exitCode, stdout, truncated } = await guest.exec(`echo before; exit ${code}`);
      const expected = { exitCode: code, stdout: "before\n", truncated: false };
      same({ exitCode, stdout, truncated }, expected, `The result of "exit ${code}"`);
    }
    same((await guest.exec("arena-no-such-program")).exitCode, 127, "The exit code of a missing program");
  },

  async "returns both streams"(session) {
    const { stdout, stderr } = await (await createGuest(session)).exec("echo out; echo err >&2");
    if (stderr === "") same(stdout.split("\n").sort(), ["", "err", "out"], "The merged streams");
    else same({ stdout, stderr }, { stdout: "out\n", stderr: "err\n" }, "The streams");
  },

  async "runs a script with Bash, quoting intact"(session) {
    const guest = await createGuest(session);
    same(await guest.output(`cat <<'END'\n${AWKWARD}\nEND`), `${AWKWARD}\n`, "A here-document");
    const bash = `words=(a 'b c' "d'e")\n[[ -n $BASH_VERSION ]] && printf '<%s>' "\${words[@]}" # comment`;
    same(await guest.output(bash), "<a><b c><d'e>", "A Bash array");
  },

  async "keeps Unicode intact"(session) {
    const guest = await createGuest(session);
    same(await guest.output(`echo '${UNICODE}'`), `${UNICODE}\n`, "The output");
    const split = String.raw`printf '\360\237'; sleep 0.2; printf '\246\200\n'`;
    same(await guest.output(split), "🦀\n", "A character written in two halves");
  },

  async "returns large output whole"(session) {
    const { script, text } = numberedLines(300);
    const { stdout, truncated } = await (await createGuest(session)).exec(script);
    if (truncated && stdout.length < text.length)
      return `The provider cut 300 kB of output to ${stdout.length} characters.`;
    same({ stdout, truncated }, { stdout: text, truncated: false }, "300 kB of output");
    return undefined;
  },

  async "keeps the end of output past the limit, and says so"(session) {
    const { script, text } = numberedLines(2500);
    const { exitCode, stdout, truncated } = await (await createGuest(session)).exec(script);
    same({ exitCode, truncated }, { exitCode: 0, truncated: true }, "The result of 2.5 MB of output");
    ensure(Buffer.byteLength(stdout) <= MAX_OUTPUT_BYTES, `More than ${MAX_OUTPUT_BYTES} bytes of output were kept.`);
    // A provider's own cut may fall inside a character.
    const kept = stdout.slice(3);
    ensure(kept !== "" && text.endsWith(kept), `What was kept is not the end of the output: ${show(stdout)}.`);
  },

  async "runs a script of 64 kB"(session) {
    const lines = Array.from({ length: 1024 }, (_, i) => `n=$((n + ${i})) # it's line ${i} `.padEnd(63, "."));
    const output = await (await createGuest(session)).output(`n=0\n${lines.join("\n")}\necho $n`);
    same(output, `${(1023 * 1024) / 2}\n`, "The sum of its lines");
  },

  async "passes variables to one command only"(session) {
    const guest = await createGuest(session);
    const value = `${AWKWARD}\n${UNICODE}=`;
    const script = `printf '<%s><%s>\\n' "$KIT_VALUE" "\${KIT_EMPTY-unset}" | cat`;
    same(await guest.output(script, { KIT_VALUE: value, KIT_EMPTY: "" }), `<${value}><>\n`, "The variables");
    same(await guest.output(script), "<><unset>\n", "The next command's variables");
  },

  async "keeps files between commands"(session) {
    const guest = await createGuest(session);
    await guest.output("echo kept > arena-kit-file; cd /");
    same(await guest.output("cat arena-kit-file"), "kept\n", "The file");
  },

  async "gives each sandbox its own folder"(session) {
    const [first, second] = [await createGuest(session), await createGuest(session)];
    ensure(first.sandbox.id !== second.sandbox.id, "Two sandboxes have the same id.");
    await first.output("echo first > arena-kit-file");
    same((await second.exec("test -e arena-kit-file")).exitCode, 1, "Looking for the other's file");
  },
};
