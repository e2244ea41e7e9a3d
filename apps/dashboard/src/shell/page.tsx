import type { Mode } from "@arena/results";
import { type ReactNode, useEffect } from "react";
import { ModeBadge, modeSentence } from "../ui/mode.tsx";

interface PageProps {
  title: string;
  /** The visible heading, where it differs from the title. */
  heading?: ReactNode;
  lede?: ReactNode;
  /** The mode of the page's figures. A page that has none, or has several, leaves it out. */
  mode?: Mode | undefined;
  /** Leaves a phone's screen to the race. */
  compact?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

function ModeStrip({ mode }: { mode: Mode | undefined }) {
  return (
    <div className="mode-strip">
      <p className="wrap">
        {mode && <ModeBadge mode={mode} />}
        {mode ? modeSentence(mode) : "Races and figures each say whether they were really measured."}
      </p>
    </div>
  );
}

export function Page({ title, heading, lede, mode, compact, actions, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · Arena`;
  }, [title]);
  return (
    <>
      <ModeStrip mode={mode} />
      <div className={compact ? "wrap page compact" : "wrap page"}>
        <div className="page-head">
          <div className="stack">
            <h1>{heading ?? title}</h1>
            {lede && <p className="lede">{lede}</p>}
          </div>
          {actions}
        </div>
        {children}
      </div>
    </>
  );
}

interface SectionProps {
  id?: string;
  title: ReactNode;
  note?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ id, title, note, actions, children }: SectionProps) {
  return (
    <section id={id} className="stack">
      <div className="section-head">
        <div className="stack">
          <h2>{title}</h2>
          {note && <p className="note">{note}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}
