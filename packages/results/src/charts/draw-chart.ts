import { pageOf } from "../render/html.ts";
import type { Report } from "../report/types.ts";
import type { ChartSpec, ResultView } from "../view/document.ts";
import { reportView } from "../view/report.ts";
import { barsChart, stacksChart } from "./bar-charts.ts";
import type { ChartOptions } from "./frame.ts";
import { historyChart } from "./history-chart.ts";
import { ratioChart } from "./ratio-chart.ts";
import { distributionChart, speedCostChart } from "./report-charts.ts";
import { runsChart } from "./runs-chart.ts";

/** Draws a chart of a view. Null when it holds no figures. */
export function drawChart(chart: ChartSpec, options: ChartOptions): SVGSVGElement | null {
  if ("rows" in chart && chart.rows.length === 0) return null;
  switch (chart.type) {
    case "bars":
      return barsChart(chart, options);
    case "stacks":
      return stacksChart(chart, options);
    case "ratios":
      return ratioChart(chart, options);
    case "runs":
      return runsChart(chart, options);
    case "distribution":
      return distributionChart(chart.report, options);
    case "speed-cost":
      return speedCostChart(chart.report, { ...options, workload: chart.workload });
    case "history":
      return historyChart(chart.history, options);
  }
}

/** One self-contained page, which runs no script and loads nothing. */
export function renderHtml(view: ResultView, { document }: { document: Document }): string {
  return pageOf(view, (chart, width) => drawChart(chart, { document, width })?.outerHTML);
}

export function htmlReport(report: Report, { document }: { document: Document }): string {
  return renderHtml(reportView(report), { document });
}
