// The samples in a page of the manual, and what the page says that they print.

const FENCE = /^```(\w*)\n(.*?)^```$/gms;

/** Printed between the parts of a program, so that each part gets its own output. */
const BREAK = "<next sample>";

export interface Block {
  readonly language: string;
  readonly code: string;
  /** Where the code starts in the page. */
  readonly at: number;
  /** A `text` block that comes next is what this one prints. */
  readonly output?: Block;
}

export function blocksOf(page: string): Block[] {
  const blocks = Array.from(page.matchAll(FENCE), ({ 1: language, 2: code, index }) => ({
    language,
    code,
    at: page.indexOf("\n", index) + 1,
  }));
  return blocks.map((block, k) => ({
    ...block,
    output: blocks[k + 1]?.language === "text" ? blocks[k + 1] : undefined,
  }));
}

export interface Program {
  readonly file: string;
  readonly parts: Block[];
}

/**
 * A `ts` block that imports something starts a program, and one that does not continues the last. A first line such as
 * `// plugin.ts` names the file.
 */
export function programsIn(page: string): Program[] {
  const programs: Program[] = [];
  for (const block of blocksOf(page).filter(({ language }) => language === "ts")) {
    const file = block.code.match(/^\/\/ (\S+\.ts)\n/)?.[1] ?? `sample-${programs.length + 1}.ts`;
    if (programs.length === 0 || /^import /m.test(block.code)) programs.push({ file, parts: [] });
    programs[programs.length - 1].parts.push(block);
  }
  return programs;
}

export const sourceOf = ({ parts }: Program): string =>
  parts.map(({ code }) => code).join(`;console.log("${BREAK}");\n`);

/** The page with what its programs printed in place of what it says that they print. */
export function withOutputs(page: string, runs: readonly { program: Program; printed: string }[]): string {
  const outputs = runs.flatMap(({ program, printed }) =>
    printed.split(`${BREAK}\n`).map((text, k) => ({ block: program.parts[k].output, text })),
  );
  return outputs.reduceRight(
    (whole, { block, text }) =>
      block ? whole.slice(0, block.at) + text + whole.slice(block.at + block.code.length) : whole,
    page,
  );
}

/** Of each `sh` block, the lines that call ctxrec or its server, but for those that need other machines. */
export const commandsIn = (page: string): string[][] =>
  blocksOf(page)
    .filter(({ language }) => language === "sh")
    .map(({ code }) => code.replace(/\\\n|^npx | +# .*/gm, "").split("\n"))
    .map((lines) => lines.filter((line) => /(^|\| )(ctxrec|curl localhost)/.test(line) && !line.includes("--queue")))
    .filter((lines) => lines.length > 0);
