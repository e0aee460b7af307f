import type { Outline, Simulated } from "../worker/engine";
import type { Context } from "../worker/lists/question";
import { Fits } from "./fits";
import { Job, type Link } from "./job";

export type Origin = Simulated | "files";

/** How the page speaks of the items, and the context that it opens on. */
const SETTINGS: Record<Origin, { noun: string; verb: string; opening: Context }> = {
  cinema: { noun: "film", verb: "see", opening: { time: "weekend", place: "home", companion: "partner" } },
  shop: { noun: "product", verb: "look at", opening: {} },
  files: { noun: "item", verb: "try", opening: {} },
};

let opened = 0;

/** The open ratings, and the models that have been fitted to them. */
export function openWorld(origin: Origin, name: string, outline: Outline, reader: { worker: Link; cancel(): void }) {
  const fits = new Fits((spec) => new Job((worker, report) => worker.fit(outline.data, JSON.parse(spec), report)));
  return {
    ...{ ...outline, ...SETTINGS[origin], origin, name, fits },
    id: opened++,
    unit: outline.data.space.implicit ? "event" : "rating",
    /** The worker that read the ratings. */
    worker: reader.worker,
    close() {
      reader.cancel();
      fits.close();
    },
  };
}

export type World = ReturnType<typeof openWorld>;
