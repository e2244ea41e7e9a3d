import { type RefObject, useEffect } from "react";

const OWN_MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];

/**
 * Keeps the address's anchor in view while a page fills in, until the visitor takes over. The browser looks for it only
 * once, before the page has its data.
 */
export function useAnchor(main: RefObject<HTMLElement | null>, path: string): void {
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new path may bring an anchor of its own.
  useEffect(() => {
    if (!location.hash || !main.current) return;
    const resizes = new ResizeObserver(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
    resizes.observe(main.current);
    const listening = new AbortController();
    function stop() {
      resizes.disconnect();
      listening.abort();
    }
    for (const move of OWN_MOVES) addEventListener(move, stop, { passive: true, signal: listening.signal });
    return stop;
  }, [main, path]);
}
