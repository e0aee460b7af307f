// Types that carry the names of a table's columns to the questions that a model takes. No code here runs.
import type * as core from "@ctxrec/core";
import type { ArrowTable, Table } from "@ctxrec/data";

type Unnested = string | number | boolean | bigint | Date | ArrayLike<unknown> | null | undefined;

/** As the rows are read: `{ context: { day } }` has the column `day`, and `{ a: { b } }` has `a.b`. */
type ColumnFor<Key extends string, Value> = unknown extends Value
  ? Key extends "context"
    ? string
    : Key
  : Value extends Unnested
    ? Key
    : Key extends "context"
      ? FieldsOf<Value>
      : `${Key}.${string}`;

/** A row whose type names no field, such as `object` or `any`, may have any. */
type FieldsOf<Row> = Row extends unknown
  ? [keyof Row & string] extends [never]
    ? string
    : string extends keyof Row
      ? string
      : { [Key in keyof Row & string]: ColumnFor<Key, Row[Key]> }[keyof Row & string]
  : never;

/** The names of a table's columns, or `string` where its type does not tell. */
export type ColumnsOf<Rows> = Rows extends undefined
  ? never
  : Rows extends Table | ArrowTable
    ? string
    : Rows extends Iterable<infer Row> | AsyncIterable<infer Row>
      ? Row extends readonly unknown[] | ArrowTable
        ? ColumnsOf<Row>
        : FieldsOf<Row>
      : FieldsOf<Rows>;

/** Whether a column is a context or describes the user is known only from its values, and a query takes either. */
export type ContextsIn<Rows, Users> = Exclude<ColumnsOf<Rows> | ColumnsOf<Users>, "user" | "item" | "rating">;

declare const names: unique symbol;

export interface Dataset<Context extends string = string, Attribute extends string = string> extends core.Dataset {
  /** What was decided or left out as the rows were read. */
  readonly notes?: readonly string[];
  readonly [names]?: { readonly context: Context; readonly attribute: Attribute };
}

type Calendar = "weekday" | "weekend" | "daypart" | "season";

/** What can be ranked or filtered on: a dimension or an attribute, alone or as `item.genres`. */
export type Facet<Context extends string, Attribute extends string> =
  | "user"
  | "item"
  | Context
  | Attribute
  | Calendar
  | `${"user" | "item"}.${Context | Attribute}`
  | `${Context}.${Attribute | Calendar}`;

/** The symbol keeps the type from being empty where there are no names: an empty type would take any key. */
type By<Name extends string, Value> = { readonly [K in Name]?: Value } & { readonly [names]?: never };

type InContext<T, Context extends string> = Omit<T, "context"> & {
  readonly context?: By<Context, core.QueryValue | null>;
};

export type Query<Context extends string = string> = InContext<Omit<core.Query, "ratings">, Context> & {
  readonly ratings?: readonly InContext<NonNullable<core.Query["ratings"]>[number], Context>[];
};

export type ListQuery<Context extends string = string> = Query<Context> & Pick<core.ListQuery, "users">;

export type Where<Name extends string = string> = By<Name, core.Where[string]>;

type Naming<Options, Name extends string> = Omit<Options, "where" | "boost" | "maxPer" | "diversityBy"> & {
  readonly where?: Where<Name>;
  readonly boost?: readonly { readonly where: Where<Name>; readonly factor: number }[];
  readonly maxPer?: By<Name, number>;
  readonly diversityBy?: Name;
};

export type RecommendOptions<Name extends string = string, Target extends string = Name> = Naming<
  core.RecommendOptions<Target>,
  Name
> & { readonly target?: Name | readonly Name[] };
export type SimilarOptions<Name extends string = string> = Naming<core.SimilarOptions, Name>;

/** A fitted model whose questions take only the names in its data. It is a Recommender of `@ctxrec/core` too. */
export interface Recommender<Context extends string = string, Attribute extends string = string>
  extends core.Recommender {
  /** One answer for a query, or one for each of a list, which is much quicker than asking one by one. */
  predict(query: Query<Context>, options?: core.PredictOptions): core.Prediction;
  predict(queries: readonly Query<Context>[], options?: core.PredictOptions): core.Prediction[];
  /** The best items for a query, or the best of whatever `target` names. */
  recommend<const Target extends string = "item">(
    query?: ListQuery<Context>,
    options?: RecommendOptions<Facet<Context, Attribute>, Target>,
  ): core.List<Target>;
  /** One list for each user, made as it is read. */
  recommendAll<const Target extends string = "item">(
    query?: Pick<Query<Context>, "item" | "context">,
    options?: RecommendOptions<Facet<Context, Attribute>, Target>,
  ): Generator<core.List<Target> & { readonly user: string }>;
  /** The items most like an item or several, or the users most like a user. */
  similar(
    query: { item: core.Id } | { items: readonly core.Id[] },
    options?: SimilarOptions<Facet<Context, Attribute>>,
  ): core.List;
  similar(query: { user: core.Id }, options?: SimilarOptions<Facet<Context, Attribute>>): core.List<"user">;
  similar(query: core.SimilarQuery, options?: SimilarOptions<Facet<Context, Attribute>>): core.List | core.List<"user">;
  /** A prediction with its reasons. */
  explain(query: Query<Context>, options?: core.PredictOptions): core.Explanation;
  /** A new Recommender with the change folded in, without a refit. */
  update(update: core.Update): Recommender<Context, Attribute>;
}
