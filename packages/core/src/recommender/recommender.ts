import {
  createEncoder,
  type EncodedQueries,
  type Encoder,
  ITEM,
  type Message,
  type Rows,
  type Schema,
  type Space,
} from "@ctxrec/data";
import { checkOptions, plainSpace, wordMessage } from "@ctxrec/data/internal";
import type { ListQuery, RecommendOptions, SimilarOptions, SimilarQuery } from "../lists/options";
import { batchForAll, batchForTable, type ListBatch, listsIn, recommendOne } from "../lists/recommend";
import type { List } from "../lists/results";
import { similarAll, similarTo } from "../lists/similar";
import type { ListSource } from "../lists/source";
import { save } from "../model-file/save";
import type { Estimator } from "../plugin/estimator";
import type { Summary } from "../plugin/plain";
import type { Spec } from "../plugin/plugin";
import type { Ranker } from "../plugin/ranker";
import { applyUpdate, type Update } from "../update/update";
import { type Answers, answerCells } from "./answers";
import { type Explanation, explainOne } from "./explain";
import type { Fitted } from "./fitted";
import { FALLBACK, type Prediction, predictMany, predictOne } from "./predict";
import { questionOf, questionsOf } from "./questions";
import type { Recipe } from "./recipe";
import { type PredictOptions, predictOptionsSchema, type Query } from "./schemas";

/** One column for each part of the answer, in the order of the rows that were asked. */
export interface Predictions extends Answers, Pick<EncodedQueries, "columns" | "unknownAt"> {
  /** From a model that has parts, such as segments: the one that answered. */
  readonly source?: readonly string[];
}

/** How a table of queries is read, where that differs from the ratings. */
interface Reading {
  readonly schema?: Schema;
}

const probabilityIn = (options: PredictOptions) => checkOptions("predict", predictOptionsSchema, options).probability;

const spaces = new WeakMap<Recommender, Space>();

/** As `space`, which after an update copies the long lists to make real arrays of them. This copies nothing. */
export const sharedSpaceOf = (recommender: Recommender): Space => spaces.get(recommender) ?? recommender.space;

/** A fitted model that speaks in the caller's own ids. It never changes. Get one from `train` or `load`. */
export class Recommender {
  readonly #recipe: Recipe;
  readonly #fitted: Fitted;
  readonly #encoder: Encoder;
  #space?: Space;

  constructor(
    recipe: Recipe,
    fitted: Fitted,
    /** The `notes` with their options as data, for an interface that spells them its own way. */
    readonly messages: readonly Message[] = [],
  ) {
    this.#recipe = recipe;
    this.#fitted = fitted;
    this.#encoder = createEncoder(fitted.space);
    spaces.set(this, fitted.space);
  }

  /** What `update` decided as it read the new rows, or what `load` had to leave unused. */
  get notes(): string[] {
    return this.messages.map((message) => wordMessage(message));
  }

  get estimator(): Estimator {
    return this.#recipe.estimator;
  }

  /** What orders the lists of items, where the estimate does not. */
  get ranker(): Ranker | undefined {
    return this.#recipe.ranker;
  }

  get seed(): number {
    return this.#recipe.seed;
  }

  /** The dimensions, with their members and attributes. A forgotten user's id is empty. */
  get space(): Space {
    this.#space ??= plainSpace(this.#fitted.space);
    return this.#space;
  }

  get spec(): Spec {
    return this.estimator.toJSON();
  }

  /** The number of ratings that the model has seen, and their range unless its scores only rank. */
  get ratings(): { count: number; scale?: readonly [min: number, max: number] } {
    const { history, fallback } = this.#fitted;
    return { count: history.size, ...("scale" in fallback && { scale: fallback.scale }) };
  }

