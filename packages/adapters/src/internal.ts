// Shared with Arena's other packages. Nothing here is public: it may change in any release.

export { ABILITIES, isSnapshotRequest } from "./contracts/abilities.ts";
export { NEVER_CONNECTED } from "./sandbox/cloud/failure.ts";
export { registryOf } from "./sandbox/cloud/image-name.ts";
export { execFiles, THROUGH_EXEC } from "./sandbox/exec-files.ts";
export { runProgram } from "./sandbox/host/program.ts";
export { findProgram } from "./sandbox/host/requirements.ts";
export { REDACTED, type Redact, redactor, redactorOf } from "./support/redact.ts";
export { buildLine, quote } from "./support/shell.ts";
