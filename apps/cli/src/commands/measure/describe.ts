import type { FamilyDefinition } from "@arena/results";
import { describeParameters } from "@arena/results/internal";
import { style } from "../../terminal/style.ts";
import { table } from "../../terminal/table.ts";
import { print, printJson } from "../../terminal/text.ts";

export function describeFamily({ id, title, summary, procedure, defaults }: FamilyDefinition, json?: boolean): void {
  const parameters = describeParameters(id);
  if (json) {
    printJson({ family: id, title, summary, procedure, defaults, parameters });
    return;
  }
  print(style("bold", `${title} (${id})`), summary, "", ...procedure.map((step, index) => `${index + 1}. ${step}`), "");
  print(
    `${defaults.trials} trials by default. Parameters for --set; changing one marked * makes a run non-standard:`,
    "",
  );
  const rows = parameters.map((each) => [
    each.name + (each.choice ? "" : " *"),
    each.description,
    String(each.default),
  ]);
  print(table([{ title: "Name" }, { title: "Meaning" }, { title: "Default" }], rows));
}
