export const guess = (value) => ({ value, kind: "assumed", note: "For a test." });
export const timed = (value, date = "2026-12-01") => ({
  value,
  kind: "measured",
  note: "Timed.",
  source: "a test",
  date,
});
export const ownProfiles = (...providers) => ({ format: "arena-profiles", version: 1, providers });
