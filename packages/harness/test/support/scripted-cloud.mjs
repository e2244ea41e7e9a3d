/** A plug-in adapter with no network, whose faults a test scripts. `scriptedClouds` holds each provider's state, by name. */

export default function create({ name }) {
  const cloud = globalThis.scriptedClouds.get(name);
  const call = async (operation, subject) => {
    cloud.calls.push(operation);
    if (cloud.down) throw cloud.down;
    await cloud.on[operation]?.(subject);
  };
  return {
    kind: "sandbox",
    info: { id: name, name, mode: "live", notes: [], secretVariables: [] },
    check: async () => [],
    unsupported: () => [],
    load: () => call("load"),
    list: () => call("list").then(() => []),
    find: ({ key }) => call("find").then(() => (cloud.alive.has(key) ? [key] : [])),
    exists: (id) => call("exists").then(() => cloud.alive.has(id)),
    destroy: (id) => call("destroy").then(() => void cloud.alive.delete(id)),
    ...cloud.adapter,
    async create(_, { key }) {
      await call("create");
      cloud.alive.add(key);
      cloud.mostAlive = Math.max(cloud.mostAlive, cloud.alive.size);
      return {
        id: key,
        describe: async () => ({}),
        async exec(script) {
          await call("exec", script);
          return { exitCode: 0, stdout: cloud.answer(script), stderr: "", truncated: false };
        },
        ...cloud.sandbox,
      };
    },
  };
}
