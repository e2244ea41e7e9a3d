import { lazy, Suspense } from "react";
import { useMeta, useWorkloads } from "../../api/queries.ts";
import { Page } from "../../shell/page.tsx";
import { useUrlState } from "../../shell/url-state.ts";
import { Loaded, Loading } from "../../ui/states.tsx";
import { chosenMode, StartBoard } from "./start-board.tsx";

const Standings = lazy(() => import("./standings.tsx"));

export function HomePage() {
  const meta = useMeta();
  const workloads = useWorkloads();
  const [params] = useUrlState();
  return (
    <Page
      title="Which sandbox should run your agents?"
      lede="Two hidden sandboxes race on the same job. You vote blind, then see who they were."
      mode={meta.data && chosenMode(meta.data, params)}
    >
      <Loaded query={meta} what="the arena">
        {(metaData) => (
          <Loaded query={workloads} what="the workloads">
            {(cards) => (
              <>
                <StartBoard meta={metaData} workloads={cards} />
                <Suspense fallback={<Loading what="the standings" />}>
                  <Standings />
                </Suspense>
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
