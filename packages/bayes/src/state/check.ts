import { contextsOf, ITEM, USER } from "@ctxrec/data";
import { blankCells, type Coding } from "@ctxrec/data/internal";
import { Overlay } from "@ctxrec/stats";
import { areOffsets, codesWithin, ensure } from "@ctxrec/stats/internal";
import * as z from "zod";
import { type Catalogue, variableOf } from "../design/catalogue";
import { columnCount } from "../design/features";
import { createGrouper } from "../design/groupings";
import { type Pairing, pairCount } from "./pairing";
import { type Coefficients, type Fit, groupingsOf, PAIR, type Posterior, widthOf } from "./posterior";
import { heightOf, type Table } from "./table";

/** Built on use, so that a program which loads no model does not pay for it. */
function shapeOfFit() {
  const [ints, floats] = [z.instanceof(Int32Array), z.instanceof(Float32Array)];
  const [names, numbers] = [z.array(z.string()), z.array(z.number())];
  const [share, variance] = [z.number().min(0).max(1), z.number().min(0)];
  const table = z.object({ values: floats, blank: numbers.min(1) });
  const coefficients = { means: table, varianceRatios: table, covariance: z.instanceof(Float64Array), variance };
  const term = z.object({ by: names, features: z.array(names).min(1) });
  const sides = z.array(z.object({ ...coefficients, contexts: z.array(table) })).length(2);
  const posterior = z.object({
    terms: z.array(z.object({ ...coefficients, term, coverage: share, offset: z.number() })),
    factors: z.object({ contexts: names, sides }).optional(),
    noise: z.number().positive(),
    userNoise: table.optional(),
    contextVariances: z.array(variance),
    cuts: numbers.optional(),
  });
  // Only a migration makes an overlay: no file can hold one.
  const pairing = z.object({ offsets: ints, indices: ints });
  const updatedPairing = pairing.extend({ updated: z.instanceof(Overlay), added: z.int() });
  const trace = z.object({ name: z.string(), dimensions: numbers, variances: floats, sds: floats });
  return z.object({
    centre: z.number(),
    sd: z.number().positive(),
    steps: numbers,
    encodings: z.array(
      z.object({ variable: z.string(), values: z.array(z.int().min(0)), centres: numbers, sd: z.number().positive() }),
    ),
    pairings: z.record(z.string(), z.union([updatedPairing, pairing])),
    frequencies: z.record(z.string(), z.object({ counts: table, averaged: share })),
    components: z.array(z.object({ name: z.string(), posterior, weights: z.tuple([share, share]) })).min(1),
    chains: z.array(z.array(trace).min(1)).min(1),
  });
}

const fits = (table: Table, width: number, groups: number) =>
  table.blank.length === width && Number.isInteger(heightOf(table)) && heightOf(table) <= groups;

const coefficientsFit = (own: Coefficients, width: number, groups: number) =>
  fits(own.means, width, groups) && fits(own.varianceRatios, 1, groups) && own.covariance.length === width ** 2;

/** A negative index is a pair that was dropped. */
const pairingFits = ({ offsets, indices }: Pairing, first: Coding, second: Coding) =>
  offsets.length <= first.count + 1 &&
  areOffsets(offsets, indices.length) &&
  codesWithin(indices, -Infinity, second.count);

function checkPosterior(
  posterior: Posterior,
  fit: Fit,
  { space }: Catalogue,
  count: (by: readonly string[]) => number,
) {
  const { terms, factors, userNoise, contextVariances, cuts } = posterior;
  for (const own of terms)
    ensure(coefficientsFit(own, columnCount(fit.encodings, own.term), count(own.term.by)), "a term's coefficients");
  ensure(!userNoise || fits(userNoise, 1, count([PAIR[USER]])), "the users' variances");
  ensure(contextVariances.length === contextsOf(space).length, "the contexts' variances");
  ensure(!cuts || cuts.length === fit.steps.length - 1, "the cuts");
  if (!factors) return;
  const rank = widthOf(factors.sides[USER]);
  const sideFits = (side: number) =>
    coefficientsFit(factors.sides[side], rank, count([PAIR[side]])) &&
    factors.contexts.every((name, k) => {
      const [own, other] = [side, 1 - side].map((which) => factors.sides[which].contexts[k]);
      return fits(own, rank, count([name])) && heightOf(own) === heightOf(other);
    });
  ensure(rank % 8 === 0 && sideFits(USER) && sideFits(ITEM), "the factors");
}

/** The state, if its shapes, lengths and codes are those of a fit in this space. */
export function checkFit(state: unknown, catalogue: Catalogue): Fit {
  const parsed = shapeOfFit().safeParse(state, { jitless: true });
  if (!parsed.success) throw new Error(`its field ${parsed.error.issues[0].path.join(".")} is not valid`);
  const fit = parsed.data as Fit;
  for (const { variable: name, values, centres } of fit.encodings) {
    const variable = variableOf(catalogue, name);
    const known = variable.type === "number" ? [] : (variable.type === "set" ? variable.set : variable.level).values;
    const columns = variable.type === "number" ? centres.length <= 1 : centres.length === values.length;
    ensure(columns && values.every((value) => value < known.length), `the columns of ${name}`);
  }
  const counted = (name: string, coding: Coding) => {
    ensure(!fit.frequencies[name] || fits(fit.frequencies[name].counts, 1, coding.count), `the counts of ${name}`);
    return coding;
  };
  const groupsOf = createGrouper(catalogue, blankCells(catalogue.space, 0), {
    key: counted,
    cross(name, first, second) {
      const pairing = fit.pairings[name];
      ensure(pairing !== undefined && pairingFits(pairing, first, second), `the groups of ${name}`);
      return counted(name, { codes: first.codes, count: pairCount(pairing) });
    },
  });
  for (const by of groupingsOf(fit)) groupsOf(by);
  for (const { posterior } of fit.components) checkPosterior(posterior, fit, catalogue, (by) => groupsOf(by).count);
  const sameLengths = (traces: Fit["chains"][number]) =>
    traces.length === fit.chains[0].length &&
    traces.every(({ variances, sds }) => [sds, traces[0].variances].every(({ length }) => length === variances.length));
  ensure(fit.chains.every(sameLengths), "the traces");
  return fit;
}
