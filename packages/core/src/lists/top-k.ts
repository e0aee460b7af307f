function firstAbove(scores: ArrayLike<number>, from: number, least: number): number {
  const { length } = scores;
  let at = from;
  while (at < length && !(scores[at] > least)) at++;
  return at;
}

/** The positions of the k highest scores, best first. Ties go to the lower position, and NaN is left out. */
export function topK(scores: ArrayLike<number>, k: number, among?: (position: number) => boolean): number[] {
  // A heap with the worst at its root, so most scores cost one comparison.
  const heap: number[] = [];
  const worse = (a: number, b: number) => scores[a] < scores[b] || (scores[a] === scores[b] && a > b);

  function sink(position: number, from: number) {
    let at = from;
    for (let child = 2 * at + 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && worse(heap[child + 1], heap[child])) child++;
      if (!worse(heap[child], position)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = position;
  }

  if (k <= 0) return heap;
  let next = 0;
  for (; next < scores.length && heap.length < k; next++)
    if (!Number.isNaN(scores[next]) && (!among || among(next))) heap.push(next);
  for (let at = (heap.length >> 1) - 1; at >= 0; at--) sink(heap[at], at);
  for (; next < scores.length; next++) {
    next = firstAbove(scores, next, scores[heap[0]]);
    if (next < scores.length && (!among || among(next))) sink(next, 0);
  }
  return heap.sort((a, b) => (worse(a, b) ? 1 : -1));
}
