const WORDS = {
  "none-asked": "no results were asked for",
  "past-end": "the offset is past the end of the list",
  "min-estimate": "nothing that is eligible reaches the least estimate",
  "not-liked": "nothing that is eligible is taken to be liked",
  met: "all that is eligible has been met already",
  filtered: "nothing passes the filters",
  unknown: "the model does not know what to compare with",
  "none-similar": "the model knows of nothing like it that is eligible",
  "not-compared":
    "the estimator compares it with no other, as collaborative compares only users and content only items; a ranker compares both",
} as const;

/** Why a list has no results. */
export interface Emptiness {
  readonly cause: keyof typeof WORDS;
  readonly text: string;
}

export const emptiness = (cause: Emptiness["cause"]): Emptiness => ({ cause, text: WORDS[cause] });
