import type { WordedReason } from "@ctxrec/core";

const AVERAGE = "the average rating";
const REST = "everything else";
/** These are in every estimate, so they say nothing of why one comes first. */
const COMMON = [AVERAGE, REST, "how you tend to rate", "kept within the rating scale"];
const MOST_REASONS = 8;

const sizeOf = ({ effect = Infinity }: WordedReason) => Math.abs(effect);
const largestFirst = (reasons: readonly WordedReason[]) => reasons.toSorted((a, b) => sizeOf(b) - sizeOf(a) || 0);

/**
 * One line from the reason that lifts an estimate most or, where reasons have no size, from the first. The item's title
 * stands beside the line, so here it is "it".
 */
export function because(reasons: readonly WordedReason[], title: string): string | undefined {
  const [best] = largestFirst(reasons.filter(({ text, effect = 1 }) => effect > 0 && !COMMON.includes(text)));
  if (best?.effect === undefined) return best?.text;
  if (best.text.startsWith(`${title}, `)) return `because it gains when ${best.text.slice(title.length + 2)}`;
  const text = `${best.text} `
    .replace(` ${title} `, " it ")
    .trim()
    .replace(/^you, (?=.* is )/, "you rate higher when ");
  return /^[^,]* is /.test(text) ? `because ${text}` : `because of ${text.replace(/^you, by /, "your taste in ")}`;
}

/** Folds the smallest reasons into one, so that they still add up. */
export function shortened(reasons: readonly WordedReason[]): readonly WordedReason[] {
  if (reasons.length <= MOST_REASONS + 1) return reasons;
  const largest = largestFirst(reasons.filter(({ text }) => text !== REST)).slice(0, MOST_REASONS);
  const stays = (reason: WordedReason) => largest.includes(reason) || reason.effect === undefined || reason.evidence;
  const folded = reasons.filter((reason) => !stays(reason));
  const effect = folded.reduce((sum, { effect = 0 }) => sum + effect, 0);
  return [...reasons.filter(stays), ...(folded.length > 0 ? [{ text: REST, effect }] : [])];
}
