import type { Encoder } from "@ctxrec/data";
import type { Ranking } from "../plugin/ranking";
import type { Registry } from "../plugin/registry";
import type { Fitted } from "../recommender/fitted";

/** What lists are made from. */
export interface ListSource {
  readonly fitted: Fitted;
  readonly encoder: Encoder;
  /** Finds the re-rankers that options name. */
  readonly registry?: Registry;
}

export const rankingOf = (fitted: Fitted): Ranking | undefined => fitted.ranking ?? fitted.model.ranking;
