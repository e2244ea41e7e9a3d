import { useMeta, useWorkloads } from "../../api/queries.ts";
import { Page } from "../../shell/page.tsx";
import { isStatic } from "../../site/address.ts";
import { Loaded } from "../../ui/states.tsx";
import { StartBoard } from "./start-board.tsx";

export const RACE_LEDE = isStatic
  ? "Two simulated sandboxes run the same workload."
  : "Two hidden sandboxes run the same workload. Vote to learn who they are.";

export function StartLine() {
  const meta = useMeta();
  const workloads = useWorkloads();
  return (
    <Loaded query={meta} what="the arena">
      {(metaData) => (
        <Loaded query={workloads} what="the workloads">
          {(cards) => <StartBoard meta={metaData} workloads={cards} />}
        </Loaded>
      )}
    </Loaded>
  );
}

export function RacePage() {
  return (
    <Page title="Race" lede={RACE_LEDE} compact>
      <StartLine />
    </Page>
  );
}
