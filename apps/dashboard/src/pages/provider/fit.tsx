import { filterByFit, type Profile } from "@arena/engine";
import { Link } from "wouter";
import { RequireField, readRequire } from "../../features/require.tsx";
import { useUrlState } from "../../shell/url-state.ts";

/** The feature filter on one provider's page: whether it has all that is required, and who else does. */
export function FeatureFit({ profile, profiles }: { profile: Profile; profiles: Profile[] }) {
  const [params, change] = useUrlState();
  const required = readRequire(params.get("require"));
  const { kept, leftOut } = filterByFit(
    profiles.map(({ id, name }) => ({ provider: id, name })),
    required,
  );
  const lack = leftOut.find(({ provider }) => provider === profile.id);
  const others = kept.filter(({ provider }) => provider !== profile.id);
  const compared = new URLSearchParams({
    providers: kept.map(({ provider }) => provider).join(","),
    require: required.features.join(","),
  });
  return (
    <>
      <RequireField value={params.get("require")} onChange={(require) => change({ require })} />
      {required.features.length > 0 && (
        <p className="notice" role="status">
          <strong>{lack ? `${profile.name}: ${lack.reason}.` : `${profile.name} has all of that.`}</strong>{" "}
          {others.length > 0 ? (
            <>
              Others known to have it all: {others.map(({ name }) => name).join(", ")}.{" "}
              <Link href={`/compare?${compared}`}>Compare them</Link>.
            </>
          ) : (
            "No other provider is known to have it all."
          )}
        </p>
      )}
    </>
  );
}
