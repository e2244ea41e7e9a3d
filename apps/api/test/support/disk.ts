import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

const run = (program, ...args) => execFileSync(program, args, { env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` } });

/**
 * A loop-mounted disk for one test. `powerCut` copies the image as it stands, which lacks whatever is only in the
 * kernel's cache, and mounts the copy.
 */
export function loopDisk() {
  if (process.platform !== "linux" || process.getuid() !== 0)
    throw new Error("This test mounts a disk image, so it needs root on Linux, and e2fsprogs.");
  const folder = mkdtempSync(join(tmpdir(), "arena-disk-"));
  const mounted = [];
  onTestFinished(() => {
    for (const path of mounted) run("umount", "--lazy", path);
    rmSync(folder, { recursive: true });
  });
  function mount(image) {
    mkdirSync(`${image}.mounted`);
    // With commit=600 the journal does not save by its timer what the code under test has not synced.
    run("mount", "-o", "loop,commit=600", image, `${image}.mounted`);
    mounted.push(`${image}.mounted`);
    return mounted.at(-1);
  }

  const image = join(folder, "disk");
  run("mkfs.ext4", "-q", image, "256M");
  return {
    path: mount(image),
    powerCut() {
      const copy = join(folder, `copy-${mounted.length}`);
      run("cp", "--sparse=always", image, copy);
      return mount(copy);
    },
  };
}
