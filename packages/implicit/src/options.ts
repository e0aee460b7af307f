import * as z from "zod";
import { activity } from "./signals/activity";
import { affinity } from "./signals/affinity";
import { content } from "./signals/content";
import { conversion } from "./signals/conversion";
import { ease, easeOptions } from "./signals/ease";
import { factorOptions, factors } from "./signals/factors";
import { funnel } from "./signals/funnel";
import { lifts } from "./signals/lifts";
import { like, likeWeight } from "./signals/like";
import { neighbours } from "./signals/neighbours";
import { popularity } from "./signals/popularity";
import { repeats } from "./signals/repeats";
import { type Signal, signals } from "./signals/signal";
import { trend } from "./signals/trend";
import { vectors } from "./signals/vectors";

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
