packages:
  - packages/*
  - apps/*
  - scripts

# Lets `pnpm start`, `pnpm test` and `pnpm arena` install by themselves on a fresh clone.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - cbor-extract
  - protobufjs
