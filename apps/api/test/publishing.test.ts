import { describe } from "vitest";
import { pageTests } from "./publishing/pages.ts";
import { uploadTests } from "./publishing/uploads.ts";
import { TOKEN } from "./support/published.ts";
import { useSite } from "./support/site.ts";

const site = useSite(() => ({ ARENA_OPERATOR_TOKEN: TOKEN }));
describe("uploads", () => uploadTests(site));
describe("pages", () => pageTests(site));
