import type { AdapterBase } from "./adapter.ts";

export interface BrowserAdapter extends AdapterBase {
  readonly kind: "browser";
}
