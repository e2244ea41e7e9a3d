import { useEffect, useEffectEvent, useState } from "react";
import { navigate, useSearch } from "wouter/use-browser-location";

/** `undefined` removes a name. */
type Changes = Record<string, string | undefined>;
type ChangeQuery = (changes: Changes) => void;

function changed(params: URLSearchParams | string, changes: Changes): URLSearchParams {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(name);
    else next.set(name, value);
  }
  return next;
}

/** A page's state, kept in the query string. A change replaces the history entry. */
export function useUrlState(): [URLSearchParams, ChangeQuery] {
  function change(changes: Changes) {
    const query = changed(location.search, changes).toString();
    navigate(location.pathname + (query && `?${query}`), { replace: true });
  }
  return [new URLSearchParams(useSearch()), change];
}

/** The option that the address names, if it is one. */
export function among<Option extends string>(options: readonly Option[], value: string | null): Option | undefined {
  return options.find((option) => option === value);
}

const SETTLE_MS = 250;

/** As `useUrlState`, for sliders and typing: browsers limit how often the address may change, so it follows later. */
export function useDraft(): [URLSearchParams, ChangeQuery] {
  const [params, change] = useUrlState();
  const [draft, setDraft] = useState<Changes>();
  const settle = useEffectEvent((changes: Changes) => {
    change(changes);
    setDraft(undefined);
  });
  useEffect(() => {
    const timer = draft && setTimeout(() => settle(draft), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return [changed(params, draft ?? {}), (changes) => setDraft((earlier) => ({ ...earlier, ...changes }))];
}
