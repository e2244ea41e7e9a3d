import type { CaseResult } from "@arena/adapters/testing";
import { conformance, loadConfig } from "@arena/harness";
import { failCheck, interruptible } from "../../interrupt.ts";
import { modeLine } from "../../terminal/mode.ts";
import { style } from "../../terminal/style.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { warn } from "../../terminal/warning.ts";
import type { DoctorFlags } from "./doctor.ts";

const LOOKS = { passed: "green", failed: "red", skipped: "yellow", interrupted: "yellow" } as const;

function show({ name, outcome, message }: CaseResult): void {
  print(`${style(LOOKS[outcome], outcome.padEnd(11))} ${name}${message ? `: ${plain(message)}` : ""}`);
}

export async function checkConformance(provider: string, { kind, json, ...flags }: DoctorFlags): Promise<void> {
  const config = await loadConfig(flags.config);
  const onResult = json ? undefined : show;
  const result = await interruptible((signal) => conformance(provider, { config, kind, signal, onResult }));
  const count = (outcome: string) => result.cases.filter((each) => each.outcome === outcome).length;
  if (json) printJson(result);
  else
    print(
      "",
      modeLine(result.mode),
      `${count("passed")} passed, ${count("failed")} failed, ${count("skipped")} skipped`,
    );
  for (const warning of result.warnings) warn(warning);
  if (count("failed") > 0 || result.warnings.length > 0) failCheck();
}
