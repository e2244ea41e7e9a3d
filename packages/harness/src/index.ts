export * from "./config/schema.ts";
export * from "./ledger/ledger.ts";
export * from "./request.ts";
