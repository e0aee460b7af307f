// The one path of every list: question → candidates → score → filter → re-rank → cut.
import { InputError, selectCells } from "@ctxrec/data";
import { checkOptions, option, say } from "@ctxrec/data/internal";
import type { Fitted } from "../recommender/fitted";
import type { Question } from "../recommender/questions";
import { exhaustiveScorer } from "./candidates/exhaustive";
import { shortlistScorer } from "./candidates/shortlist";
import { cut } from "./cut";
import { type Emptiness, emptiness } from "./empty";
import { FilterCompiler } from "./filters/conditions";
import { type RecommendOptions, recommendOptionsSchema, type Settings } from "./options";
import { planReranking } from "./rerank";
import type { List, Result } from "./results";
import { type ListSource, rankingOf } from "./source";
import { type Selection, select } from "./targets";

/** The askers are one question, or one for each member of a group. */
export interface Plan<Name extends string> {
  /** The codes of what is listed. */
  codes(askers: readonly Question[]): number[];
  list(askers: readonly Question[]): List<Name>;
}

/** Settles what to rank by, and refuses what this model cannot do. */
function settle(fitted: Fitted, { ranksItems, rollsUp }: Selection, asked: Settings): Settings {
  const { rankBy = ranksItems && rankingOf(fitted) ? "relevance" : "estimate" } = asked;
  const instead = say`so it cannot rank by "${rankBy}". Give ${option("rankBy", "estimate")}`;
  if (rankBy === "relevance" && !rankingOf(fitted)) throw new InputError(say`this model has no ranker, ${instead}`);
  if (rankBy === "relevance" && !ranksItems) throw new InputError(say`a ranker orders items alone, ${instead}`);
  if ((rankBy === "low" || rankBy === "high") && !fitted.model.interval)
    throw new InputError(say`this model gives no intervals, ${instead}`);
  if (asked.liked && !fitted.model.liked)
    throw new InputError(
      say`this model does not say what is liked. Fit "ripper" or "liked", or give ${option("minEstimate")}`,
    );
  if (asked.reasons && rollsUp) throw new InputError("an attribute's score is a mean over members, and has no reasons");
  return { ...asked, rankBy };
}

/**
 * The log odds that one unit of a key is worth. A rating's noise is taken to be a quarter of the scale, and the
 * logistic curve is the normal one's stretched by 1.7. So one star in five is a factor of 5.5.
 */
function slopeOf({ fallback }: Fitted, { rankBy }: Settings): number | undefined {
  if (rankBy === "relevance") return 1;
  return fallback.scores === "rating" ? (1.7 * 4) / (fallback.scale[1] - fallback.scale[0] || 1) : undefined;
}

function checkOpen(question: Question, { targets }: Selection): void {
  const taken = targets.find(({ dimension }) => question.gives(dimension));
  if (!taken) return;
  const { name } = question.fitted.space.dimensions[taken.dimension];
  throw new InputError(
    `the query gives the ${name}, which is what it asks to rank. Leave it out, or name another target`,
  );
}

/** Reads the options and applies the filters once, for any number of questions. */
export function planLists<Name extends string>(source: ListSource, given: RecommendOptions): Plan<Name> {
  const { fitted, encoder } = source;
  const asked = checkOptions("recommend", recommendOptionsSchema, given);
  const compiler = new FilterCompiler(fitted.space, fitted.tallies, encoder);
  const selection = select(fitted, compiler, asked);
  const settings = settle(fitted, selection, asked);
  const page = { ...settings, n: settings.n ?? (settings.liked ? Infinity : 10) };
  const scorer = (settings.rankBy === "relevance" ? shortlistScorer : exhaustiveScorer)(fitted, selection);
  const rerank = planReranking(source, compiler, settings, selection.ranksItems);

  function run(askers: readonly Question[]) {
    checkOpen(askers[0], selection);
    const { pool, describe } = scorer(askers, settings);
    const order = rerank?.(pool, selectCells(askers[0].cells, [askers[0].row]), slopeOf(fitted, settings));
    return { listed: cut(pool, page, order), describe };
  }

  /** Lifts one restriction after another, until something could be listed. */
  function whyEmpty(askers: readonly Question[]): Emptiness {
    if (page.n === 0) return emptiness("none-asked");
    const lifts: [Emptiness["cause"], boolean, Partial<Settings>][] = [
      ["past-end", page.offset > 0, {}],
      ["min-estimate", settings.minEstimate !== undefined, { minEstimate: undefined }],
      ["not-liked", settings.liked === true, { liked: false }],
      ["met", settings.met !== "never", { met: "never" }],
    ];
    let lifted = settings;
    for (const [cause, applies, lift] of lifts) {
      lifted = { ...lifted, ...lift };
      if (applies && cut(scorer(askers, lifted).pool, { ...page, n: 1, offset: 0 }).ids.length > 0)
        return emptiness(cause);
    }
    return emptiness("filtered");
  }

  return {
    codes: (askers) => Array.from(run(askers).listed.ids),
    list(askers) {
      const { listed, describe } = run(askers);
      // The members of a group share a context, which is reported once.
      const unknown = [
        ...askers.flatMap(({ unknown }, k) => unknown.filter(({ dimension }) => k === 0 || dimension === "user")),
        ...compiler.unknown,
      ];
      if (listed.ids.length === 0) return { results: [], unknown, empty: whyEmpty(askers) };
      return { results: describe(listed) as Result<Name>[], unknown };
    },
  };
}
