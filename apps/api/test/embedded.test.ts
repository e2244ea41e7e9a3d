import { expect, test } from "vitest";
import { startServer } from "../src/index.ts";
import { sharedSuite } from "./suite/index.ts";
import { useSite } from "./support/site.ts";
import { visitor } from "./support/visitor.ts";

const site = useSite(() => ({}));
sharedSuite(site);

test("a second server on the folder is refused, and the first goes on", async () => {
  const second = startServer({ env: site.env, logger: false });
  await expect(second).rejects.toMatchObject({
    code: "ARENA_SERVER",
    message: expect.stringMatching(/Another Arena process.*DATABASE_URL/),
  });
  expect((await visitor(site.url).get("/healthz")).status).toBe(200);
});
