import type { Spec } from "@ctxrec/core";
import { USER } from "@ctxrec/data";
import { createContext, use, useMemo, useState } from "react";
import type { Context, Question } from "./worker/lists";
import type { World } from "./world";

const OPENING: Context = { time: "weekend", place: "home", companion: "partner" };

/** A short chain is enough for the simulated world, and has the first list up in a fifth of the time. */
const OPENING_SPECS = new Map([["bayes", { use: "bayes", sweeps: 48 }]]);

/** What the screens share: who is asking, in which context, and each method's options. */
export function useNewSession(world: World) {
  const [user, setUser] = useState(world.data.space.dimensions[USER].members[0]);
  const [isVisitor, setIsVisitor] = useState(false);
  const [ratings, setRatings] = useState<ReadonlyMap<string, number>>(new Map());
  const [context, setContext] = useState(world.upload ? {} : OPENING);
  const [repeats, setRepeats] = useState(false);
  const [specs, setSpecs] = useState<ReadonlyMap<string, Spec>>(world.upload ? new Map() : OPENING_SPECS);
  const question = useMemo((): Question => {
    const asker = isVisitor ? { ratings: [...ratings].map(([item, rating]) => ({ item, rating })) } : { user };
    return { ...asker, context, repeats };
  }, [isVisitor, ratings, user, context, repeats]);
  return {
    ...{ world, question, user, setUser, isVisitor, setIsVisitor, ratings, setRatings, setContext, setRepeats },
    specOf: (id: string): Spec => specs.get(id) ?? { use: id },
    setSpec: (spec: Spec) => setSpecs(new Map(specs).set(spec.use, spec)),
  };
}

type Session = ReturnType<typeof useNewSession>;

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = () => use(SessionContext) as Session;
