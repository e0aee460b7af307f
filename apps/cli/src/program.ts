import { Command } from "commander";
import { version } from "../package.json";
import { refuseRepeats } from "./flags/once";
import { printableLines } from "./output/terminal";

type Load = () => Promise<{ default: (command: Command) => unknown }>;

/** Each command's file adds its own arguments, flags and action, and is loaded only when it is asked for. */
const COMMANDS: Record<string, [description: string, load: Load]> = {
  tour: ["show one user's list in two contexts, and which contexts matter", () => import("./commands/tour")],
  demo: ["open the demo in a browser, on simulated ratings or on yours", () => import("./commands/demo")],
  sample: ["write simulated ratings, users and items to try things on", () => import("./commands/sample")],
  inspect: ["show how a table is read, or what a model has learned", () => import("./commands/inspect")],
  fit: ["fit a model to ratings or to a log", () => import("./commands/fit")],
  predict: ["estimate the rating for each row of a table", () => import("./commands/predict")],
  recommend: ["rank items, users or contexts", () => import("./commands/recommend")],
  explain: ["say where one estimate comes from", () => import("./commands/explain")],
  similar: ["list the items like an item, or the users like a user", () => import("./commands/similar")],
  update: ["fold new ratings into a model, or forget a user", () => import("./commands/update")],
  import: ["add ratings or events to a store, for serve --store", () => import("./commands/import")],
  serve: ["answer queries over HTTP", () => import("./commands/serve")],
  evaluate: ["compare methods on the same folds, and say whether context helps", () => import("./commands/evaluate")],
  tune: ["search a method's options, and print the best as a spec for fit -e", () => import("./commands/tune")],
  worker: ["run jobs that other commands send to a queue", () => import("./commands/worker")],
  plugins: ["list the estimators and other parts, or show one's options", () => import("./commands/plugins")],
};

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command("ctxrec")
    .description("Estimates ratings and recommends in context.")
    .version(version)
    .configureOutput({ outputError: (text, write) => write(printableLines(text)) });
  const asked = args[0] === "help" ? args[1] : args[0];
  for (const [name, [description, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(description);
    if (name === asked) (await load()).default(command);
    refuseRepeats(command);
  }
  await program.parseAsync(args, { from: "user" });
}
