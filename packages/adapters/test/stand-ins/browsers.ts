// Each vendor's session API, with the routes and fields of its SDK.
import type { HttpProtocol, Machine } from "./base/index.ts";
import { Fleet, type FleetOptions } from "./browser-fleet.ts";

export const KEY = "fake-browser-key-0123";

function access(prefix: string, header: string, value = KEY): Omit<HttpProtocol, "routes"> {
  return {
    authorized: ({ headers }) => headers[header] === value,
    errorBody: ({ message }) => ({ message }),
    env: (url) => ({ [`${prefix}_API_KEY`]: KEY, [`${prefix}_BASE_URL`]: url }),
  };
}

export function startBrowserbase(options: FleetOptions = {}) {
  const fleet = new Fleet(options);
  const show = (machine: Machine) => ({
    id: machine.id,
    status: machine.alive ? "RUNNING" : "COMPLETED",
    region: machine.details.sent.region ?? "us-west-2",
    userMetadata: machine.labels,
    connectUrl: fleet.cdpUrl(machine),
  });
  return fleet.serve({
    ...access("BROWSERBASE", "x-bb-api-key"),
    routes: {
      "POST /v1/sessions": async ({ body }) => ({
        status: 201,
        json: show(await fleet.create(body, { labels: body.userMetadata })),
      }),
      "GET /v1/sessions": async ({ query }) => {
        const [, name, value] = /^user_metadata\['(\w+)'\]:'(.*)'$/.exec(query.get("q") ?? "") ?? [];
        return { json: (await fleet.cloud.list(name ? { [name]: value } : {})).map(show) };
      },
      "GET /v1/sessions/:id": async ({ params }) => ({ json: show(await fleet.get(params.id)) }),
      "POST /v1/sessions/:id": async ({ params, body }) =>
        body.status === "REQUEST_RELEASE"
          ? { json: show(await fleet.release(params.id, 409)) }
          : { status: 422, json: {} },
    },
  });
}

export function startSteel(options: FleetOptions = {}) {
  const fleet = new Fleet(options);
  const show = (machine: Machine) => ({
    id: machine.id,
    status: machine.alive ? "live" : "released",
    region: machine.details.sent.region ?? "lax",
    websocketUrl: fleet.cdpUrl(machine, ""),
  });
  const UUID = /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/;
  const routes: HttpProtocol["routes"] = {
    "POST /v1/sessions": async ({ body }) =>
      UUID.test(body.sessionId)
        ? { json: show(await fleet.create(body, { id: body.sessionId })) }
        : { status: 400, json: {} },
    "GET /v1/sessions": async () => ({ json: { sessions: (await fleet.cloud.list()).map(show) } }),
    "GET /v1/sessions/:id": async ({ params }) => ({ json: show(await fleet.get(params.id)) }),
    "POST /v1/sessions/:id/release": async ({ params }) =>
      (await fleet.release(params.id, 400)) && { json: { success: true } },
  };
  return fleet.serve({ ...access("STEEL", "steel-api-key"), routes }, KEY);
}

export function startKernel(options: FleetOptions = {}) {
  const fleet = new Fleet(options);
  const show = (machine: Machine) => ({
    session_id: machine.id,
    tags: machine.labels,
    cdp_ws_url: fleet.cdpUrl(machine),
  });
  return fleet.serve({
    ...access("KERNEL", "authorization", `Bearer ${KEY}`),
    routes: {
      "POST /browsers": async ({ body }) => ({ json: show(await fleet.create(body, { labels: body.tags })) }),
      // It ignores the filter by tags, as a provider might, and gives one session a page.
      "GET /browsers": async ({ query }) => {
        const [all, offset] = [await fleet.cloud.list(), Number(query.get("offset"))];
        const more = offset + 1 < all.length;
        const headers = { "x-has-more": String(more), "x-next-offset": String(more ? offset + 1 : 0) };
        return { headers, json: all.slice(offset, offset + 1).map(show) };
      },
      "GET /browsers/:id": async ({ params }) => ({ json: show(await fleet.cloud.get(params.id)) }),
      "DELETE /browsers/:id": async ({ params }) => (await fleet.release(params.id, 404)) && { status: 204 },
    },
  });
}

export function startHyperbrowser(options: FleetOptions = {}) {
  const fleet = new Fleet(options);
  const show = (machine: Machine) => ({
    id: machine.id,
    status: machine.alive ? "active" : "closed",
    createdAt: machine.createdAt,
    wsEndpoint: fleet.cdpUrl(machine),
  });
  return fleet.serve({
    ...access("HYPERBROWSER", "x-api-key"),
    routes: {
      "POST /api/session": async ({ body }) => ({ json: show(await fleet.create(body)) }),
      "GET /api/sessions": async ({ query }) => {
        const [all, page] = [await fleet.cloud.list(), Number(query.get("page") ?? 1)];
        return { json: { sessions: all.slice(page - 1, page).map(show), totalCount: all.length, page, perPage: 1 } };
      },
      "GET /api/session/:id": async ({ params }) => ({ json: show(await fleet.get(params.id)) }),
      "PUT /api/session/:id/stop": async ({ params }) =>
        (await fleet.release(params.id, 400)) && { json: { success: true } },
    },
  });
}

export const browserStandIns = {
  browserbase: startBrowserbase,
  steel: startSteel,
  kernel: startKernel,
  hyperbrowser: startHyperbrowser,
};
