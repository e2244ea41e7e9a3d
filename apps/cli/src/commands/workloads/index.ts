import { type Command, Option } from "commander";
import type { WorkloadsFlags } from "./show.ts";

export function register(program: Command): void {
  program
    .command("workloads")
    .summary("list the workloads, or show what one runs and how it is verified")
    .description("List the workloads. With an id, or the path of your own workload folder, show its info card.")
    .argument("[id]", "a workload's id, or a path with a slash in it")
    .option("--json", "print JSON")
    .addOption(new Option("--command", "print only the timed command, byte for byte").conflicts(["json", "setup"]))
    .addOption(new Option("--setup", "print only the untimed set-up, if there is one").conflicts("json"))
    .addHelpText(
      "after",
      `
Examples:
  arena workloads
  arena workloads npm-install
  arena workloads ./my-workload                        check a folder of your own
  bash -c "$(arena workloads hash-chain --command)"    reproduce a reference constant`,
    )
    .action(async (id: string | undefined, flags: WorkloadsFlags) => {
      const { showWorkloads } = await import("./show.ts");
      await showWorkloads(id, flags);
    });
}
