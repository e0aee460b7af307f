import type { Candidate } from "./reranker";

/** The ranked candidates, with whatever `next` gives put in before each, until it gives nothing. */
export function* inserting(ranked: Iterable<Candidate>, next: () => Candidate | undefined): Generator<Candidate> {
  const rest = ranked[Symbol.iterator]();
  for (let candidate = next() ?? rest.next().value; candidate; candidate = next() ?? rest.next().value) yield candidate;
}
