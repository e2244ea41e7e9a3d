export interface Size {
  vcpu: number;
  memoryGiB: number;
}

/** A limit that is left out is unknown, which does not mean that there is none. */
export interface AccountLimits {
  /** Sandboxes at once. */
  concurrency?: number;
  createsPerSecond?: number;
  /** Over all sandboxes at once. */
  totalVcpu?: number;
  totalMemoryGiB?: number;
  /** The vCPUs of all the sandboxes created in any ten minutes, destroyed or not. */
  vcpuPerTenMinutes?: number;
  /** For one sandbox. */
  maxVcpu?: number;
  maxMemoryGiB?: number;
  maxLifetimeMs?: number;
}

/** What an account gets on the day that it is opened. */
export interface NewAccount {
  /** The provider's name for its entry plan. */
  plan: string;
  /** What a create with no size and no image gives. */
  defaultSize?: Size;
  /** The catalog's tools that the default image lacks. */
  missingTools?: string[];
  /** Those that Arena's feature table lacks. It has the sizes, lifetimes and concurrency of the providers that it lists. */
  limits: AccountLimits;
  /** Where these were read, and the day (`YYYY-MM-DD`) or month that the source speaks for. */
  sources: { source: string; date: string }[];
}

/** What a run needs its sandboxes to start with. */
export interface ImageNeed extends Size {
  /** Commands, and the Python modules `numpy` and `pandas`. Only one known to be missing is a reason to build. */
  tools: readonly string[];
  /** An image that the user or the family chose. It is trusted to have the tools. */
  image?: string;
  region?: string;
}

/** How an adapter meets a need. `size` is what the sandboxes will then have, where that is known beforehand. */
export type ImagePlan =
  /** Nothing to build. `image` goes into the spec. Leaving it out declines the image that was asked for, if one was. */
  | { action: "use"; image?: string; size?: Size }
  /**
   * Call `prepare`. With `baseImage`, start from that and install nothing.
   * `keeps` is a sentence that says what stays in the account, and how to remove it.
   */
  | { action: "build"; baseImage?: string; keeps: string; size?: Size }
  /** No image can have these tools. Work that needs none of them can run, on `image` if there is one. */
  | { action: "lack"; tools: string[]; reason: string; image?: string; size?: Size };
