import { popularity } from "@ctxrec/baselines";
import { dataset, train } from "@ctxrec/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { Pool } from "../threads/pool";
import { Follower } from "./follower";

const ITEMS = ["tea", "mug", "pot"];
const eventOf = (position, user, item) => ({ kind: "event", position, user, row: { user, item } });

/** A follower of a store in memory, which starts with a fit of three events. */
async function following() {
  const entries = ITEMS.map((item, k) => eventOf(k + 1, "ana", item));
  const state = { position: 3, erased: 0 };
  let bytes: Uint8Array;
  const store = {
    loadModel: async () => ({ record: state.model, bytes }),
    changes: async (from = 0) => ({ from, to: state.position, entries: [...entries], state: { ...state } }),
  };
  const pool = new Pool({ plugins: [popularity], timeLimit: 10, isLive: true });
  onTestFinished(() => pool.close());
  const follower = new Follower(store, pool, () => false);

  async function send(user, item) {
    entries.push(eventOf(++state.position, user, item));
    await follower.catchUp();
  }
  async function refit(fitted, forgot = fitted) {
    const rows = entries.filter(({ position }) => position <= fitted).map(({ row }) => row);
    bytes = await (await train(popularity(), dataset(rows))).save();
    state.model = { time: fitted, fitted, forgot };
    await follower.catchUp();
    await follower.adopt();
  }
  async function metBy(user) {
    const { results } = JSON.parse(await pool.answer("/recommend", { user }, () => follower.backlog.flush()));
    return ITEMS.filter((item) => !results.some((result) => result.item === item));
  }
  await refit(3);
  return { entries, state, pool, send, refit, metBy };
}

test("while a new fit loads, the old one still takes the events that the new has, and the new takes none twice", async () => {
  const { pool, send, refit, metBy } = await following();
  const [load, meanwhile] = [pool.load.bind(pool), []];
  vi.spyOn(pool, "load").mockImplementation(async (...given) => {
    meanwhile.push(...(await metBy("ben")));
    await load(...given);
    await pool.apply([eventOf(4, "ben", "mug")]);
  });
  await send("ben", "tea");
  await refit(4);
  expect([meanwhile, await metBy("ben")]).toEqual([["tea"], ["tea"]]);
});

test("a new fit gets the events that came while it ran, whether or not the old one had them yet", async () => {
  const { send, refit, metBy } = await following();
  await send("chen", "tea");
  await send("ben", "tea");
  await metBy("ben");
  await send("ben", "mug");
  await refit(4);
  expect(await metBy("ben")).toEqual(["tea", "mug"]);
});

test("a user whom another server erased unseen does not come back from the events that this one kept", async () => {
  const { entries, state, send, refit, metBy } = await following();
  await send("chen", "tea");
  await send("chen", "mug");
  await send("ben", "tea");
  expect(await metBy("ben")).toEqual(["tea"]);
  entries.pop();
  state.erased = ++state.position;
  await refit(4, state.erased);
  expect([await metBy("ben"), await metBy("chen")]).toEqual([[], ["tea", "mug"]]);
});
