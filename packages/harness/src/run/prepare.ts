import { SetupError } from "@arena/adapters";
import type { Conditions } from "@arena/results";
import { INSTALL_TOOLS } from "@arena/workloads";
import { withContext } from "../config/context.ts";
import type { HarnessOptions, RunOptions, RunRequest } from "../config/request.ts";
import { TimeLimit } from "../internal/time-limit.ts";
import { requestedSize } from "../providers/billing.ts";
import { BASE_IMAGE, buildImage } from "../providers/images.ts";
import { loadParticipant, redactorFor, setUpError } from "../providers/load.ts";
import { oneParticipant } from "../providers/one.ts";
import { resolveTogether } from "./resolve.ts";
import { type NotReady, setUp } from "./set-up.ts";

export interface PrepareOptions extends HarnessOptions, Pick<Conditions, "vcpu" | "memoryGiB"> {
  /** A Debian-based image to start from. */
  baseImage?: string;
  onLog?(line: string): void;
}

export interface Prepared {
  provider: string;
  mode: "live" | "local";
  /** The value for the provider's `image` setting. */
  image: string;
  vcpu: number;
  memoryGiB: number;
  notes: string[];
}

/** Builds an image or template that has the catalog's tools, at the requested size. */
export function prepare(provider: string, options: PrepareOptions = {}): Promise<Prepared> {
  return withContext(options, async (context) => {
    const participant = await oneParticipant(provider, context, "sandbox");
    const { adapter, config } = participant;
    if (!("prepare" in adapter)) {
      throw new SetupError(`${provider} cannot build an image. Give it one that has the catalog's tools.`);
    }
    const configured = requestedSize(participant, {});
    const size = { vcpu: options.vcpu ?? configured.vcpu, memoryGiB: options.memoryGiB ?? configured.memoryGiB };
    const redact = redactorFor([participant], context);
    const onLog = (line: string) => options.onLog?.(redact(line));
    const baseImage = options.baseImage ?? BASE_IMAGE;
    const request = { ...size, region: config.region, baseImage, install: INSTALL_TOOLS };
    try {
      await loadParticipant(participant, context);
      return {
        provider,
        mode: adapter.info.mode,
        ...size,
        ...(await buildImage(participant, request, onLog, context)),
      };
    } catch (error) {
      throw setUpError(participant, "could not build the image", error, context);
    }
  });
}

export interface PrepareImagesOptions extends RunOptions {
  /** A limit on everything but the builds. */
  maxMinutes?: number;
}

/**
 * Gets the providers of several runs ready, with one image for the tools of them all, so that no run has to build.
 * Later runs in the same `session` leave out a provider that `failed`. `waitedMs` is the time spent on anything but builds.
 */
export function prepareImages(
  requests: readonly RunRequest[],
  { maxMinutes = Infinity, ...options }: PrepareImagesOptions = {},
): Promise<{ failed: NotReady[]; waitedMs: number }> {
  return withContext(options, async (context) => {
    const failed = new Map<string, NotReady>();
    const limit = new TimeLimit(maxMinutes * 60_000);
    const signal = AbortSignal.any([context.signal, limit.signal]);
    try {
      for (const job of await resolveTogether(requests, context, options)) {
        if (job.mode === "simulated") continue;
        const notReady = await setUp(job, { ...context, signal }, limit, (event) => options.onEvent?.(event));
        for (const each of notReady) failed.set(each.provider, each);
      }
    } finally {
      limit.stop();
    }
    return { failed: [...failed.values()], waitedMs: limit.spentMs() };
  });
}
