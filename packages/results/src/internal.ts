// Helpers that Arena's own packages share. They may change in any release.

export { CHECKS, TRIES_AFTER_A_FAILURE } from "./families/endurance.ts";
export { classOf } from "./families/values.ts";
export { abridge } from "./internal/abridge.ts";
export { decodeText } from "./internal/decode.ts";
export { fingerprint } from "./internal/fingerprint.ts";
export { checkShape, type JsonOptions, parseJson } from "./internal/json.ts";
export { checkSize } from "./internal/limits.ts";
export { nearestName, unknownName } from "./internal/nearest-name.ts";
export { plural } from "./internal/numbers.ts";
export { severalAtOnce } from "./internal/several.ts";
export { isMendable, type WorkCause } from "./record/replay.ts";
export { escapeHtml, oneLine } from "./render/escape.ts";
export { byCheck, checksOf, triesOf } from "./report/checks.ts";
export { checkSections, describeCheck } from "./view/checks.ts";
export { participantNotes, runNotes, sharedNotes } from "./view/notes.ts";
export { describeRepository } from "./view/replay.ts";
export { listOf, summarizeChecks } from "./view/words.ts";
export { describeCause } from "./view/work-cause.ts";
