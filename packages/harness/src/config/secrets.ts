const SECRET_OPTION = /(?:key|token|secret|password|passwd|authorization)$/i;
const VARIABLE_NAME = /^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/;
/** What stands before the @ is often a token, but in an SSH address with no password it is only a login name. */
const URL_WITH_SECRET =
  /(?!(?<=^ssh):\/\/[^\s/@:]+@):\/\/[^\s/@]{1,512}@|[?&][\w-]{0,40}(?:key|token|secret|signature|password)=[^\s&]/i;

/** The place of the first setting that looks like a credential. The name of a variable that holds one is none. */
export function findSecret(value: unknown, path: string[] = []): string[] | undefined {
  if (typeof value === "string") {
    const named = SECRET_OPTION.test(path.at(-1) ?? "") && value !== "" && !VARIABLE_NAME.test(value);
    // The bridge's `secrets` maps each of a package's settings to a variable.
    return (named && path.at(-2) !== "secrets") || URL_WITH_SECRET.test(value) ? path : undefined;
  }
  if (typeof value !== "object" || value === null) return undefined;
  for (const [name, inner] of Object.entries(value)) {
    const found = findSecret(inner, [...path, name]);
    if (found) return found;
  }
  return undefined;
}
