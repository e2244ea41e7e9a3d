import type { FeatureSheet } from "../features/sheet.ts";
import { archil } from "./archil.ts";
import { beam } from "./beam.ts";
import { blaxel } from "./blaxel.ts";
import { cloudflare } from "./cloudflare.ts";
import { codesandbox } from "./codesandbox.ts";
import { daytona } from "./daytona.ts";
import { declaw } from "./declaw.ts";
import { dedalus } from "./dedalus.ts";
import { e2b } from "./e2b.ts";
import { hopx } from "./hopx.ts";
import { modal } from "./modal.ts";
import { namespace } from "./namespace.ts";
import { northflank } from "./northflank.ts";
import { runloop } from "./runloop.ts";
import { sprites } from "./sprites.ts";
import { tensorlake } from "./tensorlake.ts";
import { upstash } from "./upstash.ts";
import { vercel } from "./vercel.ts";

export const featureSheets: Record<string, FeatureSheet> = {
  e2b,
  daytona,
  modal,
  vercel,
  cloudflare,
  blaxel,
  runloop,
  codesandbox,
  northflank,
  beam,
  tensorlake,
  declaw,
  dedalus,
  sprites,
  namespace,
  hopx,
  upstash,
  archil,
};
