import { UNKNOWN } from "@ctxrec/data";
import { type Coding, countCodes } from "@ctxrec/data/internal";
import type { Design } from "../design/design";
import { isIntercept } from "../terms/term";
import type { ScalarTerm } from "./scalar-term";

/**
 * Two intercept terms, where each coarse group is made of whole fine groups. The ratings tell only the sum of their
 * effects, so drawing each from the ratings moves their split slowly. Re-centring the fine effects on the coarse ones (Gelfand,
 * Sahu and Carlin 1995) moves it at once.
 */
export interface Nest {
  readonly fine: ScalarTerm;
  readonly coarse: ScalarTerm;
  readonly parents: Int32Array;
  readonly totals: Float32Array;
}

/** Groups of about one row are held by their prior, not by the ratings, and leave the coarse effects free to move. */
const FEWEST_ROWS = 1.25;

function parentsOf({ codes: fine, count }: Coding, { codes: coarse }: Coding): Int32Array | undefined {
  const parents = new Int32Array(count).fill(UNKNOWN);
  const met = new Uint8Array(count);
  for (let row = 0; row < fine.length; row++) {
    const group = fine[row];
    if (group >= 0 && !met[group]) {
      met[group] = 1;
      parents[group] = coarse[row];
    } else if (coarse[row] !== (group < 0 ? UNKNOWN : parents[group])) return undefined;
  }
  return parents;
}

/** Each fine group's coarse one, and how many each coarse group holds, if the terms nest. */
function nestingOf(design: Design, fine: ScalarTerm, coarse: ScalarTerm) {
  const { margin } = fine.layer;
  const [fineBy, coarseBy] = [fine.term.by, coarse.term.by];
  const within = coarse.sources[0].dimensions.every((dimension) => fine.sources[0].dimensions.includes(dimension));
  if (!within || design.censusOf(coarseBy).rows > design.censusOf(fineBy).rows) return undefined;
  if (!design.margins.canTell(margin, coarse.term)) return undefined;
  return margin.remember(JSON.stringify([fineBy, coarseBy]), () => {
    const coding = margin.codingOf(coarseBy);
    const parents = parentsOf(margin.groupsOf(fineBy), coding);
    return parents && { parents, totals: new Float32Array(countCodes(parents, coding.count)) };
  });
}

/** The nests with no term between their two, finest first. */
export function nestsOf(design: Design, terms: readonly ScalarTerm[]): Nest[] {
  const groups = ({ term }: ScalarTerm) => design.censusOf(term.by).active;
  const ordered = terms.filter(({ term }) => isIntercept(term)).sort((a, b) => groups(a) - groups(b));
  const above = new Map<ScalarTerm, Set<ScalarTerm>>();
  const nests: Nest[] = [];
  ordered.forEach((fine, place) => {
    const reached = new Set([fine]);
    above.set(fine, reached);
    const { rows, active } = design.censusOf(fine.term.by);
    for (const coarse of fine.term.by.length > 0 && rows > FEWEST_ROWS * active
      ? ordered.slice(0, place).reverse()
      : []) {
      const nesting = !reached.has(coarse) && nestingOf(design, fine, coarse);
      if (!nesting) continue;
      for (const term of above.get(coarse) ?? []) reached.add(term);
      nests.push({
        fine,
        coarse,
        parents: fine.layer.margin.place(nesting.parents),
        totals: design.workspace.column(nesting.totals),
      });
    }
  });
  return nests.reverse();
}
