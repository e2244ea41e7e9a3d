import type { timelinesOf } from "@arena/engine";
import { plural } from "@arena/results/internal";
import { type ChangeEvent, useEffect, useEffectEvent, useRef, useState } from "react";

export type Traces = ReturnType<typeof timelinesOf>;
type DroppedFiles = (File | FileSystemEntry)[];

/** Takes files dropped anywhere on the page, where a near miss would otherwise make the browser open them. */
function useDrop(onDrop: (given: DroppedFiles) => void): boolean {
  const [over, setOver] = useState(false);
  const handle = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type !== "drop") return;
    // The items are gone once the event has been handled.
    onDrop([...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, (event) => handle(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return over;
}

function Chooser({
  label,
  folder,
  onChoose,
}: {
  label: string;
  folder?: boolean;
  onChoose(given: DroppedFiles): void;
}) {
  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    if (target.files?.length) onChoose([...target.files]);
    target.value = "";
  }
  return (
    <label className={folder ? "button" : "button primary"}>
      {label}
      <input className="unseen" type="file" multiple onChange={choose} {...(folder && { webkitdirectory: "" })} />
    </label>
  );
}

export function TraceDrop({ traces, onChange }: { traces: Traces | undefined; onChange(traces?: Traces): void }) {
  const [progress, setProgress] = useState<string>();
  const [fault, setFault] = useState<string>();
  const latest = useRef<DroppedFiles>(undefined);

  async function read(given: DroppedFiles) {
    latest.current = given;
    const unlessOvertaken = (act: () => void) => latest.current === given && act();
    setFault(undefined);
    setProgress("Reading");
    try {
      const { readTimelines } = await import("./read-files.ts");
      const found = await readTimelines(given, (text) => unlessOvertaken(() => setProgress(text)));
      unlessOvertaken(() => onChange(found));
    } catch (error) {
      unlessOvertaken(() => setFault((error as Error).message));
    }
    unlessOvertaken(() => setProgress(undefined));
  }

  const over = useDrop(read);
  const loaded = traces && `Billed from your ${plural(traces.timelines.length, "log")}`;
  return (
    <div className="drop" data-over={over} data-loaded={traces !== undefined} aria-busy={progress !== undefined}>
      <div>
        <h2 aria-live="polite">{progress ?? loaded ?? "Drop your agent’s logs here"}</h2>
        <p className="note">
          They are read in this browser and never uploaded.{" "}
          {traces ? (
            "A copied link has the fields below, and no log."
          ) : (
            <>
              Try <code>~/.claude/projects</code> or <code>~/.codex/sessions</code>, or type your usage below.
            </>
          )}
        </p>
      </div>
      <div className="row">
        <Chooser label="Choose files" onChoose={read} />
        <Chooser label="Choose a folder" folder onChoose={read} />
        {traces && (
          <button type="button" className="button" onClick={() => onChange()}>
            Clear
          </button>
        )}
      </div>
      {fault && (
        <p className="notice" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
