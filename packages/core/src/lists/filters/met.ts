import { ITEM, UNKNOWN, USER } from "@ctxrec/data";
import type { Question } from "../../recommender/questions";
import { type Block, codeIn, rowsOf } from "../../update/history";
import type { Grid } from "../candidates/grid";
import { CodeSet } from "./code-set";

/** What counts as already met: the pair in any context, the pair in the question's context, or nothing. */
export type Met = "anywhere" | "context" | "never";

function metIn(question: Question, asked?: Met): Met {
  const met = asked ?? (question.gives(USER) && question.gives(ITEM) ? "never" : "anywhere");
  const isNew = (codes: Int32Array, d: number) => d > ITEM && codes[question.row] < 0 && question.gives(d);
  return met === "context" && question.cells.codes.some(isNew) ? "never" : met;
}

/** Visits these users' rows that agree with the question. A context that it leaves out matches any. */
function eachMet(
  { fitted, cells, row: asked }: Question,
  met: Met,
  users: Iterable<number>,
  fixed: readonly number[],
  visit: (block: Block, row: number, user: number) => void,
): void {
  if (met === "never") return;
  const given = (dimension: number) => cells.codes[dimension][asked];
  const required = fixed.filter((d) => d === ITEM || (d > ITEM && met === "context" && given(d) >= 0));
  for (const history of fitted.unrated ? [fitted.history, fitted.unrated] : [fitted.history]) {
    for (const user of users) {
      const { block, from, to } = rowsOf(history, user);
      for (let row = from; row < to; row++) {
        let agreed = 0;
        while (agreed < required.length && codeIn(block, required[agreed], row) === given(required[agreed])) agreed++;
        if (agreed === required.length) visit(block, row, user);
      }
    }
  }
}

/** The items that any of the askers has met. */
export function metItems(askers: readonly Question[], asked?: Met): CodeSet {
  const items = new CodeSet();
  for (const question of askers) {
    const { codes } = question.cells;
    const contexts = [...codes.keys()].slice(ITEM + 1);
    const users = [codes[USER][question.row]];
    eachMet(question, metIn(question, asked), users, contexts, (block, row) => items.add(block.items[row]));
  }
  return items;
}

/** Sets the key of each of the grid's cells that is already met to NaN. */
export function strikeMet({ axes, positions, fixed }: Grid, keys: Float64Array, question: Question, asked?: Met): void {
  const met = metIn(question, asked);

  function strike(block: Block, row: number, user: number, axis = 0, cell = 0): void {
    if (axis === axes.length) {
      keys[cell] = Number.NaN;
      return;
    }
    const { dimension, members } = axes[axis];
    if (dimension <= ITEM || met === "context") {
      const member = dimension === USER ? user : codeIn(block, dimension, row);
      const position = member < 0 ? UNKNOWN : positions[axis][member];
      if (position >= 0) strike(block, row, user, axis + 1, cell * members.length + position);
    } else for (let k = 0; k < members.length; k++) strike(block, row, user, axis + 1, cell * members.length + k);
  }

  const users = axes.find(({ dimension }) => dimension === USER)?.members ?? [question.cells.codes[USER][question.row]];
  eachMet(question, met, users, fixed, strike);
}
