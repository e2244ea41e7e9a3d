import type { Mode } from "@arena/results";
import { type ReactNode, useEffect } from "react";
import { useMeta } from "../api/queries.ts";
import { MODE_MEANINGS, ModeBadge } from "../ui/mode.tsx";

interface PageProps {
  title: string;
  /** The visible heading, where it differs from the title. */
  heading?: ReactNode;
  lede?: ReactNode;
  /** The mode of the page's figures. A page that has none shows the mode of the server's matches. */
  mode?: Mode | undefined;
  actions?: ReactNode;
  children: ReactNode;
}

function ModeStrip({ mode }: { mode: Mode | undefined }) {
  const meta = useMeta();
  const shown = mode ?? meta.data?.mode;
  return (
    <div className="mode-strip">
      <p className="wrap">
        {shown && <ModeBadge mode={shown} />}
        {mode && MODE_MEANINGS[mode]}
        {!mode && shown && `Races on this server are ${shown} unless you choose another mode.`}
        {!shown && meta.isError && "The mode is unknown, because the server did not answer."}
      </p>
    </div>
  );
}

export function Page({ title, heading, lede, mode, actions, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · Arena`;
  }, [title]);
  return (
    <>
      <ModeStrip mode={mode} />
      <div className="wrap page">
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
  useEffect(() => {
    // A page arrives after the browser has looked for the address's anchor.
    if (id && location.hash === `#${id}`) document.getElementById(id)?.scrollIntoView();
  }, [id]);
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
