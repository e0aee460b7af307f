import type { Fitted } from "../recommender/fitted";

/** Squares and sums of larger ratings overflow the single-precision kernels. */
export const LARGEST_RATING = 1e15;
/** Fewer rows than this may well have used only a corner of five stars. */
const FEW_ROWS = 30;
const FIVE_STARS = 4;

/**
 * The ratings that a model takes. They may pass the range that it has seen by that range's width, or go down to 0,
 * since its rows may not have used the whole scale. A log's weights have no scale.
 */
export function boundsOf({ space, history }: Fitted): [min: number, max: number] {
  if (space.implicit) return [-LARGEST_RATING, LARGEST_RATING];
  const [min, max] = history.range;
  const width = Math.max(max - min, history.size < FEW_ROWS || min === max ? FIVE_STARS : 0);
  return [Math.max(-LARGEST_RATING, Math.min(0, min - width)), Math.min(LARGEST_RATING, max + width)];
}

export const offTheScale = ({ history: { range } }: Fitted, rating: number): string =>
  `${rating} is far off the scale that the model was fitted on, ${range[0]} to ${range[1]}`;
