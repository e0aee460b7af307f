function firstAbove(scores: ArrayLike<number>, from: number, least: number): number {
  const { length } = scores;
  let at = from;
  while (at < length && !(scores[at] > least)) at++;
  return at;
}

/** Puts a position into a heap that has the worst at its root, from a gap at `from` downward. */
function sink(heap: number[], size: number, scores: ArrayLike<number>, position: number, from: number): void {
  const score = scores[position];
  let at = from;
  for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size) {
      const left = scores[heap[child]];
      const right = scores[heap[child + 1]];
      // As a sum, since a branch here is a toss of a coin.
      child += left === right ? +(heap[child + 1] > heap[child]) : +(right < left);
    }
    const worst = scores[heap[child]];
    if (worst > score || (worst === score && heap[child] < position)) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = position;
}

/** The positions of the k highest scores, best first. Ties go to the lower position, and NaN is left out. */
export function topK(scores: ArrayLike<number>, k: number, among?: (position: number) => boolean): number[] {
  const heap: number[] = [];
  if (k <= 0) return heap;
  let next = 0;
  let isSorted = true;
  for (; next < scores.length && heap.length < k; next++) {
    if (Number.isNaN(scores[next]) || (among && !among(next))) continue;
    if (heap.length > 0 && scores[next] > scores[heap[heap.length - 1]]) isSorted = false;
    heap.push(next);
  }
  if (isSorted && next === scores.length) return heap;

  const size = heap.length;
  for (let at = (size >> 1) - 1; at >= 0; at--) sink(heap, size, scores, heap[at], at);
  // Most scores cost one comparison, with the root.
  for (; next < scores.length; next++) {
    next = firstAbove(scores, next, scores[heap[0]]);
    if (next < scores.length && (!among || among(next))) sink(heap, size, scores, next, 0);
  }
  for (let last = size - 1; last > 0; last--) {
    const worst = heap[0];
    sink(heap, last, scores, heap[last], 0);
    heap[last] = worst;
  }
  return heap;
}
