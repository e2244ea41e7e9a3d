import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** The links that come before the first article link on a wiki, none of which is to be clicked. */
const DECOYS = `
  <a href="#cite_note-1">[1]</a>
  <a href="/wiki/File:Logo.png">A file</a>
  <a href="/wiki/Help%3AContents">Help</a>
  <a href="/w/index.php?title=Unwritten&redlink=1">Unwritten</a>
  <a href="http://127.0.0.1:1/wiki/Elsewhere">Another site</a>
  <a href="/wiki/Collapsed" style="display:none">Collapsed</a>`;

const ARTICLES = new Map([
  [
    "Web_browser",
    `${DECOYS} <p>A browser shows <a href="/wiki/Hypertext">hypertext</a> and <a href="/wiki/Images">images</a>.`,
  ],
  ["Hypertext", '<p>Text with links, read in a <a href="/wiki/Web_browser">web browser</a>.'],
  ["Dead_end", DECOYS],
]);

/** A small site with the shape of a wiki. */
export async function startWiki() {
  const server = createServer((request, response) => {
    const title = request.url?.match(/^\/wiki\/(.*)/)?.[1];
    if (title === undefined) return void response.writeHead(204).end();
    wiki.visits.push(title);
    if (title === wiki.hangOn) return;
    const body = ARTICLES.get(title);
    response.writeHead(body ? 200 : 404, { "content-type": "text/html; charset=utf-8" });
    response.end(`<!doctype html><title>${title}</title><nav><a href="/wiki/Main_Page">Main page</a></nav>
      <main><h1 id="firstHeading">${title.replaceAll("_", " ")}</h1><div id="mw-content-text">${body ?? ""}</div></main>`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const wiki = {
    article: (title = "Web_browser") => `http://127.0.0.1:${(server.address() as AddressInfo).port}/wiki/${title}`,
    visits: [] as string[],
    /** An article that never answers. */
    hangOn: undefined as string | undefined,
    close: () => server.close().closeAllConnections(),
  };
  return wiki;
}
