import type { Registry } from "@ctxrec/core";
import { InputError, isInputError } from "@ctxrec/data";
import { counted, say } from "@ctxrec/data/internal";
import { type Refitted, serve } from "@ctxrec/server/node";
import { type Command, Option } from "commander";
import { addEstimatorFlags, defaultMethod, type EstimatorFlags, resolveMethod } from "../flags/estimator";
import { readOptionsOf } from "../flags/ratings";
import { addRunFlags, type RunFlags } from "../flags/run";
import { openStore, type StoreFlags, storeOption } from "../flags/store";
import { integer, namedPairs, type Pair } from "../flags/values";
import { MODEL_HELP } from "../model";
import { note } from "../output/terminal";
import { addPluginFlags, loadRegistry, type PluginFlags, pluginUrls } from "../plugins";
import type { WorkerData } from "../serve-worker";
import { asFlag } from "../spelling";

interface Flags extends PluginFlags, StoreFlags, EstimatorFlags, RunFlags {
  port: number;
  host: string;
  token?: string;
  allowAnonymous?: boolean;
  exposeUsers?: boolean;
  timeLimit?: number;
  refitAfter?: number;
  events?: Pair[];
}

const causeOf = (error: Error) =>
  isInputError(error) ? error.parts : error.message || String((error as NodeJS.ErrnoException).code);

/** Tells of each refit, and of how the store was read whenever that changes. */
function refitNotes(): (outcome: Refitted | Error) => void {
  let told = new Set<string>();
  return (outcome) => {
    if (outcome instanceof Error) return note(say`There is no new model, and any old one goes on: ${causeOf(outcome)}`);
    const { notes, record } = outcome;
    const gist = (message: unknown) => JSON.stringify(message).replace(/\d[\d,.]*/g, "");
    for (const message of notes) if (!told.has(gist(message))) note(message);
    told = new Set(notes.map(gist));
    if (record) note(`Fitted ${counted(record.rows, "row")} in ${(record.duration / 1000).toFixed(1)} s.`);
  };
}

/** A slip should not wait for the first fit. Until then, the store may turn out to hold ratings or a log. */
async function checkMethod(registry: Registry, flags: Flags): Promise<void> {
  const methodFor = async (implicit: boolean) =>
    flags.estimator === undefined
      ? defaultMethod(registry, { implicit, dimensions: [] }, flags)
      : resolveMethod(registry, flags.estimator, flags);
  await Promise.any([false, true].map(methodFor)).catch(({ errors }: AggregateError) => Promise.reject(errors[0]));
}

async function run(model: string | undefined, flags: Flags): Promise<void> {
  const { estimator, set, ranker, seed, threads, refitAfter } = flags;
  const { events } = readOptionsOf(flags);
  if ((model === undefined) === (flags.store === undefined))
    throw new InputError("give either a model file or --store");
  if (model !== undefined && [estimator, set, ranker, seed, refitAfter, events].some((flag) => flag !== undefined))
    throw new InputError("a model file is served as it is, so the flags for fitting need --store");
  const urls = await pluginUrls(flags);
  await checkMethod(await loadRegistry(urls), flags);

  const store = flags.store === undefined ? undefined : await openStore(flags.store);
  if (events) await store?.weigh(events);
  const { lastEvent, model: kept } = (await store?.changes())?.state ?? {};
  if (lastEvent && !kept) note("Fitting the first model…");
  const data: WorkerData = { urls, store: flags.store, estimator, set, ranker, seed, threads };
  const { url, close } = await serve(store ?? (model as string), {
    ...flags,
    worker: { url: new URL("serve-worker.js", import.meta.url), data },
    recipe: JSON.stringify({ estimator, set, ranker, seed }),
    spell: asFlag,
    onSwap: (error) => note(error ? say`Kept the old model. ${causeOf(error)}` : `Swapped in the new ${model}.`),
    onRefit: refitNotes(),
    onOutage: (error) =>
      note(error ? say`The store fails, so writes get 503: ${causeOf(error)}` : "The store is back."),
    onError: (error) => note(`error: ${(error as Error).stack ?? error}`),
  });
  const stop = () =>
    close()
      .then(store?.close)
      .finally(() => process.exit());
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
  const header = flags.token === undefined ? "" : ' -H "Authorization: Bearer $CTXREC_TOKEN"';
  note(`Serving ${store?.name ?? model} at ${url}\nTry: curl ${url}/recommend${header} -d '{"n": 3}'`);
}

export default (command: Command) => {
  const token = new Option("--token <token>", "require this bearer token; the variable hides it from ps");
  command
    .argument("[model]", `${MODEL_HELP}; a new file at this path is swapped in`)
    .addOption(storeOption("in place of a model, take events, keep them here and learn from them"))
    .option("-p, --port <n>", "the port, or 0 for any that is free", integer(0, 65535), 3000)
    .option("--host <address>", "the address to listen on; any but loopback needs a token", "127.0.0.1")
    .addOption(token.env("CTXREC_TOKEN"))
    .option("--allow-anonymous", "answer queries with no token, whatever the address: for use behind your own gateway")
    .option("--expose-users", "allow lists of users: similar users, and users as a target")
    .option("--time-limit <seconds>", "stop a query that takes longer (default: 10)", integer(1, 86_400));
  addRunFlags(command).optionsGroup("Fitting, with --store:");
  addEstimatorFlags(command).option(
    "--refit-after <changes>",
    "refit after this many (default: a tenth of the rows)",
    integer(1),
  );
  command.option(
    "--events <type=weight>",
    "weights for a log's events, which the store keeps: view=1,purchase=5",
    namedPairs,
  );
  addPluginFlags(command).action(run);
};
