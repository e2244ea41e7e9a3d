import { library } from "../../scripts/tsup-library.ts";

export default library({ shims: true, entry: { "measure-child": "src/run/child/measure-child.ts" } });
