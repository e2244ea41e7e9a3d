import { aiSdk } from "./ai-sdk.ts";
import { atif } from "./atif.ts";
import { chatLog } from "./chat-log.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { copilotCli } from "./copilot-cli.ts";
import type { Format } from "./format.ts";
import { geminiCli } from "./gemini-cli.ts";
import { inspect } from "./inspect.ts";
import { miniSweAgent } from "./mini-swe-agent.ts";
import { openCode } from "./opencode.ts";
import { openHands } from "./openhands.ts";
import { pi } from "./pi.ts";
import { requestLog } from "./request-log.ts";
import { sweAgent } from "./swe-agent.ts";

/** The first format that knows a record reads the file. An agent's log may hold an API's messages, so those come last. */
export const FORMATS: readonly Format[] = [
  claudeCode,
  codex,
  geminiCli,
  copilotCli,
  openCode,
  pi,
  openHands,
  sweAgent,
  miniSweAgent,
  atif,
  inspect,
  aiSdk,
  requestLog,
  chatLog,
];

export const KNOWN_FORMATS = `The known formats are: ${FORMATS.map(({ name }) => name).join(", ")}, and a list of commands.`;
