// The conditions of a rule, and their words.

type Side = "user" | "item";

interface Test {
  readonly operator: "is" | "has" | "lacks" | "<=" | ">=";
  /** A share or a chance is in percent. It is left out where it may be another user's id. */
  readonly value?: string | number;
}

/** A test on one feature of a cell. */
export type RuleCondition =
  /** An attribute or a context by its name, or the set of the words in a label. */
  | (Test & { readonly feature: "attribute" | "words"; readonly name: string; readonly of?: Side })
  /** Sets: the users who liked the item, those who disliked it, and the items that the user liked. */
  | (Test & { readonly feature: "liked by" | "disliked by" | "liked items" })
  /** `within` keeps to the ratings with the cell's own value, or band, of that context or attribute. */
  | (Test & { readonly feature: "liked share"; readonly of: Side; readonly within?: string; readonly banded?: boolean })
  | (Test & { readonly feature: "rating count"; readonly of: Side })
  | (Test & { readonly feature: "pair share" | "pair mean" | "neighbour chance" })
  /** The user's quartile, from 0 to 3, by this genre's share of their liked items. */
  | { readonly feature: "genre quartile"; readonly name: string; readonly value: number }
  | { readonly feature: "context left out"; readonly name: string }
  | { readonly feature: "usual contexts" | "new item" | "known pair" };

const VERBS = { is: "is", has: "has", lacks: "lacks", "<=": "is at most", ">=": "is at least" };
const QUARTILES = ["hardly any", "few", "some", "many"];

/** The asker is "you", and to the model's owner "the user". */
const PERSONS = {
  asker: { user: "you", users: "your", has: "have" },
  owner: { user: "the user", users: "the user's", has: "has" },
};

const bound = ({ operator, value }: Test) => `at ${operator === "<=" ? "most" : "least"} ${value}`;

export function wordCondition(test: RuleCondition, reader: keyof typeof PERSONS = "asker"): string {
  const { user, users, has } = PERSONS[reader];
  switch (test.feature) {
    case "attribute":
      return `${test.name} ${VERBS[test.operator]} ${test.value ?? "a certain value"}`;
    case "words":
      return `${test.name} ${VERBS[test.operator]} the word "${test.value}"`;
    case "liked by":
    case "disliked by": {
      const who = test.value ? `user ${test.value}` : "a certain user";
      const verb = test.feature === "liked by" ? "liked" : "disliked";
      return `${who} ${test.operator === "has" ? verb : `has not ${verb}`} the item`;
    }
    case "liked items":
      return `${user} ${test.operator === "has" ? "liked" : `${has} not liked`} ${test.value}`;
    case "liked share": {
      const within = test.within === undefined ? "" : ` for ${test.banded ? "a similar" : "the same"} ${test.within}`;
      return `${test.of === "item" ? "the item's" : users} liked share${within} is ${bound(test)}%`;
    }
    case "rating count":
      return `${test.of === "item" ? "the item got" : `${user} gave`} ${bound(test)} ratings`;
    case "pair share":
      return `${users} liked share for this item is ${bound(test)}%`;
    case "pair mean":
      return `${users} mean rating of this item is ${bound(test)}`;
    case "neighbour chance":
      return `the chance going by similar users is ${bound(test)}%`;
    case "genre quartile":
      return `${user} liked ${QUARTILES[test.value]} ${test.name} items`;
    case "context left out":
      return `${test.name} is not given`;
    case "usual contexts":
      return "the contexts left out are as they usually are";
    case "new item":
      return "nobody has rated the item";
    case "known pair":
      return `${user} ${has} rated the item before`;
  }
}
