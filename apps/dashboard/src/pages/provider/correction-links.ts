export interface CorrectionDraft {
  title: string;
  body: string;
}

export function correctionDraft({ id, name }: { id: string; name: string }, page: string): CorrectionDraft {
  const asked = ["Figure:", "Should be:", "Source (a public address):", "Date and size measured:"];
  return { title: `Correction for ${name} (${id})`, body: [`Page: ${page}`, ...asked].join("\n") };
}

/** Spaces become %20, since a mail program keeps a plus sign. */
function queryOf(fields: Record<string, string>): string {
  return new URLSearchParams(fields).toString().replaceAll("+", "%20");
}

/** GitLab has a form of its own. GitHub, Gitea and Forgejo share the other. */
export function issueLink(repository: string, { title, body }: CorrectionDraft): string {
  const { origin, hostname, pathname } = new URL(repository);
  const project = origin + pathname.replace(/(\.git|\/issues)?\/*$/, "");
  return hostname.split(".").includes("gitlab")
    ? `${project}/-/issues/new?${queryOf({ "issue[title]": title, "issue[description]": body })}`
    : `${project}/issues/new?${queryOf({ title, body })}`;
}

/** Only a mail address can carry the draft. */
export function contactLink(contact: string, { title, body }: CorrectionDraft): string {
  if (!contact.startsWith("mailto:")) return contact;
  return `${contact.split("?")[0]}?${queryOf({ subject: title, body: body.replaceAll("\n", "\r\n") })}`;
}
