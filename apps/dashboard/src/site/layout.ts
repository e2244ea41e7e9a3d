/** Where a static site keeps its pages and data. `arena site` writes by these rules, and the pages read by them. */

/** The `<meta>` that marks a page as part of a static site. Its content leads from the page to the site's root. */
export const SITE_META = "arena-site";

/** The pages of every site. Each workload, benchmark family and provider has one more. */
export const FIXED_PAGES = [
  "/",
  "/race",
  "/leaderboard",
  "/compare",
  "/providers",
  "/benchmarks",
  "/planner",
  "/workloads",
  "/methodology",
  "/replay",
  "/match",
];

/** Choices that mean the same as making none. */
const DEFAULTS = ["rules=arena", "statistic=median"];

/** Safe in an address, and distinct on a file system that ignores case. */
function fileName(text: string): string {
  return text.replace(/[^a-z0-9-]/gu, (character) => `_${character.codePointAt(0)?.toString(16)}_`);
}

/**
 * The file that holds the answer to a GET of the API, from the site's root. The order of the query does not matter.
 *
 *     dataFile("/api/meta")                                       // data/meta.json
 *     dataFile("/api/benchmarks/tti/badge.svg?rules=computesdk")  // data/benchmarks/tti/badge.rules-computesdk.svg
 */
export function dataFile(apiPath: string): string {
  const { pathname, searchParams } = new URL(apiPath, "http://site");
  const [, path = "", extension = "json"] = /^\/api\/(benchmarks\/.*)\.(svg)$/.exec(pathname) ?? [
    "",
    pathname.slice(5),
  ];
  const choices = [...searchParams]
    .filter(([name, value]) => !DEFAULTS.includes(`${name}=${value}`))
    .map(([name, value]) => `${fileName(name)}-${fileName(value)}`)
    .sort();
  const folders = path.split("/").map((part) => fileName(decodeURIComponent(part)));
  return [["data", ...folders].join("/"), ...choices, extension].join(".");
}

/**
 * The folder whose `index.html` shows a page. A replay, a match, or a provider whose id is no plain name has no folder
 * of its own: it is shown by its section's page, with its `id` in the query.
 */
export function pageAddress(path: string): { folder: string; id?: string } {
  const [section, id] = path.split("/").filter(Boolean);
  if (section === undefined) return { folder: "" };
  if (id === undefined) return { folder: `${section}/` };
  const hasFolder = section !== "replay" && section !== "match" && /^[a-z0-9-]{1,100}$/.test(id);
  return hasFolder ? { folder: `${section}/${id}/` } : { folder: `${section}/`, id: decodeURIComponent(id) };
}

/** Relative addresses need the folder's closing slash, and not every file server adds it. */
const ADD_SLASH = `<script>/\\/(index\\.html)?$/.test(location.pathname)||location.replace(location.pathname+"/"+location.search+location.hash)</script>`;

/** The built `index.html`, as it is written into a page's folder. */
export function sitePage(html: string, folder: string): string {
  const root = "../".repeat(folder.split("/").length - 1) || "./";
  return html
    .replace(/ (src|href)="\/(?!\/)/g, ` $1="${root}`)
    .replace("<title>", () => `<meta name="${SITE_META}" content="${root}" />\n    ${ADD_SLASH}\n    <title>`);
}
