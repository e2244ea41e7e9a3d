import { z } from "zod";
import { configSchema } from "./schema.ts";

/** The JSON Schema of `arena.config.json`, as it is published in this package. */
export function configJsonSchema(): object {
  return { title: "arena.config.json", ...z.toJSONSchema(configSchema, { io: "input", target: "draft-7" }) };
}
