import type { providerProfiles } from "@arena/engine";
import type { Workload } from "@arena/workloads";
import { z } from "zod";

export const providersSchema = z.object({ providers: z.array(z.looseObject({ id: z.string(), name: z.string() })) });
/** `GET /api/providers`: the simulator's profiles, each number with its provenance. */
export interface Providers {
  providers: ReturnType<typeof providerProfiles>;
}

export const workloadsSchema = z.object({
  workloads: z.array(
    z.looseObject({
      id: z.string(),
      title: z.string(),
      dimension: z.string(),
      description: z.string(),
      command: z.string(),
      hash: z.string(),
    }),
  ),
});
/** `GET /api/workloads`: the catalog's info cards. */
export interface Workloads {
  workloads: Omit<Workload, "verify">[];
}
