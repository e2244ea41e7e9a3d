import { SetupError } from "@arena/adapters";
import type { Conditions } from "@arena/results";
import { INSTALL_TOOLS } from "@arena/workloads";
import { messageOf } from "./errors.ts";
import { requestedSize } from "./loop/budget.ts";
import { closeAll, loadContestant, redactorFor } from "./providers/load.ts";
import { oneContestant } from "./providers/one.ts";
import type { Surroundings } from "./request.ts";
import { contextOf } from "./surroundings.ts";
import { withDeadline } from "./trial/deadline.ts";

const BASE_IMAGE = "docker.io/library/node:22-bookworm-slim";
const BUILD_LIMIT_MS = 45 * 60_000;

export interface PrepareOptions extends Surroundings, Pick<Conditions, "vcpu" | "memoryGiB"> {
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
export async function prepare(provider: string, options: PrepareOptions = {}): Promise<Prepared> {
  const context = contextOf(options);
  const contestant = await oneContestant(provider, context, "sandbox");
  const { adapter } = contestant;
  const build = adapter.kind === "sandbox" ? adapter.prepare?.bind(adapter) : undefined;
  if (!build) throw new SetupError(`${provider} cannot build an image. Give it one that has the catalog's tools.`);
  const configured = requestedSize(contestant, {});
  const size = { vcpu: options.vcpu ?? configured.vcpu, memoryGiB: options.memoryGiB ?? configured.memoryGiB };
  const redact = redactorFor([contestant], context);
  const onLog = (line: string) => options.onLog?.(redact(line));
  const request = { ...size, baseImage: options.baseImage ?? BASE_IMAGE, install: INSTALL_TOOLS, onLog };
  try {
    await loadContestant(contestant, context);
    const { value } = await withDeadline(BUILD_LIMIT_MS, context.signal, (call) => build(request, call));
    return { provider, mode: adapter.info.mode, ...size, ...value };
  } catch (error) {
    throw new SetupError(`${provider} could not build the image: ${redact(messageOf(error))}`);
  } finally {
    await closeAll([contestant]);
  }
}
