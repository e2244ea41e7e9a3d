import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const bin = (name) => join(root, "node_modules/.bin", name);
export const scratch = (name) => realpathSync(mkdtempSync(join(tmpdir(), `arena-${name}-`)));

/** The developer's npm set-up stays. What pnpm and vitest added for their own children does not. */
const ADDED =
  /^(npm_(?!config_)|npm_config_(user_agent|.*prefix|verify_deps|frozen)|pnpm_config_|NODE_(PATH|ENV|OPTIONS)$|INIT_CWD$)/;
const usersEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ADDED.test(name))),
  PATH: (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  // A copy of the checkout takes the build that `pnpm test:integration` has just made.
  TURBO_CACHE_DIR: join(root, ".turbo/cache"),
};

/** Gives a program's stdout, and fails with all of its output. */
export function sh(program, args, cwd, env = {}) {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: { ...usersEnv, ...env }, maxBuffer: 2 ** 26 };
    const child = execFile(program, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin.end();
  });
}

/** The working tree as a repository of its own, so that changes not yet committed are tested too. */
export async function copyCheckout(to) {
  const files = await sh("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], root);
  mkdirSync(to, { recursive: true });
  for (const file of files.split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(to, file), { verbatimSymlinks: true });
  }
  const settings = ["user.name=Arena", "user.email=arena@example.invalid", "commit.gpgsign=false"];
  await sh("git", ["-c", "init.defaultBranch=main", "init", "-q"], to);
  await sh("git", ["add", "--all", "--force"], to);
  await sh("git", [...settings.flatMap((each) => ["-c", each]), "commit", "-q", "--no-verify", "-m", "Copy"], to);
  return to;
}
