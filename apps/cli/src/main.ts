#!/usr/bin/env node
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";
import { style } from "./terminal/style.ts";
import { plain } from "./terminal/text.ts";
import { isUserError } from "./usage.ts";

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (isUserError(error)) {
    console.error(`${style("red", "error:", process.stderr)} ${error.message.split("\n").map(plain).join("\n")}`);
    return 2;
  }
  console.error("Arena failed unexpectedly. Please report this:\n", error instanceof Error ? error.stack : error);
  return 1;
}

// A closed pipe, as in `arena leaderboard | head`, is no error, and must not cut clean-up short.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") process.exitCode = 2;
  });
}

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitCodeOf(error);
}

// A command is over when its action returns. An SDK's open handles must not keep the process alive.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
process.exit();
