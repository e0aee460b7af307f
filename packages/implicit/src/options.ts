import * as z from "zod";
import { activity } from "./signals/activity";
import { affinity } from "./signals/attributes/affinity";
import { content } from "./signals/attributes/content";
import { vectors } from "./signals/attributes/vectors";
import { ease, easeOptions } from "./signals/collaborative/ease";
import { factorOptions, factors } from "./signals/collaborative/factors";
import { neighbours } from "./signals/collaborative/neighbours";
import { conversion } from "./signals/conversion";
import { funnel } from "./signals/funnel";
import { lifts } from "./signals/lifts";
import { like, likeWeight } from "./signals/like";
import { popularity } from "./signals/popularity";
import { repeats } from "./signals/repeats";
import { type Signal, signals } from "./signals/signal";
import { trend } from "./signals/trend";

export const implicitOptions = z.strictObject({
  ...factorOptions.shape,
  ...easeOptions.shape,
  signals: z.array(signals.slot).optional().describe("Signals from plugins, to weigh beside the built-in ones"),
});

export const rankerOptions = implicitOptions.extend({ likeWeight });

export function signalsOf(options: z.input<typeof rankerOptions>): Signal[] {
  const { head, ridge, likeWeight: weight, signals: more = [], ...als } = options;
  return [
    factors(als),
    affinity(),
    ease({ head, ridge }),
    popularity(),
    lifts(),
    neighbours(),
    content(),
    vectors(),
    trend(),
    repeats(),
    activity(),
    conversion(),
    funnel(),
    like({ weight }),
    ...more,
  ];
}
