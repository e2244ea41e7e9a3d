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

/** The same rules at other rates for time, as in a dearer region. */
export function scaleTariff(tariff: Tariff, factor: number): Tariff {
  if (factor === 1) return tariff;
  return {
    ...tariff,
    usdPerVcpuSecond: tariff.usdPerVcpuSecond * factor,
    usdPerGiBSecond: tariff.usdPerGiBSecond * factor,
    usdPerSandboxSecond: (tariff.usdPerSandboxSecond ?? 0) * factor,
    sizes: tariff.sizes?.map((size) => ({ ...size, usdPerHour: size.usdPerHour * factor })),
  };
}
