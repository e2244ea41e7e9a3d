import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { interleave, show, wallMs } from "../../../scripts/bench/kit.ts";

const arena = fileURLToPath(new URL("../dist/arena.js", import.meta.url));
const ROUNDS = 15;

const node = (...args: string[]) => wallMs(() => execFileSync(process.execPath, args));

const { bare, help, leaderboard } = await interleave(
  { bare: () => node("-e", "0"), help: () => node(arena, "--help"), leaderboard: () => node(arena, "leaderboard") },
  ROUNDS,
);

const ms = (value: number) => `${Math.round(value)} ms`;
show({
  name: "arena --help over node -e 0",
  value: help / bare,
  unit: "times",
  detail: `${ms(help)} and ${ms(bare)}`,
  atMost: 3,
});
show({
  name: "arena leaderboard less arena --help",
  value: (leaderboard - help) / 1000,
  unit: "s",
  detail: `${ms(leaderboard)} and ${ms(help)}`,
  atMost: 0.3,
});
