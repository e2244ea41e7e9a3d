import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { isRefusal } from "../api/client.ts";

export function Loading({ what }: { what: string }) {
  return (
    <div className="stack" role="status" aria-busy="true">
      <span className="unseen">Loading {what}</span>
      <div className="skeleton" />
      <div className="skeleton" />
      <div className="skeleton" />
    </div>
  );
}

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="state stack">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Failed({ what, error, retry }: { what: string; error: Error; retry: () => void }) {
  return (
    <div className="state stack" role="alert">
      <h2>Could not load {what}</h2>
      <p className="muted">{error.message}</p>
      <p>
        {isRefusal(error) ? (
          <Link className="button" href={location.search ? location.pathname : "/"}>
            {location.search ? "Clear the filters" : "Back to the start"}
          </Link>
        ) : (
          <button type="button" className="button" onClick={retry}>
            Try again
          </button>
        )}
      </p>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Completes "Loading …" and "Could not load …". */
  what: string;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ query, what, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <Failed what={what} error={query.error} retry={() => void query.refetch()} />;
  return <Loading what={what} />;
}

export function Refusal({ error }: { error: Error | null }) {
  return (
    error && (
      <p className="notice" role="alert">
        {error.message}
      </p>
    )
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }) {
  return [...new Set(warnings)].map((warning) => (
    <p key={warning} className="notice">
      {warning}
    </p>
  ));
}
