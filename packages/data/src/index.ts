export { type Groups, groupRows, UNKNOWN } from "./arrays/groups";
export type { Csr } from "./arrays/pairs";
export {
  type Attribute,
  type CategoryAttribute,
  type Cells,
  type Conventions,
  contextsOf,
  type Dataset,
  type Dimension,
  type EventType,
  ITEM,
  type LabelAttribute,
  type NumberAttribute,
  type Origin,
  type SetAttribute,
  type Space,
  USER,
  type VectorAttribute,
} from "./cube/cube";
export { type Level, levelsOf } from "./cube/levels";
export { selectCells, selectRows } from "./cube/rows";
export { rollUp } from "./cube/segments";
export { InputError, isInputError } from "./errors";
export type {
  Changes,
  Entry,
  EventStore,
  Feedback,
  Fields,
  FieldValue,
  MemberRow,
  ModelRecord,
  StoreContents,
  StoreState,
  Write,
} from "./event-store";
export { findNamed } from "./find-named";
export type { Message, OptionUse, Spelling } from "./messages";
export type { AttributeTables } from "./reading/attributes/attribute-tables";
export { type DatasetOptions, dataset } from "./reading/dataset";
export type { Reading } from "./reading/encode-rows";
export { extendDataset } from "./reading/extend";
export {
  type ContextValue,
  createEncoder,
  type EncodedQueries,
  type Encoder,
  type Id,
  type Query,
  type Unknown,
} from "./reading/queries";
export type { Schema } from "./reading/schema";
export type { ArrowTable } from "./reading/tables/arrow";
export type { Column, Texts } from "./reading/tables/column";
export type { Table } from "./reading/tables/table";
export type { AsyncRows, Columns, Rows } from "./reading/tables/table-of";
