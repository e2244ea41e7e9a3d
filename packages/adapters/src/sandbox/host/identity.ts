import type { Claim } from "../../contracts/adapter.ts";
import { AdapterError } from "../../errors.ts";

const ID = /^arena-([a-z0-9]{1,64})-([0-9a-f]{32})$/;

/** A sandbox on this machine is named for its claim, so the claim alone finds it. */
export function idOf({ installation, key }: Claim): string {
  const id = `arena-${installation}-${key}`;
  if (ID.test(id)) return id;
  throw new AdapterError(
    "own-fault",
    "A claim needs an installation of up to 64 lower-case letters and digits, and a key of 32 hex digits.",
    { nothingCreated: true },
  );
}

/** Undefined for any name that Arena did not make, which must never reach a path or a command. */
export function claimOf(id: string): Claim | undefined {
  const [, installation, key] = ID.exec(id) ?? [];
  return installation && key ? { installation, key } : undefined;
}

export function ownedBy(installation: string, ids: string[]): { id: string; key: string }[] {
  return ids.flatMap((id) => {
    const claim = claimOf(id);
    return claim?.installation === installation ? [{ id, key: claim.key }] : [];
  });
}
