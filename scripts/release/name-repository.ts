/** The registry accepts provenance only from the repository that a manifest names, so this names the one it runs in. */
import { publishedPackages, updateManifest } from "./manifests.ts";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
if (!server || !repository) {
  console.error("GITHUB_SERVER_URL and GITHUB_REPOSITORY are not set. Run this from the release workflow.");
  process.exit(2);
}
for (const { folder } of publishedPackages()) {
  updateManifest(folder, { repository: { type: "git", url: `git+${server}/${repository}.git`, directory: folder } });
}
