/**
 * What a Dockerfile may use that some providers cannot build. `unpack` is an `ADD` of a local archive, and `latest` a base
 * image with that tag or none. `extended` is what needs a real Docker builder, such as a here-document or `RUN --mount`.
 */
export type DockerfileFeature = "stages" | "copy" | "unpack" | "latest" | "extended";

/** One instruction, for a provider that takes steps in place of a file. Variables are left for it to expand. */
export type BuildStep =
  | { kind: "run"; command: string }
  | { kind: "copy"; sources: string[]; target: string; owner?: string; mode?: number }
  /** `lasts` is false for an `ARG`. */
  | { kind: "variable"; name: string; value: string; lasts: boolean }
  | { kind: "workdir" | "user"; value: string };

/** A Dockerfile that has been checked. It has no `CMD` or `ENTRYPOINT`, since a sandbox runs only what it is sent. */
export interface Dockerfile {
  text: string;
  /** Of the text and of every file that it copies. */
  hash: string;
  /** The instructions after the last `FROM`, each on one line. */
  lines: string[];
  steps: BuildStep[];
  /** The files that it copies, with `text` beside them as `Dockerfile`: in a folder, and as a gzipped tar file. */
  context: { folder: string; archive: string; hasFiles: boolean };
}

/** Says that an adapter's `prepare` builds a request's `dockerfile`. */
export interface ImageBuilder {
  lacks: readonly DockerfileFeature[];
  /** A sentence that says what a build leaves in the account, and how to remove it. */
  keeps: string;
  /** An image that the adapter's own options name. The default recipe does not replace it. */
  ownImage?: string;
}
