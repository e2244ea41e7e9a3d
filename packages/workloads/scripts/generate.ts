import { writeFileSync } from "node:fs";
import { catalogSource, GENERATED_FILE } from "./catalog-source.ts";

writeFileSync(GENERATED_FILE, catalogSource());
