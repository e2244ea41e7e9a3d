import { featuresOf, providerProfiles } from "@arena/engine";
import { FEATURES_NOTE } from "@arena/engine/internal";
import type { Providers } from "../schemas/catalog.ts";

/** The body of `GET /api/providers`, which a static site holds too. */
export function providersAnswer(): Providers {
  const providers = providerProfiles().map((profile) => ({ ...profile, features: featuresOf(profile.id) }));
  return { providers, featuresNote: FEATURES_NOTE };
}
