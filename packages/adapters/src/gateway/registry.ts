import type { GatewayAdapter } from "../contracts/gateway.ts";
import type { Registration } from "../contracts/registration.ts";

export const gatewayAdapters: Registration<GatewayAdapter>[] = [];
