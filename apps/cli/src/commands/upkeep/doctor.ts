import { type Ability, type AdapterKind, registry } from "@arena/adapters";
import { FileLedger, loadConfig, type Readiness, readiness } from "@arena/harness";
import { dataDirOf, describeLimits, isSwitchedOn } from "@arena/harness/internal";
import { plural, unknownName } from "@arena/results/internal";
import { failCheck } from "../../interrupt.ts";
import { style } from "../../terminal/style.ts";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { UsageError } from "../../usage.ts";

export interface DoctorFlags {
  providers?: string[];
  kind?: AdapterKind;
  config?: string;
  json?: boolean;
}

const COLUMNS = ["Provider", "Kind", "Mode", "Abilities", "State"].map((title) => ({ title }));

function rowsOf({ id, kind, mode, problems, abilities }: Readiness): string[][] {
  const [first = style("green", "ready"), ...rest] = problems.map(({ cause, remedy }) => plain(`${cause} ${remedy}`));
  const can = Object.entries<Ability>(abilities ?? {}).flatMap(([name, { supported }]) => (supported ? name : []));
  const shown = kind === "sandbox" && mode ? can.join(", ") || "none" : "";
  return [[plain(id), kind, mode ?? "", shown, first], ...rest.map((problem) => ["", "", "", "", problem])];
}

/** What one provider needs and lacks, and the limits that its runs keep to. */
function detailsOf({ id, package: needed, variables = [], abilities, limits = {}, newAccount }: Readiness): string[] {
  const limited = describeLimits(limits).join("; ");
  const sources = newAccount?.sources.map(({ source, date }) => `${source} (${date})`).join("; ");
  const lines = [
    needed && `Package: ${needed}`,
    variables.length > 0 && `Variables: ${variables.join(", ")}`,
    ...Object.entries<Ability>(abilities ?? {}).map(
      ([name, ability]) => !ability.supported && `No ${name}: ${ability.reason}`,
    ),
    limited && `Runs keep to: ${limited}. If your account allows more, set providers.${id}.limits.`,
    limited && newAccount && `A new account's limits (${newAccount.plan}) are from the feature table, and: ${sources}`,
  ].flatMap((line) => (line ? `  ${plain(line)}` : []));
  return lines.length > 0 ? ["", style("bold", plain(id)), ...lines] : [];
}

export async function doctor({ providers: named, kind, ...flags }: DoctorFlags): Promise<void> {
  const config = await loadConfig(flags.config);
  const kinds = kind ? [kind] : (Object.keys(registry) as AdapterKind[]);
  const all = (await Promise.all(kinds.map((each) => readiness(each, { config })))).flat();
  const names = [...new Set(all.map(({ id }) => id))];
  const stranger = named?.find((id) => !names.includes(id));
  if (stranger !== undefined) throw new UsageError(unknownName("provider", stranger, names));

  const providers = all.filter(({ id }) => named?.includes(id) ?? true);
  const modes = { live: isSwitchedOn("live", process.env), local: isSwitchedOn("local", process.env) };
  const dataDir = dataDirOf();
  const leftovers = (await new FileLedger(dataDir).abandoned()).length;
  const isReady = (id: string) => providers.some((row) => row.id === id && row.problems.length === 0);
  if (named && !named.every(isReady)) failCheck();
  if (flags.json) return printJson({ node: process.version, modes, dataDir, leftovers, providers });

  const onOff = (on: boolean) => (on ? "on" : "off");
  print(
    `Node ${process.version} on ${process.platform}. Data is kept in ${plain(dataDir)}`,
    `Modes: live is ${onOff(modes.live)} (ARENA_LIVE), local is ${onOff(modes.local)} (ARENA_LOCAL_EXEC).`,
    leftovers === 0
      ? "Ledger: nothing was left running."
      : style(
          "yellow",
          `Ledger: ${plural(leftovers, "create")} of ended runs may still be running. Run \`arena sweep\`.`,
        ),
    "",
    table(COLUMNS, providers.flatMap(rowsOf)),
    ...(named ? providers.flatMap(detailsOf) : []),
    "",
    ...(named ? [] : ["`arena doctor --providers NAME` adds a provider's package, variables and account limits."]),
    "Ready means that keys, packages and programs are there. `arena doctor --conformance PROVIDER` tries them.",
  );
}
