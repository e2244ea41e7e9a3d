// A service that takes a moment to start, as a database does.
import { createServer } from "node:http";

const server = createServer((_, response) => response.end("ok"));
setTimeout(() => server.listen(4817, "127.0.0.1"), 500);
