packages:
  - apps/*
  - packages/*
  - tooling/*

# A library that more than one package uses has its version here.
catalog:
  # 2.2 needs Node 22.
  "@hono/node-server": ~2.1.13
  "@observablehq/plot": ^0.6
  commander: ^14
  d3-random: ^3.0.2
  fastest-levenshtein: ^1
  hono: ^4.13.28
  lru-cache: ^10.4.3
  papaparse: ^5.7.2
  playwright-core: ^1
  simple-statistics: ^8
  xxhash-wasm: ^1.1.0
  zod: ^4.6.7

engineStrict: true
# The example plugin asks for @ctxrec packages by version, as a copy of it must.
linkWorkspacePackages: true
onlyBuiltDependencies:
  - esbuild
patchedDependencies:
  hyparquet: patches/hyparquet.patch
