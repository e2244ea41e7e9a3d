import { createParser } from "eventsource-parser";

export function parseEvents(text) {
  const events = [];
  createParser({ onEvent: ({ id, data }) => events.push({ id, ...JSON.parse(data) }) }).feed(text);
  return events;
}

/** A client that keeps its cookie, and everything that it has been sent. */
export function visitor(url, standing = {}) {
  const self = {
    cookie: undefined,
    received: [],
    /** A path goes to this visitor's server, and a whole URL to another. */
    async send(method, path, body, headers = {}) {
      const response = await fetch(new URL(path, url), {
        method,
        headers: {
          ...(self.cookie && { cookie: self.cookie }),
          ...(body !== undefined && { "content-type": "application/json" }),
          ...standing,
          ...headers,
        },
        body: typeof body === "object" ? JSON.stringify(body) : body,
      });
      self.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? self.cookie;
      const text = await response.text();
      const json = /json/.test(response.headers.get("content-type")) && text ? JSON.parse(text) : undefined;
      const answer = { status: response.status, headers: Object.fromEntries(response.headers), text, body: json };
      self.received.push(answer);
      return answer;
    },
    get: (path, headers) => self.send("GET", path, undefined, headers),
    post: (path, body, headers) => self.send("POST", path, body, headers),
    async match(request = { workload: "cold-start" }) {
      const { status, body, text } = await self.post("/api/matches", request);
      if (status !== 201) throw new Error(`No match: ${text}`);
      return body;
    },
    events: async (id, headers) => parseEvents((await self.get(`/api/matches/${id}/events`, headers)).text),
    vote: (id, choice = "a") => self.post(`/api/matches/${id}/vote`, { choice }),
  };
  return self;
}
