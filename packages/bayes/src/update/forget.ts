import { USER } from "@ctxrec/data";
import type { Catalogue } from "../design/catalogue";
import { erase } from "../design/groupings";
import { firstMemberRow } from "../model/factor-scores";
import type { FactorPosterior, Fit, Posterior, TermPosterior } from "../state/posterior";

function withoutGroups(posterior: TermPosterior, groups: ReadonlySet<number> | undefined): TermPosterior {
  if (!groups) return posterior;
  const { width, means, varianceRatios } = posterior;
  return {
    ...posterior,
    means: means.map((mean, k) => (groups.has(Math.floor(k / width)) ? 0 : mean)),
    varianceRatios: varianceRatios.map((ratio, group) => (groups.has(group) ? 1 : ratio)),
  };
}

function withoutUsers(factors: FactorPosterior, users: ReadonlySet<number>): FactorPosterior {
  const { rank, sides } = factors;
  const rows = sides[USER].rows.slice();
  for (const user of users) rows.copyWithin((firstMemberRow(factors) + user) * rank, 0, rank);
  const varianceRatios = sides[USER].varianceRatios.map((ratio, user) => (users.has(user) ? 1 : ratio));
  return { ...factors, sides: sides.with(USER, { ...sides[USER], rows, varianceRatios }) };
}

/** Erases the users' own coefficients, and the record of which groups they had. */
export function forgetUsers(fit: Fit, { space }: Catalogue, forget: readonly number[]): Fit {
  const users = new Set(forget);
  const pairings = { ...fit.pairings };
  const erased = new Map([[JSON.stringify([space.dimensions[USER].name]), users]]);
  for (const name of Object.keys(pairings).sort((a, b) => a.length - b.length)) {
    const firsts = erased.get(JSON.stringify(JSON.parse(name).slice(0, -1)));
    if (!firsts) continue;
    const [pairing, groups] = erase(pairings[name], firsts);
    pairings[name] = pairing;
    erased.set(name, groups);
  }
  const without = (posterior: Posterior): Posterior => ({
    ...posterior,
    terms: posterior.terms.map((own) => withoutGroups(own, erased.get(JSON.stringify(own.term.by)))),
    factors: posterior.factors && withoutUsers(posterior.factors, users),
    userNoise: posterior.userNoise?.map((noise, user) => (users.has(user) ? 1 : noise)),
  });
  return {
    ...fit,
    pairings,
    components: fit.components.map((component) => ({ ...component, posterior: without(component.posterior) })),
  };
}
