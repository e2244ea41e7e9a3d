import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDERS = /(^|\/)(\.ssh|\.aws|\.azure|\.gnupg|\.kube|\.password-store|\.config\/(gcloud|gh|op|rclone))\//i;
const FILES = [
  /(^|\/)(\.env([._-][^/]*)?|[^/]+\.env|\.envrc|\.dev\.vars|\.flaskenv)$/,
  /(^|\/)([._]netrc|\.npmrc|\.yarnrc(\.yml)?|\.pypirc|pip\.conf|\.pgpass|\.my\.cnf|\.git-credentials|\.htpasswd)$/,
  /(^|\/)(\.s3cfg|\.boto|\.vault-token|\.terraformrc|\.modal\.toml|\.dockercfg|\.\w+_history|kubeconfig)$/,
  /(^|\/)(\.docker\/config\.json|\.m2\/settings\.xml|\.gradle\/gradle\.properties|auth\.json|\.e2b\/config\.json)$/,
  /(^|\/)id_(rsa|dsa|ecdsa|ed25519)(_sk)?$/,
  /(^|\/)\.?(credentials|secrets?|client_secret[^/]*|service[-_]?account[^/]*)\.(json|ya?ml|toml|ini|txt|csv)$/,
  /(^|\/)\.?(credentials|secrets)$/,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate(\.backup)?)$/,
];
const EXAMPLE = /[._-](example|sample|template|dist)(\.env)?$/;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----(\s|\\n)+([\w+/]{40}|Proc-Type)/;
/** A key file is small, and reading every large file would be slow. */
const LARGEST_KEY_BYTES = 16 * 1024;

/**
 * Whether a file probably holds a credential, by its name or by a private key in it. Such a file leaves this machine only
 * if git tracks it, or `--include` names it. `path` is relative to `folder`, with forward slashes.
 */
export function isCredentialFile(folder: string, path: string): boolean {
  const name = path.toLowerCase();
  if (FOLDERS.test(name) || (!EXAMPLE.test(name) && FILES.some((pattern) => pattern.test(name)))) return true;
  const stat = lstatSync(join(folder, path), { throwIfNoEntry: false });
  if (!stat?.isFile() || stat.size > LARGEST_KEY_BYTES) return false;
  try {
    return PRIVATE_KEY.test(readFileSync(join(folder, path), "latin1"));
  } catch {
    // What its owner may not read is not for sending either.
    return true;
  }
}
