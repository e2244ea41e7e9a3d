export type {
  Ability,
  AbilityName,
  FileContent,
  SandboxAbilities,
  SandboxFiles,
  SandboxSnapshot,
  SnapshotRequest,
} from "./contracts/abilities.ts";
export type { AccountLimits, ImageNeed, ImagePlan, NewAccount, Size } from "./contracts/account.ts";
export type {
  AdapterBase,
  AdapterInfo,
  AdapterOptions,
  Call,
  Claim,
  Env,
  Problem,
  ResourceOwner,
} from "./contracts/adapter.ts";
export type { BrowserAdapter, BrowserSession, BrowserSpec } from "./contracts/browser.ts";
export type { BuildStep, Dockerfile, DockerfileFeature, ImageBuilder } from "./contracts/dockerfile.ts";
export type {
  GatewayAdapter,
  GatewayConnection,
  GatewayReply,
  GatewayRequest,
  SocketTimes,
} from "./contracts/gateway.ts";
export type { Registration } from "./contracts/registration.ts";
export {
  abilityOf,
  type ExecOptions,
  type ExecResult,
  type PrepareRequest,
  type Sandbox,
  type SandboxAdapter,
  type SandboxFacts,
  type SandboxSpec,
} from "./contracts/sandbox.ts";
export type {
  Bucket,
  Forks,
  Payload,
  ReadCall,
  Snapshot,
  StorageAdapter,
  StorageRequest,
} from "./contracts/storage.ts";
export { AdapterError, type AdapterErrorOptions, classOfStatus, type FailureClass, SetupError } from "./errors.ts";
export { type Adapter, type AdapterKind, registry } from "./registry.ts";
