import type { Model, Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { type Dataset, InputError, USER } from "@ctxrec/data";
import { keepDimensions } from "@ctxrec/data/internal";
import { pairsOf, pairsRepeat } from "@ctxrec/stats/internal";
import { keptDimensions, segmentLevels } from "./axes";
import { type Candidate, candidatesOf } from "./candidates";
import type { Settings } from "./options";
import { fitAny, reduce } from "./reduce";
import { pairSet, type SegmentModel, type State } from "./state";
import { type Audience, type Search, validate } from "./trials";
import { totalsOf } from "./update";
import { winnersOf } from "./winners";

type Choice = Candidate & Pick<SegmentModel, "audience" | "estimator" | "gain" | "p">;

const untested = (candidate: Candidate): Choice => ({
  ...candidate,
  audience: "any",
  estimator: 0,
  gain: null,
  p: null,
});

/** The share of ratings that must repeat a pair before new and known pairs get segments of their own. Set by hand. */
const REPEATS = 0.1;

/** A segment can win on new pairs and still lose on known ones, whose other ratings it never sees. */
function audiencesOf({ data, kept, estimators }: Search): Audience[] {
  if (estimators[0].scores === "rank" || data.space.implicit) return ["any"];
  return pairsRepeat(keepDimensions(data, kept), REPEATS) ? ["new", "known"] : ["any"];
}

async function discover(search: Search, rate: number, run: Run): Promise<Choice[]> {
  if (search.candidates.length === 0 && search.estimators.length === 1) return [];
  const audiences = audiencesOf(search);
  const choices: Choice[] = [];
  for (const [k, audience] of audiences.entries()) {
    const validation = await validate(search, audience, stepOf(run, k / audiences.length, (k + 1) / audiences.length));
    choices.push(...winnersOf(validation, rate).map((winner) => ({ ...winner, audience })));
  }
  return choices;
}

export async function fitState(data: Dataset, settings: Settings, run: Run): Promise<State> {
  const kept = keptDimensions(data.space, settings);
  const allLevels = segmentLevels(data, kept, settings);
  const estimators = [settings.base, ...settings.rivals];
  const candidates = candidatesOf(data, allLevels, settings);
  const exact = settings.segments === "exact";
  const searched = settings.segments === "discovered" ? 0.8 : 0;
  const choices = searched
    ? await discover({ data, kept, candidates, estimators }, settings.falseDiscoveryRate, stepOf(run, 0, searched))
    : candidates.toSorted((a, b) => a.size - b.size).map(untested);
  choices.push(untested({ segment: [], size: data.size }));

  const levels = allLevels.filter(
    (level) => exact || choices.some(({ segment }) => segment.some((c) => c.level === level)),
  );
  const parts: SegmentModel[] = [];
  const models: (Model | undefined)[] = [];
  const rest = stepOf(run, searched, 1);
  for (const [k, { segment, audience, estimator, size, gain, p }] of choices.entries()) {
    const step = stepOf(rest, k / choices.length, (k + 1) / choices.length);
    // A segment may have won for both new and known pairs.
    const twin = choices.findIndex((other) => other.segment === segment && other.estimator === estimator);
    const cells = reduce(data, segment, kept);
    const model = twin < k ? models[twin] : await fitAny(estimators[estimator], cells, step);
    const totals = kept[0] === USER ? undefined : totalsOf(cells);
    models.push(model);
    const conditions = segment.map(({ level, value }) => [levels.indexOf(level), value] as const);
    if (model) parts.push({ conditions, audience, estimator, ratings: size, gain, p, model, totals });
  }
  if (parts.length === 0)
    throw new InputError(`no rating has both its ${settings.keep.join(" and its ")}; keep other dimensions`);
  if (parts.every(({ audience }) => audience === "any")) return { kept, levels, exact, parts, known: null };
  return { kept, levels, exact, parts, known: pairSet(pairsOf(keepDimensions(data, kept))) };
}
