export type { ChartOptions } from "./frame.ts";
export { historyChart } from "./history-chart.ts";
export { htmlReport } from "./html-report.ts";
export { escapeHtml, htmlDocument, htmlList, htmlSection, htmlTable, type Page } from "./page.ts";
export { type RatioRow, ratioChart } from "./ratio-chart.ts";
export { svgBadge, svgChart } from "./readme.ts";
export { distributionChart, phasesChart, speedCostChart, standingsChart } from "./report-charts.ts";
