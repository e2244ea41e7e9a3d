import type { Meta, Workloads } from "@arena/api/schemas";
import { Board } from "../../race/board.tsx";
import { useStartMatch } from "../../race/start.ts";
import { NO_VOTING } from "../../race/words.ts";
import { among, useUrlState } from "../../shell/url-state.ts";
import { useNarrow } from "../../shell/use-narrow.ts";
import { isStatic } from "../../site/address.ts";
import { Choices, Select } from "../../ui/fields.tsx";
import { MODE_LABELS } from "../../ui/mode.tsx";
import { Refusal } from "../../ui/states.tsx";

type ModeOffer = Meta["modes"][number];

const RANDOM = "random";
const WARMTHS = [
  { value: "cold", label: "Cold" },
  { value: "warm", label: "Warm" },
] as const;

function chosenMode(meta: Meta, params: URLSearchParams): Meta["mode"] {
  if (isStatic) return "simulated";
  return meta.modes.find(({ mode }) => mode === params.get("mode"))?.mode ?? meta.mode;
}

function offerLabel({ mode, available, starting }: ModeOffer): string {
  return MODE_LABELS[mode] + (available ? "" : starting ? " (starting)" : " (off)");
}

function Unavailable({ offer: { mode, starting, reason } }: { offer: ModeOffer }) {
  return (
    <p className="notice" role="status">
      {!starting && <strong>{MODE_LABELS[mode]} races are off on this server. </strong>}
      {reason}
    </p>
  );
}

/** The empty board, with the choices that start a race. */
export function StartBoard({ meta, workloads }: { meta: Meta; workloads: Workloads["workloads"] }) {
  const [params, change] = useUrlState();
  const start = useStartMatch();
  // Lists take less room, which keeps Start on a phone's first screen.
  const Field = useNarrow() ? Select : Choices;
  const mode = chosenMode(meta, params);
  const offer = isStatic ? undefined : meta.modes.find((offered) => offered.mode === mode);
  const runnable = offer?.available ? workloads.filter(({ id }) => offer.workloads.includes(id)) : workloads;
  const workload = runnable.find(({ id }) => id === params.get("workload"))?.id;
  const warmth = among(["warm"], params.get("warmth")) ?? "cold";
  const refused = start.request?.mode === mode && start.request.workload === workload;

  return (
    <Board
      mode={mode}
      workload={workload}
      conditions={{}}
      lane={() => ({ clockMs: 0, stretches: [], outcome: undefined, trackMs: 0 })}
      waiting={isStatic ? "Drawn at random" : "Name hidden"}
    >
      <form
        className="start-line"
        onSubmit={(event) => {
          event.preventDefault();
          start.run({ mode, warmth, workload });
        }}
      >
        <Field
          label="Workload"
          value={workload ?? RANDOM}
          options={[{ value: RANDOM, label: "Any" }, ...runnable.map(({ id, title }) => ({ value: id, label: title }))]}
          onChange={(id) => change({ workload: id === RANDOM ? undefined : id })}
        />
        {!isStatic && (
          <Field
            label="Mode"
            value={mode}
            options={meta.modes.map((offered) => ({ value: offered.mode, label: offerLabel(offered) }))}
            onChange={(value) => change({ mode: value })}
          />
        )}
        <Field label="Start" value={warmth} options={WARMTHS} onChange={(value) => change({ warmth: value })} />
        <button type="submit" className="button primary" disabled={offer?.available === false}>
          {start.isPending ? "Starting…" : "Start race"}
        </button>
      </form>
      {isStatic && <p className="note">{NO_VOTING}</p>}
      {offer?.available === false && <Unavailable offer={offer} />}
      {refused && <Refusal error={start.error} />}
    </Board>
  );
}
