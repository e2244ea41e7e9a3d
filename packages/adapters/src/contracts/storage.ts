import type { AdapterBase } from "./adapter.ts";

export interface StorageAdapter extends AdapterBase {
  readonly kind: "storage";
}
