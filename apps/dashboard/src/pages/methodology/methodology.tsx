import { Page } from "../../shell/page.tsx";
import { Agreement } from "./agreement.tsx";
import { Composite, Families, Modes, Race, ShortAnswer, Statistics, Votes } from "./method.tsx";
import { Simulator, Validation } from "./simulator.tsx";
import { Corrections, Sources } from "./sources.tsx";
import "./methodology.css";

const CHAPTERS = [
  { id: "shortlist", title: "The short answer", Chapter: ShortAnswer },
  { id: "modes", title: "Modes", Chapter: Modes },
  { id: "race", title: "The race", Chapter: Race },
  { id: "composite", title: "The composite", Chapter: Composite },
  { id: "votes", title: "Votes", Chapter: Votes },
  { id: "simulator", title: "The simulator", Chapter: Simulator },
  { id: "agreement", title: "Against measurements", Chapter: Agreement },
  { id: "validation", title: "Calibration", Chapter: Validation },
  { id: "statistics", title: "Statistics", Chapter: Statistics },
  { id: "families", title: "Benchmark scores", Chapter: Families },
  { id: "sources", title: "Sources", Chapter: Sources },
  { id: "corrections", title: "Corrections", Chapter: Corrections },
];

export default function MethodologyPage() {
  return (
    <Page title="Methodology" lede="How every figure is made. Weights and constants come from the code that scores.">
      <div className="manual">
        <nav aria-label="On this page">
          {CHAPTERS.map(({ id, title }) => (
            <a key={id} href={`#${id}`}>
              {title}
            </a>
          ))}
        </nav>
        <div>
          {CHAPTERS.map(({ id, Chapter }) => (
            <Chapter key={id} />
          ))}
        </div>
      </div>
    </Page>
  );
}
