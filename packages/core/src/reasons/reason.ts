import type { Row } from "../plugin/plain";
import { ESTIMATE_WORDS, type EstimateCause } from "./estimates";
import { LIST_WORDS, type ListCause } from "./lists";

/** A reason as data, which never holds another user's id or rating. */
export type Cause = EstimateCause | ListCause;

interface Weighed {
  /** What this part adds to the estimate, where the parts add up. */
  readonly effect?: number;
  /** Rows behind it that may hold other users' ids and ratings, such as neighbours. The server leaves them out. */
  readonly evidence?: readonly Row[];
}

/** A plugin's own words for the person who asked, where no kind fits. */
interface Sentence {
  readonly kind?: undefined;
  readonly text: string;
}

/** One part of an explanation, as a model gives it. */
export type Reason = (Cause | Sentence) & Weighed;

/** One part of an explanation, as a caller gets it. */
export type WordedReason = Reason & { readonly text: string };

const WORDS = { ...ESTIMATE_WORDS, ...LIST_WORDS } as Record<Cause["kind"], (cause: Cause) => string>;

export const wordReason = (reason: Reason): WordedReason =>
  reason.kind ? { ...reason, text: WORDS[reason.kind](reason) } : reason;
