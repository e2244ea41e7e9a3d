// Import this first in a test file that loads an SDK.
import { afterAll, expect } from "vitest";
import { guardConnections } from "./loopback.ts";

const { refused } = guardConnections();
afterAll(() => expect(refused, "connections to hosts other than loopback").toEqual([]));
