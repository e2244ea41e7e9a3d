import type { ProvenanceKind } from "@arena/engine";
import { Tag } from "../ui/figures.tsx";

export function KindTag({ kind }: { kind: ProvenanceKind }) {
  return <Tag tone={kind === "measured" ? "good" : kind === "assumed" ? "caution" : undefined}>{kind}</Tag>;
}
