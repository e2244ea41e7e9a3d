import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "../src/database/folder-lock.ts";

test.each(["short", "long ".repeat(40)])(
  "a folder has one holder at most, whatever its path's length",
  async (name) => {
    const root = mkdtempSync(join(tmpdir(), "lock-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const folder = join(root, name);

    const contenders = await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(folder)));
    const winners = contenders.filter(({ status }) => status === "fulfilled");
    expect(winners.length).toBeLessThanOrEqual(1);
    await winners[0]?.value();

    const release = await lockFolder(folder);
    await expect(lockFolder(folder)).rejects.toThrow(/Another Arena process/);
    await release();
  },
);
