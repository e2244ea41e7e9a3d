import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { Env } from "../../contracts/adapter.ts";
import { type Bind, guestNetwork, type Variables } from "./environment.ts";
import { type NetworkKind, PRIVATE_DNS } from "./network.ts";

/** The file system and variables of a guest that borrows this machine's programs. */
export interface GuestLayout {
  readOnly: Bind[];
  links: { path: string; to: string }[];
  /** Folders inside a read-only bind that are covered with an empty one. */
  hidden: string[];
  writable: Bind[];
  variables: Variables;
}

export const WORK_FOLDER = "/work";
const HOME = "/home/arena";
const RESOLVER = "/etc/resolv.conf";
const NODE = "/opt/node";
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32"];
/** Never the whole of /etc, which holds passwords and private keys. numpy and awk need `alternatives`. */
const ETC = [
  ...["alternatives", "ld.so.cache", "ld.so.conf", "ld.so.conf.d", "localtime", "os-release", "nsswitch.conf", "hosts"],
  ...["ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "ca-certificates", "crypto-policies"],
  ...["pki/ca-trust", "pki/tls/certs", "pki/tls/cert.pem"],
];

/** Looks at the host once, and gives a function that lays out each guest. */
export function guestPlanner(env: Env): (folder: string, network: NetworkKind) => GuestLayout {
  const system = SYSTEM.filter((path) => existsSync(path));
  const folders = system.filter((path) => !lstatSync(path).isSymbolicLink());
  const node = ownNode();
  const readOnly = [...sameName([...folders, ...ETC.map((name) => `/etc/${name}`)]), ...node.readOnly];
  const links = system.filter((path) => !folders.includes(path)).map((path) => ({ path, to: readlinkSync(path) }));
  const homes = [env.HOME ?? "", homedir()].filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const hidden = [...new Set(homes)].filter((home) => folders.some((folder) => home.startsWith(`${folder}/`)));
  const online = guestNetwork(env);
  const variables = {
    PATH: `${NODE}/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin`,
    HOME,
    TMPDIR: "/tmp",
    LANG: "C.UTF-8",
    // The guest is root in name only, and cannot give files away.
    TAR_OPTIONS: "--no-same-owner",
    npm_config_update_notifier: "false",
  };

  return (folder, network) => {
    writeFileSync(join(folder, "passwd"), `root:x:0:0::${HOME}:/bin/bash\n`);
    writeFileSync(join(folder, "group"), "root:x:0:\n");
    const own = (source: string, target: string) => ({ source: join(folder, source), target });
    if (network === "private") writeFileSync(join(folder, "resolv.conf"), privateResolver());
    const resolver = network === "private" ? [own("resolv.conf", RESOLVER)] : sameName([RESOLVER]);
    return {
      readOnly: [
        ...readOnly,
        own("passwd", "/etc/passwd"),
        own("group", "/etc/group"),
        ...(network === "none" ? [] : [...resolver, ...online.binds]),
      ],
      links: [...links, ...node.links],
      hidden,
      writable: [own("work", WORK_FOLDER), own("home", HOME), own("tmp", "/tmp")],
      variables: { ...(network !== "none" && online.variables), ...variables },
    };
  };
}

/** The host's search domains and options, with the network helper as the only server. */
function privateResolver(): string {
  const own = existsSync(RESOLVER) ? readFileSync(RESOLVER, "utf8") : "";
  return `nameserver ${PRIVATE_DNS}\n${own.replace(/^nameserver\b.*\n?/gm, "")}`;
}

function sameName(paths: string[]): Bind[] {
  return paths.filter((path) => existsSync(path)).map((path) => ({ source: realpathSync(path), target: path }));
}

/**
 * A Node.js from nvm or the like lives under the home folder, and its prefix may be the home folder itself.
 * So only the program, its own libraries and npm are shown, at another path.
 */
function ownNode(): Pick<GuestLayout, "readOnly" | "links"> {
  const program = realpathSync(process.execPath);
  const prefix = dirname(dirname(program));
  if (prefix === "/usr" || prefix === "/usr/local") return { readOnly: [], links: [] };
  const loaded = readFileSync("/proc/self/maps", "utf8");
  const lib = join(prefix, "lib");
  const libraries = (existsSync(lib) ? readdirSync(lib) : []).filter(
    (name) => name.includes(".so") && existsSync(join(lib, name)) && loaded.includes(realpathSync(join(lib, name))),
  );
  const hasNpm = existsSync(join(lib, "node_modules/npm"));
  return {
    readOnly: [
      { source: program, target: `${NODE}/bin/node` },
      ...[...libraries, ...(hasNpm ? ["node_modules/npm"] : [])].map((name) => ({
        source: realpathSync(join(lib, name)),
        target: `${NODE}/lib/${name}`,
      })),
    ],
    links: (hasNpm ? ["npm", "npx"] : []).map((name) => ({
      path: `${NODE}/bin/${name}`,
      to: `../lib/node_modules/npm/bin/${name}-cli.js`,
    })),
  };
}
