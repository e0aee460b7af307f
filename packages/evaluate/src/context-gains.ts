// Does context help? Each estimator that uses it runs again without it, and the best one also with each context alone.
import { contextsOf } from "@ctxrec/data";
import type { Gain, SplitResult } from "./evaluation";
import type { Sight } from "./fold";
import { bestFirst, margins, type Score } from "./judge";
import type { Standing } from "./leaderboard";
import { pairsRepeat } from "./plan";
import type { Session } from "./session";

/** With enough rows, even the luck of a seed is significant. A gain must also be this share of the figure. */
const LEAST_GAIN = 0.001;

export interface ContextFindings {
  /** By estimator name. */
  readonly gains: ReadonlyMap<string, Gain>;
  readonly contexts?: SplitResult["contexts"];
  /** The best estimator's score without context. */
  readonly without?: Score;
  readonly faults: ReadonlyMap<string, string>;
}

const usersOfContext = (standings: readonly Standing[]) =>
  standings.filter(({ trial, score, sameAs }) => score && !sameAs && trial.outcome && trial.usesContext);

/** With one context, alone is the same as all. */
function contextsAlone({ data }: Session): number[] {
  const contexts = contextsOf(data.space);
  return contexts.length > 1 ? contexts : [];
}

/**
 * Where pairs repeat, removing the contexts puts several ratings in one cell, which an estimator may handle badly. That
 * would pass for a gain, so it also runs with contexts that tell nothing, and the better of the two is the control.
 */
const controlsFor = ({ data }: Session): Sight[] => (pairsRepeat(data) ? [[], "placebo"] : [[]]);

export function countRetrials(session: Session, standings: readonly Standing[]): number {
  const { length } = usersOfContext(standings);
  return length && length * controlsFor(session).length + contextsAlone(session).length;
}

export async function findGains(
  session: Session,
  standings: readonly Standing[],
  retry: (standing: Standing, contexts: Sight) => Promise<Standing>,
  alpha: number,
): Promise<ContextFindings> {
  const users = usersOfContext(standings);
  const singles = users.length > 0 ? contextsAlone(session) : [];
  const controls = users.length > 0 ? controlsFor(session) : [];
  async function withoutContext(standing: Standing): Promise<Standing> {
    const runs = await Promise.all(controls.map((control) => retry(standing, control)));
    return runs.sort((a, b) => bestFirst(session.by, a.score?.figure, b.score?.figure))[0];
  }
  const [blind, alone] = await Promise.all([
    Promise.all(users.map(withoutContext)),
    Promise.all(singles.map((context) => retry(users[0], [context]))),
  ]);

  const pairs = [...users.map((seeing, k) => [seeing, blind[k]]), ...alone.map((seeing) => [seeing, blind[0]])].flatMap(
    ([seeing, { score }]) => (seeing.score && score ? [{ seeing, scores: [seeing.score, score] as const }] : []),
  );
  const found = new Map<Standing, Gain>();
  for (const [k, margin] of margins(
    session.by,
    pairs.map(({ scores }) => scores),
    alpha,
  ).entries()) {
    const without = pairs[k].scores[1].figure;
    found.set(pairs[k].seeing, {
      ...margin,
      without,
      clear: margin.clear && margin.value >= LEAST_GAIN * Math.abs(without),
    });
  }

  const { dimensions } = session.data.space;
  const gains = contextsOf(session.data.space).flatMap((context, k) => {
    const gain = found.get(alone[k] ?? users[0]);
    return gain ? [{ name: dimensions[context].name, ...gain }] : [];
  });
  return {
    gains: new Map(users.flatMap((user) => (found.has(user) ? [[user.name, found.get(user) as Gain]] : []))),
    contexts: found.has(users[0])
      ? { estimator: users[0].name, gains: gains.sort((a, b) => b.value - a.value) }
      : undefined,
    without: users[0] === standings[0] ? blind[0]?.score : undefined,
    faults: new Map(
      [...blind, ...alone].flatMap(({ name, trial: { error } }) =>
        error ? [[name, `with fewer contexts: ${error}`]] : [],
      ),
    ),
  };
}
