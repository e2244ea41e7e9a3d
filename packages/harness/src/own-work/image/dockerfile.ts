import { type Dockerfile, type DockerfileFeature, SetupError } from "@arena/adapters";
import { quote } from "@arena/adapters/internal";
import type { Copy, Env, From, Instruction, Run } from "dockerfile-ast";
import { z } from "zod";
import { type FeatureUse, isLatest } from "../../providers/recipe.ts";

export interface ParsedDockerfile extends Pick<Dockerfile, "text" | "lines" | "steps"> {
  baseImage: string;
  uses: FeatureUse[];
  /** The patterns of the local files that it reads. */
  sources: { pattern: string; line: number }[];
}

/** These change no file and no variable. A command that starts with the container would also be timed on some providers only. */
const LEFT_OUT = [
  "CMD",
  "ENTRYPOINT",
  "HEALTHCHECK",
  "STOPSIGNAL",
  "EXPOSE",
  "VOLUME",
  "LABEL",
  "MAINTAINER",
  "ONBUILD",
];
const ARCHIVE = /\.(tar(\.\w+)?|tgz|tbz2?|txz)$/;
const REMOTE = /^(\w+:\/\/|git@)/;

const lineOf = (instruction: Instruction) => instruction.getRange().start.line + 1;
const unquoted = (word: string) => word.replace(/^(["'])(.*)\1$/, "$2");

/** An instruction's arguments on one line. The parser's own version of this keeps the comments between lines. */
function contentOf(instruction: Instruction): string {
  const rows = (instruction.getRawArgumentsContent() ?? "").split("\n");
  const kept = rows.filter((row, index) => index === 0 || !/^\s*(#|$)/.test(row));
  return kept
    .join("\n")
    .replace(/[\\`][ \t]*\n/g, "")
    .trim();
}

/** The words of an instruction in its JSON form. Undefined for the plain form. */
function jsonWords(instruction: Instruction): string[] | undefined {
  try {
    return z.array(z.string()).parse(JSON.parse(contentOf(instruction).replace(/^(--\S+\s+)*/, "")));
  } catch {
    return undefined;
  }
}

/** Goes through the instructions in order, and keeps what builders need to know. */
class Reader {
  readonly parsed: ParsedDockerfile = { text: "", baseImage: "", lines: [], steps: [], uses: [], sources: [] };
  /** The values of the `ARG`s before the first `FROM`, and of every variable so far. */
  private readonly globals = new Map<string, string>();
  private readonly variables = new Map<string, string>();
  /** The image that each named stage starts from. */
  private readonly stages = new Map<string, string>();
  private line = 0;

  constructor(private readonly name: string) {}

  /** Gives the instruction as builders get it, where that is not as it was written. */
  read(instruction: Instruction): string | undefined {
    this.line = lineOf(instruction);
    const keyword = instruction.getKeyword();
    const content = contentOf(instruction);
    if (LEFT_OUT.includes(keyword)) return "";
    if (!content) throw this.fault(`${instruction.getInstruction().slice(0, 40)} has nothing after it`);
    if (keyword === "FROM") return this.from(instruction as From);
    if (!this.parsed.baseImage && keyword !== "ARG") throw this.fault("only ARG may come before the first FROM");
    if (keyword === "ARG" || keyword === "ENV") return this.variable(instruction as Env);
    if (keyword === "COPY" || keyword === "ADD") return this.copy(instruction as Copy);
    if (keyword === "RUN") this.run(instruction as Run, content);
    else if (keyword === "SHELL") this.use("extended", "SHELL");
    else if (keyword === "WORKDIR") this.parsed.steps.push({ kind: "workdir", value: unquoted(this.expand(content)) });
    else if (keyword === "USER") this.parsed.steps.push({ kind: "user", value: this.expand(content) });
    else throw this.fault(`${instruction.getInstruction().slice(0, 40)} is not an instruction`);
    this.parsed.lines.push(`${keyword} ${content}`);
    return undefined;
  }

  private fault(cause: string): SetupError {
    return new SetupError(`${this.name}, line ${this.line}: ${cause}. Correct it, or give --dockerfile another file.`);
  }

  private use(feature: DockerfileFeature, what: string): void {
    this.parsed.uses.push({ feature, what, line: this.line });
  }

  /** Fills in the variables that the file itself sets. The base image's are left for the builder. */
  private expand(text: string, variables = this.variables): string {
    return text.replace(
      /\$(?:(\w+)|\{(\w+)(?::-([^}]*))?\})/g,
      (whole, bare, braced, fallback) =>
        variables.get(bare ?? braced) || (fallback ?? variables.get(bare ?? braced) ?? whole),
    );
  }

  private from(from: From): string {
    const [written = "", ...rest] = from.getArguments().map((word) => word.getValue());
    const image = unquoted(this.expand(written, this.globals));
    if (!/^\w[\w.:/@-]*$/.test(image) || /[:@]$/.test(image))
      throw this.fault(`${written} is not an image's name, or uses an ARG that has no default`);
    const earlier = this.stages.get(image.toLowerCase());
    if (this.parsed.baseImage) this.use("stages", "several stages");
    if (!earlier && image !== "scratch" && isLatest(image)) this.use("latest", `${image}, whose tag is latest`);
    Object.assign(this.parsed, { baseImage: earlier ?? image, lines: [], steps: [] });
    if (!earlier) this.variables.clear();
    this.stages.set(from.getBuildStage()?.toLowerCase() ?? "", this.parsed.baseImage);
    return ["FROM", ...from.getFlags().map(String), image, ...rest].join(" ");
  }

  private variable(instruction: Env): undefined {
    const lasts = instruction.getKeyword() === "ENV";
    const inStage = Boolean(this.parsed.baseImage);
    for (const property of instruction.getProperties()) {
      const name = property.getName();
      const given = property.getValue() ?? (lasts ? "" : this.globals.get(name));
      if (given === undefined) continue;
      const isLiteral = property.getUnescapedValue()?.startsWith("'");
      const value = isLiteral ? given : this.expand(given, inStage ? this.variables : this.globals);
      (inStage ? this.variables : this.globals).set(name, value);
      if (!inStage) continue;
      this.parsed.steps.push({ kind: "variable", name, value, lasts });
      if (!lasts) this.parsed.lines.push(`ARG ${name}=${JSON.stringify(value)}`);
    }
    if (lasts) this.parsed.lines.push(`ENV ${contentOf(instruction)}`);
    return undefined;
  }

  private run(run: Run, content: string): void {
    if (run.getHeredocs().length > 0) this.use("extended", "a here-document");
    for (const flag of run.getFlags()) {
      this.use("extended", `RUN --${flag.getName()}`);
      const option = (name: string) => flag.getOption(name)?.getValue();
      if (flag.getName() === "mount" && (option("type") ?? "bind") === "bind" && !option("from"))
        this.parsed.sources.push({ pattern: option("source") ?? option("src") ?? ".", line: this.line });
    }
    this.parsed.steps.push({ kind: "run", command: jsonWords(run)?.map(quote).join(" ") ?? content });
  }

  private copy(copy: Copy): string | undefined {
    const keyword = copy.getKeyword();
    const flags = new Map(copy.getFlags().map((flag) => [flag.getName(), this.expand(flag.getValue() ?? "")]));
    const words = (jsonWords(copy) ?? copy.getArguments().map((word) => word.getValue())).map((word) =>
      this.expand(word),
    );
    if (flags.has("from")) return void this.use("extended", "COPY --from");
    if (words.some((word) => word.startsWith("<<"))) return void this.use("extended", "a here-document");
    const target = words.pop() ?? "";
    if (words.length === 0) throw this.fault(`${keyword} needs a source and a target`);
    const local = words.filter((word) => !REMOTE.test(word)).map((word) => word.replace(/^\/+/, "") || ".");
    const other = [...flags.keys()].find((name) => !["chown", "chmod", "link"].includes(name));
    const unpacks = keyword === "ADD" && local.some((word) => ARCHIVE.test(word));
    if (other) this.use("extended", `${keyword} --${other}`);
    if (local.length < words.length) this.use("extended", "ADD from a URL");
    if (unpacks) this.use("unpack", "ADD of an archive");
    if (local.length > 0) this.use("copy", `${keyword} of local files`);
    this.parsed.sources.push(...local.map((pattern) => ({ pattern, line: this.line })));
    const mode = Number.parseInt(flags.get("chmod") ?? "", 8) || undefined;
    this.parsed.steps.push({ kind: "copy", sources: local, target, owner: flags.get("chown"), mode });
    if (unpacks || local.length < words.length) return undefined;
    // Some SDKs choose the files to upload from the text, and know neither ADD nor variables.
    const paths = [...local, target];
    const plain = paths.some((path) => /\s/.test(path)) ? JSON.stringify(paths) : paths.join(" ");
    return ["COPY", ...copy.getFlags().map(String), plain].join(" ");
  }
}

/** Reads a Dockerfile's text. `name` is for messages. */
export async function parseDockerfile(content: string, name: string): Promise<ParsedDockerfile> {
  const { DockerfileParser } = await import("dockerfile-ast");
  const rows: (string | undefined)[] = content.split(/\r\n?|\n/);
  const reader = new Reader(name);
  for (const instruction of DockerfileParser.parse(rows.join("\n")).getInstructions()) {
    const rewritten = reader.read(instruction);
    if (rewritten === undefined) continue;
    const { start, end } = instruction.getRange();
    rows.fill(undefined, start.line, end.line + 1)[start.line] = rewritten || undefined;
  }
  if (!reader.parsed.baseImage) throw new SetupError(`${name} has no FROM. Give --dockerfile a Dockerfile.`);
  const text = rows.filter((row) => row !== undefined).join("\n");
  return { ...reader.parsed, text: `${text.trim()}\n` };
}
