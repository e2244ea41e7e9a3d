import type { Choice, Match, Reveal } from "@arena/api/schemas";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { ApiError, post } from "../../api/client.ts";
import { keys } from "../../api/queries.ts";
import { Refusal } from "../../ui/states.tsx";

const CHOICES: { choice: Choice; label: string; lane?: number }[] = [
  { choice: "a", label: "A is better", lane: 0 },
  { choice: "b", label: "B is better", lane: 1 },
  { choice: "tie", label: "Tie" },
  { choice: "both-bad", label: "Both bad" },
];

export function choiceLabel(made: Choice): string {
  return CHOICES.find(({ choice }) => choice === made)?.label ?? made;
}

export function Ballot({ matchId }: { matchId: string }) {
  const client = useQueryClient();
  const vote = useMutation({
    mutationFn: (choice: Choice) => post<Reveal>(`/api/matches/${encodeURIComponent(matchId)}/vote`, { choice }),
    onSuccess(reveal) {
      client.setQueryData<Match>(keys.match(matchId), (match) => match && { ...match, reveal });
      void client.invalidateQueries({ queryKey: keys.leaderboard });
    },
    async onError(error) {
      // The vote was cast in another tab, so the match now carries its reveal.
      if (error instanceof ApiError && error.code === "already-voted") {
        await client.invalidateQueries({ queryKey: keys.match(matchId) });
      }
    },
  });
  return (
    <>
      <fieldset className="rise">
        <legend className="muted">Which would you run your agents on? Vote to see who they are.</legend>
        <div className="ballot">
          {CHOICES.map(({ choice, label, lane }) => (
            <button
              key={choice}
              type="button"
              className="button"
              data-lane={lane}
              aria-disabled={vote.isPending}
              onClick={() => vote.isPending || vote.mutate(choice)}
            >
              {label}
            </button>
          ))}
        </div>
      </fieldset>
      <Refusal error={vote.error} />
    </>
  );
}
