import { Link } from "wouter";
import { Page } from "../shell/page.tsx";

export function NotFound({ what, href, back }: { what: string; href: string; back: string }) {
  return (
    <Page title="Not found" heading="Off the track" lede={`There is no ${what} at this address.`}>
      <p>
        <Link className="button primary" href={href}>
          {back}
        </Link>
      </p>
    </Page>
  );
}

export function NotFoundPage() {
  return <NotFound what="page" href="/" back="Back to the start" />;
}
