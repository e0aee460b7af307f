import { concatenate } from "../arrays/columns";
import type { SetAttribute } from "../cube/cube";
import { appended } from "./columns";

type Sets = Pick<SetAttribute, "offsets" | "codes">;

export const setAt = ({ offsets, codes }: Sets, member: number) => codes.subarray(offsets[member], offsets[member + 1]);

function replaceSets(old: Sets, replaced: readonly (readonly [member: number, held: readonly number[]])[]): Sets {
  if (replaced.length === 0) return old;
  const offsets = old.offsets.slice();
  const parts: ArrayLike<number>[] = [];
  let [next, shift] = [0, 0];
  function keepUpTo(end: number) {
    parts.push(old.codes.subarray(old.offsets[next], old.offsets[end]));
    for (let member = next; shift !== 0 && member < end; member++) offsets[member + 1] += shift;
    next = end;
  }
  for (const [member, held] of replaced) {
    keepUpTo(member);
    parts.push(held);
    shift += held.length - setAt(old, member).length;
    offsets[++next] += shift;
  }
  keepUpTo(offsets.length - 1);
  return { offsets, codes: concatenate(Int32Array, parts) };
}

/** The sets of `size` members. `heldBy` is asked for the known ones among `members`, which ascend, and for each new one. */
export function withSets(
  old: Sets,
  size: number,
  members: Iterable<number>,
  heldBy: (member: number) => readonly number[],
): Sets {
  const known = old.offsets.length - 1;
  const { offsets, codes } = replaceSets(
    old,
    [...members]
      .filter((member) => member < known)
      .map((member) => [member, heldBy(member)] as const)
      .filter(([member, held]) => held.join() !== setAt(old, member).join()),
  );
  const more: number[] = [];
  const ends = new Int32Array(size - known).map((_, k) => {
    for (const code of heldBy(known + k)) more.push(code);
    return codes.length + more.length;
  });
  return {
    offsets: known === 0 ? concatenate(Int32Array, [offsets, ends]) : appended(offsets, ends),
    codes: appended(codes, new Int32Array(more)),
  };
}
