import { profileSources } from "@arena/engine";
import { Link } from "wouter";
import { Section } from "../../shell/page.tsx";
import { Source } from "../../ui/source.tsx";
import { Table } from "../../ui/table.tsx";

export function Sources() {
  return (
    <Section
      id="sources"
      title="Sources"
      note="The benchmark families follow ComputeSDK's published method, and the exec benchmark follows BoxRouter's. The simulator's figures, and the features and limits, were model-transcribed from the sources below and from the vendors' pages that each one links to."
    >
      <Table
        label="Sources that profiles cite"
        rows={profileSources}
        rowKey={({ url }) => url}
        columns={[
          {
            head: "Source",
            className: "wrapped",
            cell: ({ name, url, licence }) => (
              <>
                <Source href={url}>{name}</Source>
                <small>{licence}</small>
              </>
            ),
          },
          { head: "Used for", className: "wrapped", cell: ({ usedFor }) => usedFor },
        ]}
      />
      <p className="note">
        Further reading, not used for any figure: Northflank's AI sandbox pricing comparison (2026), and Ry Walker's “AI
        Agent Sandboxes Compared”.
      </p>
    </Section>
  );
}

export function Corrections() {
  return (
    <Section id="corrections" title="Corrections">
      <p>
        Is a figure wrong or out of date? Open <Link href="/providers">the provider's page</Link> and choose “Send a
        correction”. It drafts the message, and gives the command that measures the provider again. Each correction
        needs a public source and a date.
      </p>
    </Section>
  );
}
