import { library } from "../../scripts/tsup-library.ts";

export default library({ shims: true, entry: { "measure-child": "src/child/measure-child.ts" } });
