import type { StorageAdapter, StorageRequest } from "@arena/adapters";
import type { ParametersOf } from "@arena/results";
import { Barrier, supply } from "./off-clock.ts";
import { payloadTools, sandboxConditions, trialsAtOnce } from "./payloads.ts";
import type { Brief, FamilyPlan } from "./plan.ts";

export async function storagePlan(brief: Brief<ParametersOf<"storage">>): Promise<FamilyPlan<StorageAdapter>> {
  const { sizeBytes, transferTimeoutMs } = brief.parameters;
  const { randomPayload, verify } = await payloadTools();
  const barrier = new Barrier();
  const nextPayload = supply(barrier, trialsAtOnce(brief, 2 * sizeBytes), () => randomPayload(sizeBytes));

  return {
    slots: [{}],
    refuse: (participant) => sandboxConditions(brief, participant),
    stage: async ({ adapter }, call) => adapter.stage?.(call),
    async trial(scope) {
      const { adapter } = scope;
      const request: StorageRequest = { make: "object", bucket: adapter.bucket };
      const payload = await nextPayload();
      const { received, ...times } = await barrier.timed(async () => {
        const upload = await scope.acquire("upload", transferTimeoutMs, request, (claim, call) =>
          adapter.upload(claim, payload, call),
        );
        await scope.noted();
        const download = await scope.step("download", transferTimeoutMs, (call) =>
          adapter.download(upload.value.id, { ...call, maxBytes: sizeBytes }),
        );
        return { uploadMs: upload.ms, downloadMs: download.ms, received: download.value };
      });
      scope.current = "verify";
      await barrier.untimed(() => verify("The download", received, payload));
      return { metrics: { ...times, throughputMbps: (sizeBytes * 8) / (times.downloadMs / 1000) / 1e6 } };
    },
  };
}
