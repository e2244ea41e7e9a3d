import { Link } from "wouter";
import { useWorkloads } from "../../api/queries.ts";
import { Page } from "../../shell/page.tsx";
import { Tag } from "../../ui/figures.tsx";
import { Loaded } from "../../ui/states.tsx";

export default function WorkloadsPage() {
  return (
    <Page
      title="Workloads"
      lede="The fixed catalog that every race runs. Each has one exact command and one right answer."
    >
      <Loaded query={useWorkloads()} what="the workloads">
        {(workloads) => (
          <ul className="cards">
            {workloads.map(({ id, title, dimension, description, network, tools }) => (
              <li key={id} className="panel card">
                <p className="label">{dimension}</p>
                <h2>
                  <Link href={`/workloads/${encodeURIComponent(id)}`}>{title}</Link>
                </h2>
                <p className="muted">{description}</p>
                <p className="row">
                  {network && <Tag tone="caution">network</Tag>}
                  {tools.map((tool) => (
                    <code key={tool}>{tool}</code>
                  ))}
                </p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Page>
  );
}
