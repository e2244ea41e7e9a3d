import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";

/**
 * The service definitions that Modal generates from modal_proto/api.proto and task_command_router.proto. The SDK
 * bundles them without exporting them, so its bundle is evaluated once more with a line that does.
 */
export function modalServices() {
  const path = createRequire(import.meta.url).resolve("modal");
  const source = `${readFileSync(path, "utf8")}\nreturn { control: ModalClientDefinition, router: TaskCommandRouterDefinition };`;
  const evaluate = compileFunction(source, ["require", "module", "exports", "__filename", "__dirname"]);
  return evaluate(createRequire(path), {}, {}, path, dirname(path));
}
