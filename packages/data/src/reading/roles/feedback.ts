// Which column says how a user took an item, and so whether a table holds ratings or is a log.

import { suggest } from "../../errors";
import { byName, namesOf } from "../../find-named";
import { nameKey, valueKey } from "../../keys";
import { type Message, option, say } from "../../messages";
import { isEventWord } from "../events/event-types";
import type { Schema } from "../schema";
import { type Column, textOf } from "../tables/column";
import type { Table } from "../tables/table";
import { type Field, fieldOf } from "../values/field";
import { isNumber, parseNumber, parseTruth } from "../values/numbers";
import { guessRole, missingRole, question, type Roles } from "./choose-column";
import { MANY, mostly } from "./column-types";
import { fixes } from "./dependence";
import { fitsRole, isKindName } from "./names";

interface Feedback {
  readonly rating?: Column;
  readonly event?: Column;
  readonly implicit: boolean;
}

const isMisspeltRating = (column: Column) =>
  /^r/i.test(column.name) && suggest(column.name, ["rating"]) !== undefined && isNumber(textOf(column, 0));

const holdsOnlyNumbers = ({ sample }: Field) => mostly(sample, isNumber);

export const holdsChoices = ({ sample }: Field): boolean =>
  sample.length > 0 &&
  sample.every(
    (text) => Math.abs(parseTruth(text) ?? parseNumber(text)) === 1 || (parseTruth(text) ?? parseNumber(text)) === 0,
  );

/** By its name, or by holding the given types, or by words such as view and cart. */
export function guessEvent(table: Table, among: readonly Column[], { events = {} }: Schema): Column | undefined {
  const given = Object.keys(events).map(valueKey);
  const holdsEvents = (column: Column) => {
    const sample = column.texts.length > MANY + given.length ? [] : fieldOf(table, column, {}).sample;
    if (sample.some((text) => given.includes(valueKey(text)))) return true;
    const known = sample.filter(isEventWord).length;
    if (isKindName(column.name)) return known > sample.length / 2;
    // `search` and `cart` could as well be the pages on which something was shown.
    return (
      known === sample.length &&
      [/view|click/i, /purchase|buy/i].every((word) => sample.some((text) => word.test(text)))
    );
  };
  return (
    guessRole(table, among, "event", (column) => fieldOf(table, column, {}).sample.length > 0) ??
    among.filter(holdsEvents).sort(byName)[0]
  );
}

/** A log's weights: a 0 or 1 for each item that was shown, or else a count. */
export const guessWeight = (table: Table, among: readonly Column[]): Column | undefined =>
  guessRole(table, among, "choice", (column) => holdsChoices(fieldOf(table, column, {}))) ??
  guessRole(table, among, "weight", (column, rank) => rank === 0 || holdsOnlyNumbers(fieldOf(table, column, {})));

/** The options for each way to read columns of numbers that might be the feedback. */
export function feedbackReadings(names: readonly string[]): Message[] {
  const readings = names.flatMap((rating) => [
    say`${option("columns", { rating })}, if ${/^\d+$/.test(rating) ? `column ${rating}` : rating} holds ratings`,
    say`${option("columns", { rating })} ${option("implicit")}, if it holds counts or weights`,
  ]);
  return [...readings, say`${option("implicit")} ${option("ignore", names)}, for a log in which each row counts once`];
}

export function findFeedback(table: Table, free: readonly Column[], given: Roles, schema: Schema): Feedback {
  const field = (column: Column) => fieldOf(table, column, schema);
  const implicit = schema.implicit ?? (given.event || schema.events ? true : undefined);
  const isOwn = (column: Column) => ![given.user, given.item].some((key) => fixes(key, field(column)));

  /** A hotel's stars or a film's mean rating are fixed by the item. So is the verdict on an item that all dislike. */
  function isRating(column: Column, rank: number) {
    if (rank > 1 && !holdsOnlyNumbers(field(column))) return false;
    const others = free.filter((other) => other !== column);
    const hasRival = others.some(({ name }) =>
      (["event", "choice", "weight", "rating"] as const).some((role) => fitsRole(name, role)),
    );
    const isMark = () => rank === 0 || field(column).sample.every((text) => /^(\d|10)$/.test(text));
    return (!hasRival && isMark()) || nameKey(column.name) === "rating" || isOwn(column);
  }
  const rating = given.rating ?? guessRole(table, free, "rating", isRating);
  const allOnes =
    !given.rating && rating?.texts.length === 1 && table.size >= MANY && parseNumber(textOf(rating, 0)) === 1;
  if (rating && !(implicit ?? allOnes)) return { rating, implicit: false };
  if (implicit === false) throw missingRole(table, "rating");

  const rest = free.filter((column) => column !== rating);
  const isCoded = (column: Column) =>
    nameKey(column.name) === "type" &&
    field(column).sample.length > 1 &&
    holdsOnlyNumbers(field(column)) &&
    isOwn(column);
  const event = given.event ?? guessEvent(table, rest, schema) ?? rest.find(isCoded);
  if (schema.events && !event) throw missingRole(table, "event");
  const weight = rating ?? guessWeight(table, rest);
  const isDoubtful = (column: Column) =>
    isMisspeltRating(column) || (fitsRole(column.name, "opinion") && holdsOnlyNumbers(field(column)) && isOwn(column));
  const doubtful = implicit || weight || event ? [] : rest.filter(isDoubtful);
  if (doubtful.length > 0)
    throw question(
      table,
      `is "${doubtful[0].name}" the rating? Its name does not tell`,
      doubtful,
      feedbackReadings(namesOf(doubtful)),
    );
  return { rating: weight, event, implicit: true };
}