  /** The ids of the items that no list gives. */
  get withdrawn(): string[] {
    return Array.from(this.#fitted.withdrawn, (item) => this.#fitted.space.dimensions[ITEM].members[item]);
  }

  /** One answer for a query, or one for each of a list, which is much quicker than asking one by one. */
  predict(query: Query, options?: PredictOptions): Prediction;
  predict(queries: readonly Query[], options?: PredictOptions): Prediction[];
  predict(asked: Query | readonly Query[], options: PredictOptions = {}): Prediction | Prediction[] {
    if (!Array.isArray(asked)) return predictOne(this.#question(asked as Query), probabilityIn(options));
    return predictMany(
      asked.map((query) => this.#question(query)),
      probabilityIn(options),
    );
  }

  /** Estimates many rows at once: a Table, flat objects or queries. */
  predictTable(rows: Rows, { schema, ...options }: PredictOptions & Reading = {}): Predictions {
    const { fitted, cells, ...asked } = questionsOf(this.#fitted, this.#encoder, rows, schema);
    const { model, fallback } = fitted;
    const answers = answerCells(model, fallback, cells, probabilityIn(options));
    const source = model.source?.(cells).map((name, row) => (answers.declined[row] ? FALLBACK : name));
    return { ...answers, ...(source && { source }), ...asked };
  }

  recommend<const Name extends string = "item">(
    query: ListQuery = {},
    options: RecommendOptions<Name> = {},
  ): List<Name> {
    return recommendOne(this.#lists, query, options);
  }

  /** One list for each row, made as it is read. */
  *recommendTable<const Name extends string = "item">(
    rows: Rows,
    options: RecommendOptions<Name> & Reading = {},
  ): Generator<List<Name>> {
    yield* listsIn(batchForTable<Name>(this.#lists, rows, options));
  }

  /** One list for each user, made as it is read. */
  *recommendAll<const Name extends string = "item">(
    query: Pick<Query, "item" | "context"> = {},
    options: RecommendOptions<Name> = {},
  ): Generator<List<Name> & { readonly user: string }> {
    yield* listsIn(batchForAll<Name>(this.#lists, query, options));
  }

  /** The lists of `recommendTable` or `recommendAll` by position, so that threads or machines can share them out. */
  recommendBatch(
    asked: { readonly rows: Rows } | { readonly all: Pick<Query, "item" | "context"> },
    options: RecommendOptions<string> & Reading = {},
  ): ListBatch<List<string> & { readonly user?: string }> {
    return "rows" in asked
      ? batchForTable(this.#lists, asked.rows, options)
      : batchForAll(this.#lists, asked.all, options);
  }

  /** The items most like an item or several, or the users most like a user. */
  similar(
    query: Required<Pick<SimilarQuery, "item">> | Required<Pick<SimilarQuery, "items">>,
    options?: SimilarOptions,
  ): List<"item">;
  similar(query: Required<Pick<SimilarQuery, "user">>, options?: SimilarOptions): List<"user">;
  similar(query: SimilarQuery, options?: SimilarOptions): List<"item"> | List<"user">;
  similar(query: SimilarQuery, options: SimilarOptions = {}): List<"item"> | List<"user"> {
    return similarTo<"item">(this.#lists, query, options);
  }

  /** For each item, those most like it, made as it is read. */
  similarAll(options: SimilarOptions = {}): Generator<List & { readonly item: string }> {
    return similarAll(this.#lists, options);
  }

  get #lists(): ListSource {
    return { fitted: this.#fitted, encoder: this.#encoder, registry: this.#recipe.registry };
  }

  explain(query: Query, options: PredictOptions = {}): Explanation {
    return explainOne(this.#question(query), probabilityIn(options));
  }

  /** Tables about what the model has learned. */
  describe(): Summary[] {
    const { model, ranking } = this.#fitted;
    return [model, ranking].flatMap((part) => part?.describe?.() ?? []);
  }

  /** False where the estimator takes no new ratings, and forgets no user, without a refit. */
  get canUpdate(): boolean {
    return this.#fitted.model.update !== undefined;
  }

  /** A new Recommender with the change folded in, without a refit. */
  update(update: Update): Recommender {
    const { fitted, messages } = applyUpdate(this.#fitted, this.#encoder, update);
    const { idleRanker } = this.#recipe;
    // A state that missed a change would be stale, and might remember a forgotten user.
    return new Recommender({ ...this.#recipe, idleRanker: idleRanker && { spec: idleRanker.spec } }, fitted, messages);
  }

  /** The bytes of a model file, for `load`. */
  save(): Promise<Uint8Array<ArrayBuffer>> {
    return save(this.#recipe, this.#fitted);
  }

  #question(query: Query) {
    return questionOf(this.#fitted, this.#encoder, query);
  }
}
