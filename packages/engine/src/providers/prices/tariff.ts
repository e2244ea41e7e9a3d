export interface Size {
  vcpu: number;
  memoryGiB: number;
}

/** A provider's rates and billing rules. A missing rule does not apply, or is not published. */
export interface Tariff {
  usdPerVcpuSecond: number;
  usdPerGiBSecond: number;
  /** A flat rate for each sandbox, whatever its size or CPU use. */
  usdPerSandboxSecond?: number;
  /** Present when CPU is billed as used: the least share of the allocation that is billed. */
  activeCpuFloor?: number;
  minimumSeconds?: number;
  incrementSeconds?: number;
  /** The part of a started increment that is dropped, not rounded up. */
  forgivenSeconds?: number;
  /** The minimum and the increment apply to memory and not to CPU. */
  roundsMemoryOnly?: boolean;
  usdPerCreate?: number;
  billsBoot?: boolean;
  minGiBPerVcpu?: number;
  maxGiBPerVcpu?: number;
  /** The only sizes on sale, smallest first, each at its fully busy price. They replace the two rates. */
  sizes?: (Size & { usdPerHour: number })[];
}

export interface PriceList {
  tariff: Tariff;
  /** The price in the vendor's own units. */
  published: string;
  date: string;
  source: string;
  vendorPage: string;
  /** Why our rate is an estimate. */
  estimate?: string;
  caveats?: string[];
}

/** What must be bought to get a size, and its rates when fully busy. */
export interface Purchase extends Size {
  cpuUsdPerSecond: number;
  memoryUsdPerSecond: number;
}

export function purchase(tariff: Tariff, wanted: Size): Purchase {
  const largest = tariff.sizes?.at(-1);
  if (largest) {
    const timesNeeded = (size: Size) => Math.max(1, wanted.vcpu / size.vcpu, wanted.memoryGiB / size.memoryGiB);
    const size = tariff.sizes?.find((listed) => timesNeeded(listed) === 1) ?? largest;
    // Past the largest listed size, its price is scaled in proportion.
    const times = timesNeeded(size);
    const cpuUsdPerSecond = (size.usdPerHour * times) / 3600;
    return { vcpu: size.vcpu * times, memoryGiB: size.memoryGiB * times, cpuUsdPerSecond, memoryUsdPerSecond: 0 };
  }
  const vcpu = Math.max(wanted.vcpu, Math.ceil(wanted.memoryGiB / (tariff.maxGiBPerVcpu ?? Infinity)));
  const memoryGiB = Math.max(wanted.memoryGiB, vcpu * (tariff.minGiBPerVcpu ?? 0));
  return {
    vcpu,
    memoryGiB,
    cpuUsdPerSecond: vcpu * tariff.usdPerVcpuSecond,
    memoryUsdPerSecond: memoryGiB * tariff.usdPerGiBSecond,
  };
}

export function usdPerSecond(tariff: Tariff, size: Size): number {
  const { cpuUsdPerSecond, memoryUsdPerSecond } = purchase(tariff, size);
  return cpuUsdPerSecond + memoryUsdPerSecond + (tariff.usdPerSandboxSecond ?? 0);
}

/** One sandbox's life. `cpuUse` is the busy share of the vCPUs that were asked for. */
export interface Session {
  size: Size;
  seconds: number;
  bootSeconds: number;
  cpuUse: number;
}

/** One session's bill, with every term of its sum. */
export interface Bill {
  usd: number;
  billedSize: Size;
  /** The session, with its boot where that is billed. */
  meteredSeconds: number;
  /** The metered time after rounding and any minimum. */
  billedSeconds: number;
  cpu: { usd: number; usdPerSecond: number; seconds: number; share: number };
  memoryUsd: number;
  flatUsd: number;
}

/** Keeps 0.07 / 0.01, which is a hair over 7 in floating point, from starting an eighth increment. */
const ROUNDING_SLACK = 1e-9;

/** No session is taken to be free: where rounding down would leave nothing, one increment is billed. */
function roundUp(seconds: number, { incrementSeconds: step, minimumSeconds = 0, forgivenSeconds = 0 }: Tariff): number {
  const rounded = step ? Math.max(1, Math.ceil((seconds - forgivenSeconds) / step - ROUNDING_SLACK)) * step : seconds;
  return Math.max(minimumSeconds, rounded);
}

/** 1.1 × 3 is 3.3000000000000003 in floating point. */
const withoutDust = (value: number) => Number(value.toPrecision(12));

export function bill(tariff: Tariff, { size, seconds, bootSeconds, cpuUse }: Session): Bill {
  const { cpuUsdPerSecond, memoryUsdPerSecond, vcpu, memoryGiB } = purchase(tariff, size);
  const meteredSeconds = seconds + (tariff.billsBoot ? bootSeconds : 0);
  const billedSeconds = withoutDust(roundUp(meteredSeconds, tariff));
  const share = Math.max(tariff.activeCpuFloor ?? 1, (cpuUse * size.vcpu) / vcpu);
  const cpuSeconds = tariff.roundsMemoryOnly ? meteredSeconds : billedSeconds;
  const cpu = { usd: cpuUsdPerSecond * share * cpuSeconds, usdPerSecond: cpuUsdPerSecond, seconds: cpuSeconds, share };
  const memoryUsd = memoryUsdPerSecond * billedSeconds;
  const flatUsd = (tariff.usdPerSandboxSecond ?? 0) * billedSeconds;
  const usd = cpu.usd + memoryUsd + flatUsd + (tariff.usdPerCreate ?? 0);
  const billedSize = { vcpu: withoutDust(vcpu), memoryGiB: withoutDust(memoryGiB) };
  return { usd, billedSize, meteredSeconds, billedSeconds, cpu, memoryUsd, flatUsd };
}
