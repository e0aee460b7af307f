import { ITEM, type Level, USER } from "@ctxrec/data";
import { type Coding, combineCodes, crossCodes, gather } from "@ctxrec/data/internal";
import { PAIR } from "../state/posterior";
import { ALL, SITUATION, type Term } from "../terms/term";
import { type Catalogue, dimensionsOf, keyOf, MOST_VALUES, readsExactValues, variableOf } from "./catalogue";
import type { Margin } from "./margin";

/** In the order of a sweep, in which each comes just before the margin that it collapses. */
const NAMES = [
  "users",
  "users in context",
  "situations",
  "items",
  "items in context",
  "items by profile",
  "pairs",
] as const;

type Name = (typeof NAMES)[number];

/** The margins of one design's rows, each built when a term first asks for it. */
export class Margins {
  private readonly built = new Map<Name, Margin>();
  private readonly hasContexts: boolean;
  /** A user's profile is their value at each of these. */
  private readonly traits: Level[];

  constructor(
    private readonly catalogue: Catalogue,
    private readonly rows: Margin,
  ) {
    this.hasContexts = catalogue.space.dimensions.length > 2;
    this.traits = catalogue.levels.filter(
      ({ dimension, ofMember, values }) => dimension === USER && ofMember && values.length <= MOST_VALUES,
    );
  }

  private profilesIn(margin: Margin): Coding {
    const { codes, count } = combineCodes(
      this.catalogue.space.dimensions[USER].members.length,
      this.traits.map(({ ofMember, values }) => ({ codes: ofMember as Int32Array, count: values.length })),
    );
    return { codes: gather(codes, margin.cellsOf([USER]).codes[USER], new Int32Array(margin.size)), count };
  }

  /** The situations cost a crossing for each context, so they are stored: the factors and several terms read them. */
  private inContext(side: number): Margin {
    if (!this.hasContexts) return this.rows;
    this.rows.groupsOf([SITUATION]);
    const margin = this.rows.collapsedBy([PAIR[side], SITUATION], side);
    margin.groupsOf([SITUATION]);
    return margin;
  }

  private build(name: Name): Margin {
    const { rows, hasContexts } = this;
    const [user, item] = PAIR;
    switch (name) {
      case "users":
        return this.named("users in context").collapsedBy([user, ALL], USER);
      case "users in context":
        return this.inContext(USER);
      case "situations":
        return hasContexts ? this.named("items in context").collapsedBy([SITUATION, ALL]) : this.named("items");
      case "items":
        return this.named("items in context").collapsedBy([item, ALL], ITEM);
      case "items in context":
        return this.inContext(ITEM);
      case "items by profile": {
        const pairs = this.named("pairs");
        return pairs.collapsed(crossCodes(pairs.codingOf([item]), this.profilesIn(pairs)), ITEM);
      }
      case "pairs":
        return rows.collapsedBy(PAIR, USER);
    }
  }

  named(name: Name): Margin {
    const margin = this.built.get(name) ?? this.build(name);
    this.built.set(name, margin);
    return margin;
  }

  /** Whether a term tells users apart by nothing but their profiles. */
  private goesByProfile({ by, features }: Term): boolean {
    const { catalogue, traits } = this;
    const isTrait = ({ name }: { name: string }) => traits.some((trait) => trait.name === name);
    const variables = features.flat().map((name) => variableOf(catalogue, name));
    return (
      by.map((name) => keyOf(catalogue, name)).every((key) => !key.dimensions.includes(USER) || isTrait(key)) &&
      variables.every((own) => !own.dimensions.includes(USER) || (own.type === "category" && isTrait(own)))
    );
  }

  /** The margin with the fewest cells on which a term can be drawn. */
  of(term: Term): Margin {
    if (readsExactValues(this.catalogue, term)) return this.rows;
    const dimensions = dimensionsOf(this.catalogue, term);
    const [byUser, byItem] = [dimensions.includes(USER), dimensions.includes(ITEM)];
    const inContext = dimensions.some((dimension) => dimension > ITEM);
    if (byUser && byItem)
      return inContext ? this.rows : this.named(this.goesByProfile(term) ? "items by profile" : "pairs");
    if (byUser) return this.named(inContext ? "users in context" : "users");
    return this.named(byItem ? (inContext ? "items in context" : "items") : "situations");
  }

  /** Whether a term, all of whose dimensions a margin has, is the same for the rows of each of its cells. */
  canTell(margin: Margin, term: Term): boolean {
    if (margin === this.rows) return true;
    const isByProfile = margin === this.built.get("items by profile") && margin !== this.built.get("pairs");
    return !readsExactValues(this.catalogue, term) && (!isByProfile || this.goesByProfile(term));
  }

  /** A margin's place in a sweep. The rows come last. */
  turnOf(margin: Margin): number {
    return margin === this.rows ? NAMES.length : NAMES.findLastIndex((name) => this.built.get(name) === margin);
  }
}
