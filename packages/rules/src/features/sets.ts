// The set-valued features of Basu, Hirsh and Cohen.
import { ITEM, type SetAttribute, type Space, UNKNOWN, USER } from "@ctxrec/data";
import { countCodes, labelOf } from "@ctxrec/data/internal";
import { holds } from "../learner/table";
import { type Evidence, everyoneIn } from "./evidence";
import { byMember, type Feature, otherOf } from "./feature";

/** For each member of a dimension, the members of the other that it met in the rows that `keep` accepts. */
function setsOf(evidence: Evidence, dimension: number, keep: (row: number) => boolean): SetAttribute {
  const { data } = evidence;
  const { offsets: starts, rows } = evidence.rowsOf(dimension);
  const others = data.codes[otherOf(dimension)];
  const values = data.space.dimensions[otherOf(dimension)].members;
  const lastHolder = new Int32Array(values.length).fill(UNKNOWN);
  const offsets = new Int32Array(starts.length);
  const codes = new Int32Array(rows.length);
  let size = 0;
  for (let member = 0; member + 1 < starts.length; member++) {
    for (let k = starts[member]; k < starts[member + 1]; k++) {
      const other = others[rows[k]];
      if (lastHolder[other] === member || !keep(rows[k])) continue;
      lastHolder[other] = member;
      codes[size++] = other;
    }
    offsets[member + 1] = size;
  }
  return { type: "set", name: "", values, offsets, codes: codes.slice(0, size) };
}

function usersWho(space: Space, verb: "liked" | "disliked"): Feature {
  const label = Number(verb === "liked");
  return {
    ratingsOf: ITEM,
    learn: (evidence) =>
      byMember(
        evidence,
        ITEM,
        evidence.once(verb, () => setsOf(evidence, ITEM, (row) => evidence.liked[row] === label)),
      ),
    condition: ({ operator, value }) => ({
      feature: `${verb} by`,
      operator,
      value: labelOf(space.dimensions[USER], value),
    }),
  };
}

/** A genre by name, with the test of whether an item had it when some evidence was gathered. */
type Among = { readonly name: string; has(evidence: Evidence, item: number): boolean };

const likedItems = (evidence: Evidence, among?: Among) =>
  evidence.once(`items liked of ${among?.name}`, () =>
    setsOf(
      evidence,
      USER,
      (row) => evidence.liked[row] === 1 && (among?.has(evidence, evidence.data.codes[ITEM][row]) ?? true),
    ),
  );

function itemsLiked(space: Space, among?: Among): Feature {
  return {
    ratingsOf: USER,
    learn: (evidence) => byMember(evidence, USER, likedItems(evidence, among)),
    condition: ({ operator, value }) => ({
      feature: "liked items",
      operator,
      value: labelOf(space.dimensions[ITEM], value),
    }),
  };
}

export const collaborativeFeatures = (space: Space): Feature[] => [
  usersWho(space, "liked"),
  usersWho(space, "disliked"),
  itemsLiked(space),
];

/** A value of one of the item's attributes, by their positions. For films it is a genre. */
export type Genre = { readonly attribute: number; readonly value: number };

/** The three values that the most items have, of the set-valued attributes or, failing those, of the categories. */
export function commonestGenres({ dimensions }: Space): Genre[] {
  const { attributes } = dimensions[ITEM];
  const type = attributes.some((attribute) => attribute.type === "set") ? "set" : "category";
  return attributes
    .flatMap((candidate, attribute) =>
      candidate.type === type
        ? Array.from(countCodes(candidate.codes, candidate.values.length), (count, value) => ({
            attribute,
            value,
            count,
          }))
        : [],
    )
    .sort((a, b) => b.count - a.count)
    .slice(0, 3)
    .map(({ attribute, value }) => ({ attribute, value }));
}

const BANDS = ["0", "1", "2", "3"];

/** Each user's quartile by the genre's share of their liked items. */
function bandsOf(evidence: Evidence, genre: Among): Int32Array {
  function sharesIn(of: Evidence): Float64Array {
    const { offsets, codes } = likedItems(of);
    return new Float64Array(offsets.length - 1).map((_, user) => {
      const liked = codes.subarray(offsets[user], offsets[user + 1]);
      return liked.filter((item) => genre.has(of, item)).length / liked.length;
    });
  }
  const everyone = everyoneIn(evidence);
  const quartiles = everyone.once(`quartiles of ${genre.name}`, () => {
    const sorted = sharesIn(everyone)
      .filter((share) => !Number.isNaN(share))
      .sort();
    return [1, 2, 3].map((quarter) => sorted[Math.floor(((sorted.length - 1) * quarter) / 4)]);
  });
  const shares = sharesIn(evidence);
  return Int32Array.from(shares, (share) =>
    Number.isNaN(share) ? UNKNOWN : quartiles.filter((quartile) => share > quartile).length,
  );
}

/** The items of a genre that the user liked, and the user's band for that genre. */
export function genreFeatures(space: Space, { attribute, value }: Genre): Feature[] {
  const genres = space.dimensions[ITEM].attributes[attribute];
  if (genres.type !== "set" && genres.type !== "category") return [];
  const ofGenre: Among = {
    name: `${attribute} ${value}`,
    has: ({ data }, item) => holds(data.space.dimensions[ITEM].attributes[attribute] as typeof genres, item, value),
  };
  const band: Feature = {
    ratingsOf: USER,
    learn: (evidence) =>
      byMember(evidence, USER, {
        type: "category",
        name: "",
        values: BANDS,
        codes: evidence.once(`bands of ${ofGenre.name}`, () => bandsOf(evidence, ofGenre)),
      }),
    condition: (test) => ({ feature: "genre quartile", name: genres.values[value], value: test.value }),
  };
  return [itemsLiked(space, ofGenre), band];
}
