/** Past these a vote file is refused, at the line that passes them. */
export const VOTE_LIMITS = {
  votes: 10_000_000,
  items: 50_000,
  nameCharacters: 500,
  rowCharacters: 4_000_000,
} as const;
