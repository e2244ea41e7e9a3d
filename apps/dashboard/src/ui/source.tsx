import type { ReactNode } from "react";

function webAddress(text: string | undefined): URL | undefined {
  const url = text !== undefined && URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : undefined;
}

function shortName({ hostname, pathname }: URL): string {
  return hostname === "github.com" ? pathname.split("/").slice(1, 3).join("/") : hostname.replace(/^www\./, "");
}

/** A source is someone else's text, so only a web address becomes a link. */
export function Source({ href, children }: { href: string | undefined; children?: ReactNode }) {
  const url = webAddress(href);
  if (!url) return children ?? href;
  return (
    <a href={url.href} rel="noreferrer">
      {children ?? shortName(url)}
    </a>
  );
}
