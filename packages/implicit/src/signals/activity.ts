import * as z from "zod";
import { defineSignal, type SignalModel } from "./signal";

const MINUTE = 60_000;

/** These are alike for every item of a question. They tell the network how far to trust the other signals. */
const activityModel: SignalModel = {
  features: [
    { name: "the user's choices", prior: 0, floor: 1 },
    { name: "minutes since the user's last event", prior: 0, floor: 1 },
    { name: "weight of the user's last event", prior: 0, floor: 0.1 },
  ],
  ask: ({ strengths, events: { times, weights }, spans, latest, typical, now }) => ({
    fill(_, [choices, minutes, last]) {
      choices.fill(strengths.length);
      minutes.fill((now - (times?.[latest] ?? now)) / MINUTE || 0);
      if (spans > 1) last.fill((weights[latest] ?? 0) / typical);
    },
  }),
  save: () => null,
};

export const activity = defineSignal({
  id: "activity",
  description: "How much the user has done, and how long ago",
  options: z.strictObject({}),
  create: () => ({ fit: () => activityModel, restore: () => activityModel }),
});
