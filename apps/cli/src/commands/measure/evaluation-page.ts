import type { Evaluation } from "@arena/harness";
import { loadCharts } from "../../report/index.ts";
import { costTable, duelsOf, duelTable, evaluationNotes, headline } from "./evaluation-tables.ts";

export async function evaluationPage(evaluation: Evaluation, runFolder: string): Promise<string> {
  const { document, htmlDocument, htmlList, htmlSection, htmlTable, ratioChart } = await loadCharts();
  const { mode, providers } = evaluation;
  const duels = duelsOf(evaluation);
  const sections = duels.map((duel) => {
    const ratios = duel.rows.flatMap(({ measure, verdict }) =>
      verdict?.ratio
        ? { ...verdict, ratio: verdict.ratio, label: measure.title, called: !verdict.verdict.startsWith("too-") }
        : [],
    );
    const axis = `${duel.provider}'s time over ${duel.baseline}'s: above 1× is slower`;
    const chart = ratios.length > 0 ? ratioChart(ratios, axis, { document, width: 880 }).outerHTML : "";
    const table = duelTable(duel, mode === "simulated");
    return htmlSection(table.title, chart, htmlTable(table));
  });
  const costs = costTable(evaluation);
  return htmlDocument({
    title: providers.map(({ provider }) => provider).join(" or "),
    mode,
    summary: duels.map(headline).join(" "),
    facts: [
      ["Written", new Date().toISOString().slice(0, 10)],
      ["Raw trials", runFolder],
    ],
    sections: [
      ...sections,
      htmlSection(costs.title, htmlTable(costs)),
      htmlSection("Notes and warnings", htmlList(evaluationNotes(evaluation))),
    ],
  });
}
