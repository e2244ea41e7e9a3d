/**
 * Options for the `stat` of a path that may be a pipe. Node's module loader reads the buffer that a plain `stat` last
 * filled, and stops following links if it holds a pipe or socket, so the next `import()` fails under pnpm.
 */
export const MAY_BE_A_PIPE = { bigint: true, throwIfNoEntry: false } as const;
