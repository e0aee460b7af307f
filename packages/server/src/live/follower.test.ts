import { popularity } from "@ctxrec/baselines";
import { dataset, train } from "@ctxrec/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { Pool } from "../threads/pool";
import { Follower } from "./follower";

test("while a new fit loads, the old one still takes the events that the new has, and the new takes none twice", async () => {
  const rows = ["tea", "mug", "pot"].map((item) => ({ user: "ana", item }));
  const entry = { kind: "event", position: 4, user: "ben", row: { user: "ben", item: "tea" } };
  const fitOf = async (all) => ({
    record: { time: all.length, fitted: all.length, forgot: 0 },
    bytes: await (await train(popularity(), dataset(all))).save(),
  });
  const fits = [await fitOf(rows), await fitOf([...rows, entry.row])];
  let kept = fits[0];
  const store = {
    loadModel: async () => kept,
    changes: async (from = 0) => ({
      ...{ from, to: kept.record.fitted, entries: kept === fits[1] ? [entry] : [] },
      state: { position: kept.record.fitted, erased: 0, model: kept.record },
    }),
  };
  const pool = new Pool({ plugins: [popularity], timeLimit: 10, isLive: true });
  onTestFinished(() => pool.close());
  const follower = new Follower(store, pool, () => false);
  const list = async () =>
    JSON.parse(await pool.answer("/recommend", { user: "ben" }, () => follower.backlog.flush())).results.length;
  await follower.catchUp();
  await follower.adopt();

  const [load, lengths] = [pool.load.bind(pool), []];
  vi.spyOn(pool, "load").mockImplementation(async (...given) => {
    lengths.push(await list());
    await load(...given);
    await pool.apply([{ ...entry, row: { user: "ben", item: "mug" } }]);
  });
  kept = fits[1];
  await follower.catchUp();
  await follower.adopt();
  expect([...lengths, await list()]).toEqual([2, 2]);
});
