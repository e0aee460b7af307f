const packages = `${import.meta.dirname}/../../packages`;

/** For Vite and Vitest: the workspace's packages, from source. `paths` in tsconfig.base.json says the same. */
export const aliases = [
  { find: /^(?:@ctxrec\/|(?=ctxrec\/))([\w-]+)\/(node|internal)$/, replacement: `${packages}/$1/src/$2.ts` },
  { find: /^(?:@ctxrec\/|(?=ctxrec$))([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
];
