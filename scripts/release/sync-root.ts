/** Gives the root package, which is what an install from git gets, the version and dependencies of the packages. */
import { externalDependencies, publishedPackages, readManifest, updateManifest } from "./manifests.ts";

updateManifest(".", {
  version: readManifest("apps/cli").version,
  dependencies: externalDependencies(publishedPackages().map(({ manifest }) => manifest)),
});
