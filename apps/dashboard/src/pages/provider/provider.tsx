import type { Profile } from "@arena/engine";
import { Link } from "wouter";
import { isRefusal } from "../../api/client.ts";
import { useMeasuredProviders, useMeasurements, useProviders } from "../../api/queries.ts";
import { FeaturesTable } from "../../features/features-table.tsx";
import { MeasuredStartUps } from "../../report/start-ups.tsx";
import { Page, Section } from "../../shell/page.tsx";
import { Source } from "../../ui/source.tsx";
import { Loaded } from "../../ui/states.tsx";
import { NotFound } from "../not-found.tsx";
import { Correction } from "./correction.tsx";
import { findProvider } from "./find.ts";
import { FeatureFit } from "./fit.tsx";
import { Measured } from "./measured.tsx";
import { SimulatedProfile } from "./simulated-profile.tsx";

function About({ profile: { isolation, isolationSource, variant, homepage } }: { profile: Profile }) {
  return (
    <>
      {isolation && (
        <>
          <Source href={isolationSource}>{isolation}</Source>.{" "}
        </>
      )}
      {variant && `Its profile describes the ${variant} variant. `}
      <Source href={homepage} />
    </>
  );
}

function Provider({ asked, profiles }: { asked: string; profiles: Profile[] }) {
  const listed = findProvider([...profiles, ...(useMeasuredProviders().data ?? [])], asked);
  const measurements = useMeasurements(listed?.id ?? asked);
  // A source may know a provider by another name, which the answer puts right.
  const id = measurements.data?.provider ?? listed?.id ?? asked;
  const profile = profiles.find((candidate) => candidate.id === id);
  const sources = measurements.data?.sources ?? [];
  if (!profile && (measurements.data?.sources.length === 0 || isRefusal(measurements.error))) {
    return <NotFound what="provider" href="/providers" back="All providers" />;
  }
  const name = profile?.name ?? measurements.data?.name ?? "Provider";
  return (
    <Page
      title={name}
      lede={profile ? <About profile={profile} /> : "Known here from measurements alone: it has no simulated profile."}
      actions={
        <p className="row">
          {profile && (
            <Link className="button" href={`/compare?${new URLSearchParams({ providers: id })}`}>
              Compare with others
            </Link>
          )}
          <a className="button" href="#correction">
            Send a correction
          </a>
        </p>
      }
    >
      {profile && <MeasuredStartUps providers={[profile]} />}
      <Loaded query={measurements} what="its measurements">
        {() => <Measured name={name} sources={sources} />}
      </Loaded>
      {profile && (
        <Section id="features" title="Features and limits">
          <FeatureFit profile={profile} profiles={profiles} />
          <FeaturesTable providers={[profile]} />
        </Section>
      )}
      {profile && <SimulatedProfile profile={profile} />}
      {(profile || measurements.data) && (
        <Correction subject={{ id, name, profiled: profile !== undefined, sources }} />
      )}
    </Page>
  );
}

export default function ProviderPage({ id }: { id: string }) {
  const profiles = useProviders();
  if (profiles.data) return <Provider asked={id} profiles={profiles.data} />;
  return (
    <Page title="Provider">
      <Loaded query={profiles} what="this provider">
        {() => null}
      </Loaded>
    </Page>
  );
}
