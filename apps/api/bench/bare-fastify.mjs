/** The baseline: one Fastify route with no plugins, which sends the bytes that it once fetched from a URL. */
import Fastify from "fastify";

const body = Buffer.from(await (await fetch(process.argv[2])).arrayBuffer());
const app = Fastify().get("/api/leaderboard", (_, reply) => reply.type("application/json; charset=utf-8").send(body));
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
