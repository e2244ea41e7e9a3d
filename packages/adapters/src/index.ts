export * from "./contracts/adapter.ts";
export * from "./contracts/browser.ts";
export * from "./contracts/gateway.ts";
export * from "./contracts/registration.ts";
export * from "./contracts/sandbox.ts";
export * from "./contracts/storage.ts";
export * from "./errors.ts";
export * from "./registry.ts";
