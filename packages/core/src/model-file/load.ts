import { type Dataset, InputError, ITEM, isInputError } from "@ctxrec/data";
import { blankCells, option, say } from "@ctxrec/data/internal";
import { Counts } from "@ctxrec/stats/internal";
import { estimators } from "../plugin/estimator";
import { type Definition, definePlugin, type Kind, type Part, type Plugin } from "../plugin/plugin";
import { rankers } from "../plugin/ranker";
import { createRegistry, type Registry } from "../plugin/registry";
import { createRun } from "../plugin/run";
import { answerCells } from "../recommender/answers";
import type { Fitted } from "../recommender/fitted";
import { Recommender } from "../recommender/recommender";
import { datasetOf, historyFrom, historyOf } from "../update/history";
import { talliesOf } from "../update/tallies";
import { damaged, unpack } from "./container";
import { type Contents, contentsOf } from "./validate";

/** What may make a saved model: plugins, or the factories that it was trained with, or a registry. */
export type Plugins = readonly (Plugin | Definition)[] | Registry;

const registryOf = (plugins: Plugins): Registry =>
  "resolve" in plugins
    ? plugins
    : createRegistry(plugins.map((given) => ("provides" in given ? given : definePlugin(given.id, [given]))));

function resolve<K extends string, T>(registry: Registry, kind: Kind<K, T>, spec: unknown) {
  try {
    return registry.resolve(kind, spec);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(
      say`the model needs a plugin that is missing, or of another version: ${error.parts} Give the plugin that the model was fitted with, as ${option("plugins")}`,
    );
  }
}

/** Blames the file for a state that cannot be used, unless the error already names its cause. */
function restoring<T>({ kind, toJSON }: Part, restore: () => T): T {
  try {
    return restore();
  } catch (error) {
    if (isInputError(error)) throw error;
    throw damaged(`the ${kind} "${toJSON().use}" cannot use its state (${(error as Error).message})`);
  }
}

function keptIn({ space, fallback, tallies, history, unrated, withdrawn }: Contents): Omit<Fitted, "model"> {
  const restored = ({ range, ...base }: Contents["history"]) => historyFrom(base, range);
  return {
    space,
    fallback: fallback.scores === "rank" ? { ...fallback, popularity: new Counts(fallback.popularity) } : fallback,
    tallies: tallies.map((tally) => ({ ...tally, counts: new Counts(tally.counts) })),
    history: restored(history),
    unrated: unrated && restored(unrated),
    withdrawn: new Set(withdrawn),
  };
}

const rowsIn = ({ space, history, unrated }: Omit<Fitted, "model">): Dataset => ({
  ...datasetOf(history, space),
  unrated: unrated && datasetOf(unrated, space),
});

/** Opens what `save` gave. The model reads from `bytes` in place, so do not write to them afterwards. */
export async function load(bytes: Uint8Array | ArrayBuffer, plugins: Plugins): Promise<Recommender> {
  const unpacked = await unpack(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes));
  const contents = contentsOf(unpacked.format, unpacked.contents);
  if (!contents) throw damaged("its parts do not fit together");
  const { estimator: spec, seed, state, ranker: saved } = contents;
  let kept = keptIn(contents);
  const registry = registryOf(plugins);
  const estimator = resolve(registry, estimators, spec);
  const { restore } = estimator;
  if (!restore) throw new InputError(`the estimator "${spec.use}" cannot load models: it has no restore`);

  // One trial answer, so that a server refuses a bad model before it drops a good one.
  const trial = blankCells(kept.space, 1);
  for (const codes of trial.codes.slice(0, 2)) codes[0] = 0;
  const model = restoring(estimator, () => {
    const model = restore.call(estimator, state, kept.space);
    answerCells(model, kept.fallback, trial);
    return model;
  });
  const rows = unpacked.format === 1 ? model.rows?.() : undefined;
  // A wrapper's base may have seen fewer dimensions.
  if (rows?.codes.length === kept.space.dimensions.length)
    kept = { ...kept, history: historyOf(rows), tallies: talliesOf(rows) };
  if (!saved || !registry.list(rankers.name).some(({ id }) => id === saved.spec.use)) {
    const notes = saved && [[`The file's "${saved.spec.use}" is not among the plugins, so lists go by the estimate.`]];
    return new Recommender({ estimator, seed, registry, idleRanker: saved }, { ...kept, model }, notes);
  }

  const ranker = resolve(registry, rankers, saved.spec);
  const refit = () => ranker.fit(rowsIn(kept), createRun({ seed }), { estimator, model });
  const ranking =
    saved.state === undefined
      ? await refit()
      : restoring(ranker, () => {
          const ranking = ranker.restore(saved.state, kept.space, model);
          ranking.relevance(trial, trial.codes[ITEM]);
          return ranking;
        });
  return new Recommender({ estimator, ranker, seed, registry }, { ...kept, model, ranking });
}
