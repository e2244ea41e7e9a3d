import { type LeftOut, parseRequire, type RequiredFeature } from "@arena/engine";
import { describeLeftOut, REQUIRABLE } from "@arena/engine/internal";
import { Link } from "wouter";
import "./features.css";

const FEATURES = Object.keys(REQUIRABLE) as RequiredFeature[];

/** The features that an address's `require` names, and the names in it that are no feature. */
export function readRequire(text: string | null): { features: RequiredFeature[]; ignored: string[] } {
  const ignored: string[] = [];
  const features = (text ?? "").split(",").flatMap((name) => {
    try {
      return parseRequire(name);
    } catch {
      ignored.push(name.slice(0, 40));
      return [];
    }
  });
  return { features: [...new Set(features)], ignored };
}

/** Checkboxes over an address's `require`. `onChange` gets the new text, or `undefined` when nothing is required. */
export function RequireField({ value, onChange }: { value: string | null; onChange(text: string | undefined): void }) {
  const { features, ignored } = readRequire(value);
  const toggle = (toggled: RequiredFeature) =>
    onChange(FEATURES.filter((feature) => features.includes(feature) !== (feature === toggled)).join(",") || undefined);
  return (
    <fieldset className="choices require">
      <legend className="label">Must have</legend>
      <div>
        {FEATURES.map((feature) => (
          <label key={feature} className="choice">
            <input type="checkbox" checked={features.includes(feature)} onChange={() => toggle(feature)} />
            {REQUIRABLE[feature].label}
          </label>
        ))}
      </div>
      {ignored.length > 0 && (
        <small className="bad">
          This link also asks for “{ignored.join(", ")}”, which is no feature that Arena knows.
        </small>
      )}
    </fieldset>
  );
}

export function LeftOutList({ leftOut }: { leftOut: readonly LeftOut[] }) {
  return describeLeftOut(leftOut).map(({ heading, members }) => (
    <div key={heading} className="left-out">
      <p className="label">{heading}</p>
      <ul>
        {members.map(({ provider, name, reason }) => (
          <li key={provider}>
            <Link href={`/providers/${encodeURIComponent(provider)}`}>{name}</Link>: {reason}
          </li>
        ))}
      </ul>
    </div>
  ));
}
