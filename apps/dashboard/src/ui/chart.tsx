import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { Loaded } from "./states.tsx";

type Charts = typeof import("@arena/results/charts");
export type DrawChart = (charts: Charts, options: { document: Document; width: number }) => Element | null;

function Canvas({ charts, draw }: { charts: Charts; draw: DrawChart }) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.round(entry?.contentRect.width ?? 0)));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width > 0)
      holder.current?.replaceChildren(
        draw(charts, { document, width }) ?? "These runs hold no figures for this chart.",
      );
  }, [charts, draw, width]);
  return <div ref={holder} />;
}

/** One of the library's charts at the width of its panel. Plot is downloaded when the first chart is shown. */
export function Chart({ draw }: { draw: DrawChart }) {
  const library = useQuery({
    queryKey: ["charts"],
    queryFn: () => import("@arena/results/charts"),
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
  });
  return (
    <div className="panel chart">
      <Loaded query={library} what="the chart">
        {(charts) => <Canvas charts={charts} draw={draw} />}
      </Loaded>
    </div>
  );
}
