import { InputError } from "@arena/results";
import { unknownName } from "@arena/results/internal";
import { identities } from "../../providers/identities.ts";
import { DATASETS, type Dataset } from "../../providers/measurements/series.ts";
import { latest } from "../../providers/numbers.ts";
import { PROFILES_DATE } from "../../providers/sources.ts";
import { deriveProfiles, figuresFrom, profileOf } from "./derive.ts";
import { checkProfiles, type Profiles } from "./file.ts";
import { ownFactors } from "./own-factors.ts";
import { assumed, type Profile } from "./profile.ts";
import { isRecent } from "./reliability.ts";

/** A profile set is as old as its newest measurement. */
export function dateOf(own?: Profiles): string {
  const dates = (own?.providers ?? []).flatMap(({ id, name, isolation, pricing, ...figures }) =>
    Object.values(figures).map((figure) => (figure?.kind === "measured" ? figure.date : undefined)),
  );
  return latest([PROFILES_DATE, ...dates]) ?? PROFILES_DATE;
}

const defined = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

function overlay(own: Profiles, order: readonly Dataset[]): Profile[] {
  const setDate = dateOf(own);
  const figuresOf = figuresFrom(order);
  const ids = new Set([...identities, ...own.providers].map(({ id }) => id));
  return [...ids].map((id) => {
    const entry = own.providers.find((profile) => profile.id === id);
    const { name, isolation, id: _, ...replacements } = entry ?? { id };
    const given = defined(replacements);
    const figures = { ...figuresOf(id), ...given, ...ownFactors(given, own.bundle) };
    // Your own rate is used whatever its age.
    if (!given.successRate && figures.successRate.kind !== "assumed" && !isRecent(figures.successRate.date, setDate)) {
      // No source covers the empty id, so its figures are the field's medians.
      figures.successRate = assumed(
        figuresOf("").successRate.value,
        "It has no recent rate, so it gets the field's median.",
      );
    }
    const identity = identities.find((known) => known.id === id) ?? { id, name: id, notes: [] };
    const profile = profileOf(
      { ...identity, ...defined({ name, isolation }), name: name ?? identity.name },
      figures,
      setDate,
    );
    if (entry || own.rankOthers !== false) return profile;
    return { ...profile, provisional: "not in your profiles, whose figures were taken under other conditions" };
  });
}

export function profilesIn(order: readonly Dataset[], own?: Profiles): Profile[] {
  return own ? overlay(checkProfiles(own, "The profiles"), order) : deriveProfiles(order);
}

/** Every provider's profile, each number with its provenance. Your own profiles are laid over the built-in ones. */
export function providerProfiles({ profiles }: { profiles?: Profiles } = {}): Profile[] {
  return profilesIn(DATASETS, profiles);
}

export function findById<Item extends { id: string }>(what: string, items: readonly Item[], id: string): Item {
  const found = items.find((item) => item.id === id);
  if (found) return found;
  const names = items.map((item) => item.id);
  throw new InputError(unknownName(what, id, names));
}

/** The named providers, in the order given. No list, or `["all"]`, is everyone. */
export function pickProviders<Item extends { id: string }>(field: readonly Item[], ids?: readonly string[]): Item[] {
  if (!ids || (ids.length === 1 && ids[0] === "all")) return [...field];
  if (ids.length === 0) throw new InputError("Name at least one provider.");
  const picked = ids.map((id) => findById("provider", field, id));
  const twice = picked.find((item, i) => picked.indexOf(item) !== i);
  if (twice) throw new InputError(`Provider "${twice.id}" is named twice. Name each one once.`);
  return picked;
}

/** For a provider that no source covers: the field's medians, marked as assumed. */
export const unknownProfile = (id: string): Profile =>
  profileOf({ id, name: id, notes: [] }, figuresFrom(DATASETS)(id), PROFILES_DATE);
