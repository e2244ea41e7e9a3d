/** Settings under which local matches race bubblewrap against itself, and no container engine is asked for anything. */
export const LOCAL_PAIR = {
  env: { ARENA_LOCAL_EXEC: "1", ARENA_MATCH_PROVIDERS: "first,second" },
  providers: {
    first: { adapter: "bubblewrap" },
    second: { adapter: "bubblewrap" },
    container: { options: { command: "no-container-engine", pull: false } },
  },
};
