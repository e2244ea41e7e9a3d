/** A Windows path as Git Bash writes it: `C:\app` is `/c/app`. Any other path is left as it is. */
export function posixPath(path: string): string {
  return /^[a-z]:[\\/]/i.test(path) ? `/${path[0]?.toLowerCase()}${path.slice(2).replaceAll("\\", "/")}` : path;
}

/** `path` as seen from `folder`, without `.`, a last slash or any `..` that can be worked out. */
export function resolve(folder: string | undefined, path: string): string {
  const given = posixPath(path);
  const whole = folder && !/^[/~]/.test(given) ? `${posixPath(folder)}/${given}` : given;
  if (!/(^|\/)\.{0,2}(\/|$)/.test(whole.startsWith("/") ? whole.slice(1) : whole)) return whole;
  const isAbsolute = whole.startsWith("/");
  const parts: string[] = [];
  for (const part of whole.split("/")) {
    if (part === ".." && (isAbsolute || (parts.at(-1) ?? "..") !== "..")) parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return isAbsolute ? `/${parts.join("/")}` : parts.join("/") || ".";
}

export const parentOf = (path: string) => resolve(path, "..");

export const isWithin = (path: string, folder: string) =>
  path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/" || folder === "/");
