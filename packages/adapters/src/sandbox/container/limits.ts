import type { SandboxFacts } from "../../contracts/sandbox.ts";

/** Prints a container's CPU quota, CPU period and memory limit, under either version of cgroups, then the host's KiB. */
export const READ_LIMITS = `cd /sys/fs/cgroup || exit 0
if [ -e cpu.max ]; then echo $(<cpu.max) $(<memory.max)
else echo $(<cpu/cpu.cfs_quota_us) $(<cpu/cpu.cfs_period_us) $(<memory/memory.limit_in_bytes)
fi
read -r _ kib _ </proc/meminfo && echo $kib`;

/** Goes by what the kernel holds, since an engine accepts limits that it cannot apply. */
export function factsOfLimits(text: string): SandboxFacts {
  const fields = text.trim().split(/\s+/).map(Number);
  const [quota = 0, period = 0, bytes = 0, hostKiB = 0] = fields.length === 4 ? fields : [];
  const hasCpu = quota > 0 && period > 0;
  // A limit above the host's memory limits nothing. That is also how cgroups v1 writes "no limit".
  const hasMemory = bytes > 0 && bytes <= hostKiB * 1024;
  return {
    ...(hasCpu && { vcpu: quota / period }),
    ...(hasMemory && { memoryGiB: Math.round((bytes / 2 ** 30) * 1000) / 1000 }),
    sizeEnforced: hasCpu && hasMemory,
  };
}
