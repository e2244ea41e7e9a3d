import { expect, test } from "vitest";
import { lostRoutes, OPENAPI, read } from "./reports.ts";

function lostBy(change) {
  const document = JSON.parse(read(OPENAPI));
  const { post } = document.paths["/api/matches/{id}/vote"];
  const [sent, answer] = [post.requestBody, post.responses[200]].map(
    ({ content }) => content["application/json"].schema,
  );
  change({ paths: document.paths, post, sent, answer });
  return lostRoutes(document);
}

test.each([
  ["a route is removed", ({ paths }) => delete paths["/healthz"]],
  ["a field leaves an answer", ({ answer }) => delete answer.properties.replayToken],
  ["a field of an answer becomes optional", ({ answer }) => answer.required.pop()],
  ["a field changes its type", ({ answer }) => Object.assign(answer.properties.counted, { type: "string" })],
  ["a value is no longer accepted", ({ sent }) => sent.properties.choice.enum.pop()],
  ["a request needs a new field", ({ sent }) => sent.required.push("reason")],
  ["a request needs a new parameter", ({ post }) => post.parameters.push({ name: "key", in: "query", required: true })],
])("a promise is broken when %s", (_, change) => expect(lostBy(change)).not.toEqual([]));

test("new routes, fields and values pass", () => {
  const add = ({ paths, post, sent, answer }) => {
    paths["/api/more"] = { post };
    sent.properties.reason = { type: "string" };
    sent.properties.choice.enum.push("neither");
    answer.properties.streak = { type: "number" };
    answer.required.push("streak");
  };
  expect(lostBy(add)).toEqual([]);
});
