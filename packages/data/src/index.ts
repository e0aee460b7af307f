export { type AveragedPairs, averagePairs } from "./arrays/average-pairs";
export { concatenate, countTo, gather, rowsWhere, scatter } from "./arrays/columns";
export { type Coding, countCodes, type Groups, groupRows, runningTotals, UNKNOWN, withUnknown } from "./arrays/groups";
export { type Csr, combineCodes, crossCodes, findPair } from "./arrays/pairs";
export { orderBy, placeRows, regroup, type SortedRows, sortRows } from "./arrays/sort";
export { bandNames, bandOf, quantileCuts } from "./cube/bands";
export { calendarCode, DAY, timeDimension } from "./cube/calendar";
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
  isNumeric,
  type LabelAttribute,
  labelOf,
  type NumberAttribute,
  type Origin,
  type SetAttribute,
  type Space,
  USER,
  type VectorAttribute,
} from "./cube/cube";
export { codesAt, commonestValues, type Level, levelsOf, rollsUpTo } from "./cube/levels";
export { activityOf, type Measure, measuresOf } from "./cube/measures";
export { withMembers, withoutAttributes } from "./cube/members";
export { keepMembers, numbering } from "./cube/renumber";
export { blankCells, concatDatasets, scaleOf, selectCells, selectRows } from "./cube/rows";
export { cellKey, latestOfEachCell, matchCells, timesOf } from "./cube/same-cell";
export { keepDimensions, type Projection, project, rollUp, rowsIn, type Segment, segmentName } from "./cube/segments";
export { unnest } from "./cube/unnest";
export { InputError, isInputError, suggest, unknownName } from "./errors";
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
export { findByName, findNamed } from "./find-named";
export { idKey, indexOf, sessionUser, valueKey } from "./keys";
export { checkSize, LIMITS, pastLimit } from "./limits";
export { counted, type Message, type OptionUse, option, quote, type Spelling, say, wordMessage } from "./messages";
export type { AttributeTables } from "./reading/attributes/attribute-tables";
export { buildDataset, type DatasetOptions, dataset } from "./reading/dataset";
export type { Reading } from "./reading/encode-rows";
export { isEventWord } from "./reading/events/event-types";
export { sessionNumber } from "./reading/events/sessions";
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
export { fitsRole } from "./reading/roles/names";
export { type ColumnType, checkOptions, type Schema, schemaOptions } from "./reading/schema";
export type { ArrowTable } from "./reading/tables/arrow";
export { type Column, type Texts, textAt, textOf } from "./reading/tables/column";
export { GrowingColumn } from "./reading/tables/growing-column";
export { tableBuilder } from "./reading/tables/objects";
export { badValue, type Table } from "./reading/tables/table";
export { type AsyncRows, type Columns, collectRows, type Rows, tableOf } from "./reading/tables/table-of";
export { toText } from "./reading/tables/typed-column";
export { isNumber, parseNumber } from "./reading/values/numbers";
export { parseTime } from "./reading/values/times";
export { inZone } from "./reading/values/zones";
