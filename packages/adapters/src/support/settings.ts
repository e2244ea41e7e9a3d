import { z } from "zod";
import type { AdapterOptions, Env, Problem } from "../contracts/adapter.ts";
import { SetupError } from "../errors.ts";

export function missingVariables(env: Env, names: readonly string[]): Problem[] {
  return names
    .filter((name) => !env[name]?.trim())
    .map((name) => ({ cause: `${name} is not set.`, remedy: `Set ${name} in the environment or in .env.` }));
}

/** Checks an adapter's options against a strict schema of everything but `env`. */
export function readOptions<T extends object>(
  adapter: string,
  schema: z.ZodType<T>,
  { env = process.env, ...options }: AdapterOptions,
): T & { env: Env } {
  const parsed = schema.safeParse(options);
  if (parsed.success) return { ...parsed.data, env };
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length ? `${path.join(".")}: ${message}` : message,
  );
  throw new SetupError(
    `The options of the ${adapter} adapter are wrong (${faults.join("; ")}). Correct or remove them.`,
  );
}

/** An option that names a variable. A key pasted in its place is refused, so that it never reaches a message. */
export const variableName = z
  .string()
  .regex(/^[A-Z_][A-Z0-9_]{0,99}$/, "give a variable's name, in capitals, not its value");
