import type { Observed } from "./conditions.ts";

/** One way in which the providers' sandboxes were not the same. */
export type EnvironmentDifference =
  /** `name` is `system`, `architecture` or a tool. `version` is null where the tool is missing. */
  | { kind: "software"; name: string; versions: { version: string | null; providers: string[] }[] }
  /** A provider that did not run the image that the others were given. */
  | { kind: "image"; provider: string; why: NonNullable<Observed["otherImage"]> };

/** What the untimed probe found to differ between providers. One that was never probed is passed over. */
export function environmentDifferences(
  providers: readonly { id: string; observed?: Observed }[],
): EnvironmentDifference[] {
  const images = providers.flatMap(({ id, observed }): EnvironmentDifference[] =>
    observed?.otherImage ? [{ kind: "image", provider: id, why: observed.otherImage }] : [],
  );
  const probed = providers.flatMap(({ id, observed }) =>
    observed?.software ? { id, software: new Map(Object.entries(observed.software)) } : [],
  );
  const names = new Set(probed.flatMap(({ software }) => [...software.keys()]));
  const software = [...names].flatMap((name): EnvironmentDifference[] => {
    const having = new Map<string | null, string[]>();
    for (const { id, software } of probed) {
      const version = software.get(name) ?? null;
      having.set(version, [...(having.get(version) ?? []), id]);
    }
    const versions = [...having].map(([version, providers]) => ({ version, providers }));
    return versions.length > 1 ? [{ kind: "software", name, versions }] : [];
  });
  return [...images, ...software];
}

const OTHER_IMAGE = {
  "cannot-take": "cannot take the image that was named, so it ran its own",
  "cannot-build": "cannot build the image for this work, so it ran its own",
  configured: "ran the image configured for it, not the Dockerfile",
};

/** The differences as one note. Undefined when there are none. */
export function describeDifferences(differences: readonly EnvironmentDifference[]): string | undefined {
  if (differences.length === 0) return undefined;
  const parts = differences.map((difference) => {
    if (difference.kind === "image") return `${difference.provider} ${OTHER_IMAGE[difference.why]}`;
    const each = difference.versions.map(
      ({ version, providers }) => `${version ?? "missing"} on ${providers.join(", ")}`,
    );
    return `${difference.name} is ${each.join(" and ")}`;
  });
  return `The environments differ, which can explain a failure or a gap in time: ${parts.join("; ")}.`;
}
