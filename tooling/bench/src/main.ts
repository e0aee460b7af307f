import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { unknownName } from "@ctxrec/data/internal";
import { timeBrowser } from "./browser";
import { type Case, DEFAULT, registry, SHAPES, TASKS, type Timing } from "./case";
import { timeCli } from "./cli";
import { writeSet } from "./files";
import { Growth } from "./growth";
import { peerOf } from "./peers";
import { built, runNode } from "./processes";
import { timeServer } from "./server";

type Interface = (given: Case, folder: () => Promise<string>) => Promise<Timing>;

const INTERFACES: Readonly<Record<string, Interface>> = {
  async library(given) {
    const { output, megabytes } = await runNode([built("in-node.js"), JSON.stringify(given)]);
    return { ...JSON.parse(output), megabytes };
  },
  cli: async (given, folder) => timeCli(given, await folder()),
  server: async (given, folder) => timeServer(given, await folder()),
  browser: timeBrowser,
};

const text = { type: "string" } as const;
const options = { estimators: text, shapes: text, rows: text, via: text, tasks: text, threads: text };
let flags: { [Flag in keyof typeof options]?: string } = {};

/** A comma-separated flag. `all` gives every choice. */
function chosen<T extends string>(flag: keyof typeof flags, known: readonly T[], usual = known): readonly T[] {
  if (flags[flag] === "all") return known;
  return (flags[flag]?.split(",") ?? usual).map((name) => {
    if (known.includes(name as T)) return name as T;
    throw unknownName(`value of --${flag}`, name, known);
  });
}

function* cases(): Iterable<Case> {
  const tasks = chosen("tasks", TASKS);
  const sizes = (flags.rows === "all" ? "5e3,1e5,1e6,1e7" : (flags.rows ?? "5e3,1e5")).split(",").map(Number);
  for (const shape of chosen("shapes", Object.keys(SHAPES) as Case["shape"][], ["typical"]))
    for (const estimator of chosen("estimators", [DEFAULT, ...registry.list("estimator").map(({ id }) => id)]))
      for (const rows of sizes) yield { estimator, shape, rows, tasks, threads: Number(flags.threads) || undefined };
}

const show = (labels: readonly string[], figures: readonly (string | number | undefined)[]) =>
  console.log(
    [
      ...labels.map((label) => label.padEnd(16)),
      ...figures.map((figure) => (typeof figure === "number" ? figure.toFixed(0) : (figure ?? "")).padStart(10)),
    ].join(""),
  );

const scratch = mkdtempSync(join(tmpdir(), "ctxrec-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

try {
  flags = parseArgs({ options }).values;
  const interfaces = chosen("via", Object.keys(INTERFACES)).map((name): [string, Interface] => [
    name,
    INTERFACES[name],
  ]);
  const all = [...cases()];
  const growth = new Growth();
  show(["shape", "estimator", "via"], ["rows", ...TASKS, "peak MB"]);
  for (const given of all) {
    const peer = peerOf(given.estimator);
    const beside: [string, Interface][] = peer
      ? [[peer.name, async (own, folder) => peer.time(own, await folder())]]
      : [];
    for (const [name, time] of [...interfaces, ...beside]) {
      const labels = [given.shape, given.estimator, name];
      await time(given, () => writeSet(given, scratch)).then(
        (timing) => {
          show(labels, [given.rows, ...TASKS.map((task) => timing.ms[task]), timing.megabytes]);
          const grown = growth.since(labels.join(), given.rows, timing);
          if (grown)
            show(
              ["", "", "  growth"],
              [grown.times, ...grown.ratios].map((ratio) => ratio && `×${ratio.toFixed(1)}`),
            );
        },
        (error: Error) => {
          show(labels, [given.rows, `  failed: ${error.message}`]);
          process.exitCode = 1;
        },
      );
    }
  }
} catch (error) {
  console.error(
    `${(error as Error).message}\nThe flags are ${Object.keys(options)
      .map((flag) => `--${flag}`)
      .join(", ")}.`,
  );
  process.exitCode = 1;
}
