import type { AdapterBase } from "./adapter.ts";

export interface GatewayAdapter extends AdapterBase {
  readonly kind: "gateway";
}
