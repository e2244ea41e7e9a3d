import { library } from "../../scripts/tsup-library.ts";

export default library({ shims: true, entry: { "scoring-child": "src/benchmarks/scorer/scoring-child.ts" } });
