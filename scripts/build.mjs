import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Builds the JavaScript that is out of date, and prints nothing. */
export default function build() {
  if (!existsSync(join(root, "node_modules")))
    throw new Error("Arena is not installed yet. Run: npx -y pnpm@10 install");
  const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [turbo, "run", "build:js", "--output-logs=errors-only"],
    {
      cwd: root,
      encoding: "utf8",
      env: {
        ...process.env,
        // A test runner's own value would give the dashboard React's development build.
        NODE_ENV: undefined,
        PATH: [join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
        TURBO_TELEMETRY_DISABLED: "1",
        TURBO_NO_UPDATE_NOTIFIER: "1",
      },
    },
  );
  if (status !== 0) throw new Error(`${stdout}${stderr}\nThe build failed. Run pnpm install, then pnpm build.`);
}
