import type { Spec } from "@ctxrec/core";
import { USER } from "@ctxrec/data";
import { createContext, use, useLayoutEffect, useMemo, useState } from "react";
import type { Asker } from "../worker/lists/question";
import type { Job } from "./job";
import { useMethods } from "./methods";
import type { World } from "./world";

export type Who = "person" | "group" | "visitor";

/** One of the visitor's own ratings or, in a log, events. */
export interface Step {
  readonly item: string;
  readonly rating?: number;
  readonly event?: string;
}

/** What the screens share: who is asking, in which context, and each method's options. */
export function useNewSession(world: World) {
  const { members } = world.data.space.dimensions[USER];
  const [who, setWho] = useState<Who>(world.origin === "shop" ? "visitor" : "person");
  const [user, setUser] = useState(members[0]);
  const [group, setGroup] = useState<readonly string[]>(members.slice(0, 2));
  const [aggregate, setAggregate] = useState<Asker["aggregate"]>("average");
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const [context, setContext] = useState(world.opening);
  const asker = useMemo(
    (): Asker => ({ person: { user }, group: { users: group, aggregate }, visitor: { ratings: steps } })[who],
    [who, user, group, aggregate, steps],
  );
  return {
    ...{ world, asker, who, setWho, user, setUser, group, setGroup, aggregate, setAggregate },
    ...{ steps, setSteps, context, setContext },
    ...useMethods(world),
  };
}

type Session = ReturnType<typeof useNewSession>;

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = () => use(SessionContext) as Session;

/** The fit of a spec, held for as long as the caller shows it. */
export function useFit(spec: Spec): Job<void> | undefined {
  const { fits } = useSession().world;
  const key = JSON.stringify(spec);
  const [held, setHeld] = useState<{ key: string; job: Job<void> }>();
  useLayoutEffect(() => {
    const { job, release } = fits.hold(key);
    setHeld({ key, job });
    return release;
  }, [fits, key]);
  return held?.key === key ? held.job : undefined;
}
