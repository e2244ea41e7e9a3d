import { type Profiles, readProfiles } from "@arena/engine";
import { readText } from "../files/paths.ts";

export interface ProfileFlags {
  profiles?: string;
  json?: boolean;
}

export async function loadProfiles(path: string | undefined): Promise<Profiles | undefined> {
  if (path === undefined) return undefined;
  return readProfiles(readText(path), { name: path });
}
