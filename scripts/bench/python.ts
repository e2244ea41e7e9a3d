// These two pin OpenBLAS to an older kernel, which would slow a baseline.
const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;

/** How to run the NumPy baselines. */
export const python = { program: env.PYTHON || "/usr/bin/python3", env };
