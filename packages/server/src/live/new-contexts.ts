import { createEncoder, ITEM, isInputError, type Space, type Unknown } from "@ctxrec/data";
import { findByName, suggest } from "@ctxrec/data/internal";
import type { Body } from "../http/queries";

const isObject = (value: unknown): value is Body =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether the model refuses a name that is neither a slip for one of its contexts nor an attribute of the item. */
function isNew(space: Space, name: string): boolean {
  const contexts = space.dimensions.slice(ITEM + 1).map((dimension) => dimension.name);
  if (suggest(name, contexts) || findByName(space.dimensions[ITEM].attributes, name)) return false;
  try {
    createEncoder(space).one({ context: { [name]: "" } });
    return false;
  } catch {
    return true;
  }
}

/**
 * An application starts to send a context before any fit has seen it. If its lists failed until then, no event would
 * ever bring it. So a live model leaves such a context out, and lists it under `unknown`.
 */
export function withNewContexts(space: Space, body: Body, ask: (body: Body) => object): object {
  try {
    return ask(body);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const verdicts = new Map<string, boolean>();
    const isLeftOut = (name: string) => verdicts.get(name) ?? verdicts.set(name, isNew(space, name)).get(name);
    const without = (query: unknown): unknown => {
      if (Array.isArray(query)) return query.map(without);
      if (!isObject(query)) return query;
      const { context, queries, ratings } = query;
      const known = isObject(context) && Object.entries(context).filter(([name]) => !isLeftOut(name));
      return {
        ...query,
        ...(known && { context: Object.fromEntries(known) }),
        ...(Array.isArray(queries) && { queries: without(queries) }),
        ...(Array.isArray(ratings) && { ratings: without(ratings) }),
      };
    };
    const asked = without(body) as Body;
    if (![...verdicts.values()].includes(true)) throw error;
    const flagged = (answer: { unknown: Unknown[] }, { context = {} }: Body) => {
      const left = Object.entries(context as Body).filter(([name, value]) => value !== null && isLeftOut(name));
      return {
        ...answer,
        unknown: [...answer.unknown, ...left.map(([dimension, value]) => ({ dimension, value: String(value) }))],
      };
    };
    const answer = ask(asked) as { unknown: Unknown[]; predictions?: { unknown: Unknown[] }[] };
    if (!answer.predictions) return flagged(answer, body);
    return { predictions: answer.predictions.map((prediction, k) => flagged(prediction, (body.queries as Body[])[k])) };
  }
}
