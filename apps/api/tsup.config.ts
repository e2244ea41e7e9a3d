import { library } from "../../scripts/tsup-library.ts";

export default library({ shims: true, entry: { "scoring-child": "src/scorer/scoring-child.ts" } });
