import { readFileSync } from "node:fs";

const blocksOf = (path: string, language: string) =>
  [...readFileSync(path, "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms)].flatMap(([, tag, code]) =>
    tag === language ? [code] : [],
  );

/** A page's TypeScript samples. One that starts with a comment such as `// plugin.ts` is the file of that name. */
export const programsIn = (path: string): { file: string; code: string }[] =>
  blocksOf(path, "ts").map((code, k) => ({ file: code.match(/^\/\/ (\S+\.ts)\n/)?.[1] ?? `sample-${k + 1}.ts`, code }));

/** A page's shell lines that call ctxrec, but for those that run until they are stopped. */
export const commandsIn = (path: string): string[] =>
  blocksOf(path, "sh")
    .flatMap((code) => code.replaceAll("\\\n", "").split("\n"))
    .filter((line) => /(^|\| )ctxrec (?!serve|demo|worker)/.test(line));
