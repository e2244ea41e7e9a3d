export { ServerError } from "./errors.ts";
export { type Server, type ServerOptions, startServer } from "./server.ts";
export { startWorker, type Worker, type WorkerOptions } from "./worker/worker.ts";
