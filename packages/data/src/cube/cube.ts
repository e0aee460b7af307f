// The rating cube (Adomavicius and Tuzhilin, eq. 2). Plain objects and typed arrays, so structured clone carries it.

/** Where the user and the item stand among a space's dimensions. The contexts follow them. */
export const USER = 0;
export const ITEM = 1;

/** One value for each member. Booleans are categories. */
export interface CategoryAttribute {
  readonly type: "category";
  readonly name: string;
  readonly values: readonly string[];
  readonly codes: Int32Array;
}

/** One number for each member, NaN where unknown. A date is in milliseconds since 1970. */
export interface NumberAttribute {
  readonly type: "number" | "date";
  readonly name: string;
  readonly numbers: Float64Array;
  /** The cuts between its bands, pinned once members are appended, so that no band moves under a fitted model. */
  readonly cuts?: readonly number[];
}

/** Member m holds the values `codes[offsets[m]]` up to `codes[offsets[m + 1]]`, each once. */
export interface SetAttribute {
  readonly type: "set";
  readonly name: string;
  readonly values: readonly string[];
  readonly offsets: Int32Array;
  readonly codes: Int32Array;
}

/** Text for people to read, such as a title. Empty where unknown. */
export interface LabelAttribute {
  readonly type: "label";
  readonly name: string;
  readonly texts: readonly string[];
}

/** A caller's own vectors, such as embeddings. Member m has `width` numbers from `m * width`, NaN where unknown. */
export interface VectorAttribute {
  readonly type: "vector";
  readonly name: string;
  readonly width: number;
  readonly numbers: Float32Array;
}

export type Attribute = CategoryAttribute | NumberAttribute | SetAttribute | LabelAttribute | VectorAttribute;

export const isNumeric = (attribute: Attribute): attribute is NumberAttribute =>
  attribute.type === "number" || attribute.type === "date";

/**
 * Every dimension has members, so a method that reads codes alone works on all of them. The members of a `number`
 * dimension are bands, and those of a `time` dimension are the cells of the calendar.
 */
export interface Dimension {
  readonly name: string;
  readonly type: "category" | "number" | "time";
  /** The caller's ids or values. A member may have attributes and no ratings. */
  readonly members: readonly string[];
  readonly attributes: readonly Attribute[];
  /** For a `number` dimension, the cuts between its bands. */
  readonly cuts?: readonly number[];
}

/** The axes of the cube. It holds nothing that was computed from ratings, so training and test rows can share it. */
export interface Space {
  /** Named `user` and `item`, then the contexts. */
  readonly dimensions: readonly Dimension[];
  /** True for a log, whose "ratings" are counts or weights. */
  readonly implicit: boolean;
  /** The types of event in a log that has them. */
  readonly events?: readonly EventType[];
  readonly origin?: Origin;
}

/** A type of event, such as a view or a purchase. A weight of 0 or less is evidence against the item. */
export interface EventType {
  readonly name: string;
  readonly weight: number;
}

/** How the rating table was read, so that queries and new ratings are read alike. */
export interface Origin {
  /** The names that these columns had. */
  readonly columns: Readonly<Record<"user" | "item", string> & Partial<Record<"rating" | "event" | "session", string>>>;
  /** The columns that became attributes of the user or the item. */
  readonly attributes?: readonly string[];
  /** The weights that the caller gave to event types. */
  readonly events?: Readonly<Record<string, number>>;
  /** The user ids that marked anonymous rows. */
  readonly anonymous?: readonly string[];
  /** A log's columns, such as `returned`, in which a yes turns the row against the item. */
  readonly against?: readonly string[];
  /** The columns that were left out. */
  readonly ignored: readonly string[];
  readonly conventions: Conventions;
}

/** How values are written, where the values themselves do not tell. */
export interface Conventions {
  readonly missing?: readonly string[];
  readonly dateOrder?: "dmy" | "mdy";
  readonly decimal?: "." | ",";
}

/** A batch of points in a space, as one column for each dimension. */
export type Cells = {
  readonly size: number;
  readonly codes: readonly Int32Array[];
  /** The exact numbers, or milliseconds since 1970, with NaN for unknown. Null for a `category` dimension. */
  readonly values: readonly (Float64Array | null)[];
};

/** The known cells. Folds and segments keep their parent's space and codes. */
export interface Dataset extends Cells {
  readonly space: Space;
  /** In a log, each row's weight, with that of its event type multiplied in. 0 or less is evidence against the item. */
  readonly ratings: Float64Array;
  /** Each row's place in `space.events`, or UNKNOWN for a row that names no type. */
  readonly events?: Int32Array;
  /**
   * Rows of one user with the same number here belong to one visit or basket. UNKNOWN is none. The number is a hash of
   * the session's id, so it is the same in every batch of rows, and it is no index.
   */
  readonly sessions?: Int32Array;
  /** Beside ratings, the cells that were met and not rated. A selection of rows leaves them behind. */
  readonly unrated?: Cells;
}

/** The positions of the context dimensions. */
export const contextsOf = (space: Space): number[] => [...space.dimensions.keys()].slice(ITEM + 1);

/** What to call a member in front of people: its first label, else its id. */
export function labelOf(dimension: Dimension, member: number): string {
  return (
    dimension.attributes.find((attribute) => attribute.type === "label")?.texts[member] || dimension.members[member]
  );
}
