import { blankCells, InputError, isInputError } from "@ctxrec/data";
import { type Estimator, estimators } from "../plugin/estimator";
import { type Definition, definePlugin, type Plugin } from "../plugin/plugin";
import { createRegistry, type Registry } from "../plugin/registry";
import { answerCells } from "../recommender/answers";
import { Recommender } from "../recommender/recommender";
import { damaged, unpack } from "./container";
import { isContents, overreachIn } from "./validate";

/** What may make a saved model: plugins, or the factories that it was trained with, or a registry. */
type Given = readonly (Plugin | Definition)[] | Registry;

/** A function gets the name of the model's estimator, so that it can import just what that needs. */
export type Plugins = Given | ((estimator: string) => Promise<Given>);

function resolveEstimator(plugins: Given, spec: unknown): Estimator {
  const registry =
    "resolve" in plugins
      ? plugins
      : createRegistry(plugins.map((given) => ("provides" in given ? given : definePlugin(given.id, [given]))));
  try {
    return registry.resolve(estimators, spec);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(
      `the model needs a plugin that is missing, or of another version: ${error.message} ` +
        "Pass the plugin that the model was fitted with to `load`, or name it with --plugin",
    );
  }
}

/** Opens what `save` gave. The model reads from `bytes` in place, so do not write to them afterwards. */
export async function load(bytes: Uint8Array | ArrayBuffer, plugins: Plugins): Promise<Recommender> {
  const contents = await unpack(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes));
  if (!isContents(contents)) throw damaged("its parts do not fit together");
  const { estimator: spec, seed, state, ...kept } = contents;
  const overreach = overreachIn(state, bytes.byteLength);
  if (overreach) throw damaged(`a field "${overreach}" of its state is out of range`);
  const estimator = resolveEstimator(typeof plugins === "function" ? await plugins(spec.use) : plugins, spec);
  if (!estimator.restore) throw new InputError(`the estimator "${spec.use}" cannot load models: it has no restore`);
  try {
    const model = estimator.restore(state, kept.space);
    // One trial answer, so that a server refuses a bad model before it drops a good one.
    const trial = blankCells(kept.space, 1);
    for (const codes of trial.codes.slice(0, 2)) codes[0] = 0;
    answerCells(model, kept.fallback, trial);
    return new Recommender(estimator, seed, { ...kept, model });
  } catch (error) {
    throw damaged(`the estimator "${spec.use}" cannot use its state (${(error as Error).message})`);
  }
}
