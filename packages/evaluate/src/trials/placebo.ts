import { combineCodes, contextsOf, type Dataset, groupRows, ITEM, selectCells } from "@ctxrec/data";
import { codingOf, createRandom, deriveSeed, pairsOf } from "@ctxrec/stats";

const MOST_TRIES = 30;

/**
 * The same rows, each with the contexts of a random other row, so that they tell nothing. As in real data, the rows of
 * one pair get different contexts, unless there are hardly any others to be had.
 */
export function withPlaceboContexts(data: Dataset, seed: number): Dataset {
  const random = createRandom(deriveSeed(seed, "placebo"));
  const situations = combineCodes(
    data.size,
    contextsOf(data.space).map((context) => codingOf(data, context)),
  );
  const pairs = pairsOf(data);
  const takenBy = new Int32Array(situations.count).fill(-1);
  const donors = new Int32Array(data.size);
  for (const row of groupRows(pairs.codes, pairs.count).rows) {
    let tries = 0;
    do donors[row] = random.below(data.size);
    while (takenBy[situations.codes[donors[row]]] === pairs.codes[row] && ++tries < MOST_TRIES);
    takenBy[situations.codes[donors[row]]] = pairs.codes[row];
  }
  const { codes, values } = selectCells(data, donors);
  return {
    ...data,
    values,
    codes: codes.map((column, dimension) => (dimension > ITEM ? column : data.codes[dimension])),
  };
}
