import { useLeaderboard } from "../../api/queries.ts";
import { Page } from "../../shell/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { CompositeView } from "./composite-view.tsx";

export default function LeaderboardPage() {
  const board = useLeaderboard();
  return (
    <Page title="Leaderboard" lede="Speed, reliability and cost over the whole catalog." mode="simulated">
      <Loaded query={board} what="the leaderboard">
        {(data) => <CompositeView report={data} crowd={data.crowd.simulated} />}
      </Loaded>
    </Page>
  );
}
