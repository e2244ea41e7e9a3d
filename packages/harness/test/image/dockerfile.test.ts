import { environmentDifferences } from "@arena/results/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSoftware } from "../../src/families/guest.ts";
import { parseDockerfile } from "../../src/own-work/image/dockerfile.ts";
import { checkImageName } from "../../src/own-work/image/recipe.ts";
import { isLatest, withRegistry } from "../../src/providers/recipe.ts";

const parse = (...lines) => parseDockerfile(lines.join("\n"), "Dockerfile");

test("gives each instruction as a step, and leaves out what starts a program", async () => {
  const parsed = await parse(
    "ARG NODE=22",
    `from node:\${NODE}-bookworm`,
    "ARG NODE",
    'ENV GREETING="two words" PATH=/opt/$NODE/bin:$PATH',
    "WORKDIR /app",
    'ADD --chown=node ["a file", "./"]',
    "RUN apt-get update \\",
    "  # a comment",
    "  && make",
    `RUN ["echo", "it's"]`,
    "USER node",
    'CMD ["npm", \\',
    '  "start"]',
  );
  expect(parsed.baseImage).toBe("node:22-bookworm");
  expect(parsed.steps).toEqual([
    { kind: "variable", name: "NODE", value: "22", lasts: false },
    { kind: "variable", name: "GREETING", value: "two words", lasts: true },
    { kind: "variable", name: "PATH", value: "/opt/22/bin:$PATH", lasts: true },
    { kind: "workdir", value: "/app" },
    { kind: "copy", sources: ["a file"], target: "./", owner: "node" },
    { kind: "run", command: expect.stringMatching(/^apt-get update +&& make$/) },
    { kind: "run", command: `'echo' 'it'\\''s'` },
    { kind: "user", value: "node" },
  ]);
  expect(parsed.text).toMatch(
    /^ARG NODE=22\nFROM node:22-bookworm\n.*COPY --chown=node \["a file","\.\/"\].*USER node\n$/s,
  );
});

test.each([
  [["FROM a:1 AS build", "FROM build"], ["stages"], []],
  [["FROM a"], ["latest"], []],
  [["FROM localhost:5000/a"], ["latest"], []],
  [["FROM a:1", "COPY --from=b:1 /x /x"], ["extended"], []],
  [["FROM a:1", "RUN <<EOF", "FROM here", "COPY x y", "EOF"], ["extended"], []],
  [["FROM a:1", "COPY <<EOF /x", "text", "EOF"], ["extended"], []],
  [["FROM a:1", "RUN --mount=type=bind,source=lock,target=/l true"], ["extended"], ["lock"]],
  [["FROM a:1", "ADD https://example.invalid/x /x"], ["extended"], []],
  [["FROM a:1", "ADD x.tar.gz /"], ["unpack", "copy"], ["x.tar.gz"]],
  [["FROM a:1", "ARG APP=api", "COPY /$APP/*.json b ./"], ["copy"], ["api/*.json", "b"]],
])("%j uses %j, and reads %j", async (lines, features, patterns) => {
  const { uses, sources } = await parse(...lines);
  expect([uses.map(({ feature }) => feature), sources.map(({ pattern }) => pattern)]).toEqual([features, patterns]);
});

test.each([
  [["# nothing"], /has no FROM/],
  [["RUN true"], /line 1: only ARG/],
  [["ARG BASE", "FROM $BASE"], /line 2: .*ARG that has no default/],
  [["FROM a:1", "", "INSTALL x"], /line 3: INSTALL is not an instruction/],
  [["FROM a:1", "COPY x"], /line 2: COPY needs a source and a target/],
])("%j is refused with its line", (lines, message) => expect(parse(...lines)).rejects.toThrow(message));

test("any text is read or refused, and what is read reads the same again", async () => {
  const word = fc.constantFrom("a:1", "x", '"', '["a"]', '["a","\\q"]', "\\", "$A", "A=b", "<<E", "E", "--from=a", "#");
  const keyword = fc.constantFrom("FROM", "RUN", "COPY", "ADD", "ENV", "ARG", "CMD", "USER", "");
  const line = fc.tuple(keyword, fc.array(word, { maxLength: 3 })).map((parts) => parts.flat().join(" "));
  await fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 4 }), async (lines) => {
      const parsed = await parse("FROM a:1", ...lines).catch((error) => void expect(error.code).toBe("ARENA_SETUP"));
      if (parsed) expect(await parseDockerfile(["FROM a:1", ...lines].join("\r\n"), "")).toEqual(parsed);
    }),
    { seed: 25, numRuns: 500 },
  );
});

test.each(["./Dockerfile", "Dockerfile", "docker/Dockerfile.ci", "api.dockerfile", "/images/x", "Containerfile"])(
  "--image %s names the right flag",
  (image) => expect(() => checkImageName(image)).toThrow("give --dockerfile"),
);

test.each([
  ["node:22", "docker.io/library/node:22", false],
  ["team/tools", "docker.io/team/tools", true],
  ["ghcr.io/team/tools:latest", "ghcr.io/team/tools:latest", true],
  ["ghcr.io/team/tools@sha256:00", "ghcr.io/team/tools@sha256:00", false],
])("%s is %s", (image, full, latest) => {
  checkImageName(image);
  expect([withRegistry(image), isLatest(image)]).toEqual([full, latest]);
});

test("guests differ by a version or a missing tool, and one that was not probed says nothing", () => {
  const probed = (id, ...lines) => ({
    id,
    observed: { software: readSoftware(lines.map((line) => `software-${line}`).join("\n")) },
  });
  const providers = [
    probed("a", "system debian 12", "node v22.1.0", "make GNU Make 4.3"),
    probed("b", "system debian 12", "node v24.0.1"),
    { id: "c" },
  ];
  expect(environmentDifferences(providers)).toMatchObject([
    {
      name: "node",
      versions: [
        { version: "22.1.0", providers: ["a"] },
        { version: "24.0.1", providers: ["b"] },
      ],
    },
    { name: "make", versions: [{ version: "4.3" }, { version: null, providers: ["b"] }] },
  ]);
});
