import type { Reason } from "@ctxrec/core";
import { wordReason } from "@ctxrec/core/internal";
import { type Cells, ITEM } from "@ctxrec/data";
import type { Scorer } from "../scorer/scorer";
import type { Answer } from "../signals/signal";

interface Explained {
  readonly scorer: Scorer;
  ask(cell: Cells): { answers: readonly Answer[] };
  candidates(cell: Cells, count: number, eligible: (item: number) => boolean): Int32Array;
}

const COMPARED = 200;
const MOST_REASONS = 3;
/** In log odds. */
const SLIGHT = 0.05;

/** Each feature's reason and effect, for the first of some items against the others. */
function partsOf(
  { scorer }: Explained,
  answers: readonly Answer[],
  items: Int32Array,
): { reason?: Reason; effect: number }[] {
  return scorer
    .contributions(answers, items)
    .flatMap((effects, signal) =>
      effects.flatMap((effect, feature) =>
        Math.abs(effect) > 1e-9
          ? [{ effect, reason: items[0] < 0 ? undefined : answers[signal].reason?.(feature, items[0], effect > 0) }]
          : [],
      ),
    );
}

/** The parts of a cell's score, which add up to it. */
export function reasonsForScore(ranking: Explained, cell: Cells): Reason[] {
  const { answers } = ranking.ask(cell);
  const item = cell.codes[ITEM];
  const byText = new Map<string, Reason & { effect: number }>();
  let [rest] = ranking.scorer.score(answers, item);
  function add(reason: Reason, effect: number) {
    const { text } = wordReason(reason);
    byText.set(text, { ...reason, effect: effect + (byText.get(text)?.effect ?? 0) });
    rest -= effect;
  }
  for (const { reason, effect } of partsOf(ranking, answers, item)) if (reason) add(reason, effect);
  if (Math.abs(rest) > 1e-5) add({ kind: "rest" }, rest);
  return [...byText.values()];
}

/** What most lifts an item above the question's other candidates: one reason of each kind, the weightiest first. */
export function reasonsForPlace(ranking: Explained, cell: Cells): Reason[] {
  const [item] = cell.codes[ITEM];
  const others = ranking.candidates(cell, COMPARED, (other) => other !== item);
  const parts = partsOf(ranking, ranking.ask(cell).answers, Int32Array.of(item, ...others));
  const byKind = new Map<string, { reason: Reason; effect: number }>();
  for (const { reason, effect } of parts.sort((a, b) => b.effect - a.effect)) {
    if (!reason || reason.kind === "rest" || "less" in reason || effect < 0) continue;
    const key = reason.kind ?? reason.text;
    const first = byKind.get(key);
    if (first) first.effect += effect;
    else byKind.set(key, { reason, effect });
  }
  return [...byKind.values()]
    .sort((a, b) => b.effect - a.effect)
    .filter(({ effect }, k) => k === 0 || effect > SLIGHT)
    .slice(0, MOST_REASONS)
    .map(({ reason }) => reason);
}
