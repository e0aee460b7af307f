// What a list costs as the catalogue grows, and how much of the exhaustive list it has, on simulated events.
//   node tooling/bench/dist/catalogue.js [--rows 1e6] [--items 5000 --items 500000] [--ratings]
import { parseArgs } from "node:util";
import { bayes } from "@ctxrec/bayes";
import { train } from "@ctxrec/core";
import { implicit, ranker } from "@ctxrec/implicit";
import { simulate } from "@ctxrec/testing";

const { values: flags } = parseArgs({
  options: {
    rows: { type: "string", default: "1e6" },
    items: { type: "string", multiple: true, default: ["5000", "500000"] },
    ratings: { type: "boolean", default: false },
  },
});
const [WARM_UP, TIMED, COMPARED] = [1000, 2000, 50];

for (const items of flags.items.map(Number)) {
  const data = simulate({ rows: Number(flags.rows), items, implicit: !flags.ratings, timestamps: !flags.ratings });
  const model = await (flags.ratings ? train(bayes(), data, { ranker: ranker() }) : train(implicit(), data));
  const users = data.space.dimensions[0].members;
  /** Users are taken evenly from the busiest to the quietest. */
  const listsOf = (count: number, shortlist?: number) =>
    Array.from({ length: count }, (_, k) => {
      const user = users[Math.floor(((k + 0.5) * users.length) / count)];
      return model.recommend({ user }, { shortlist }).results.map(({ item }) => item);
    });
  listsOf(WARM_UP);
  const start = performance.now();
  listsOf(TIMED);
  const ms = (performance.now() - start) / TIMED;
  const exhaustive = listsOf(COMPARED, items);
  const shared = listsOf(COMPARED).flatMap((list, k) => list.filter((item) => exhaustive[k].includes(item)));
  const share = (100 * shared.length) / exhaustive.flat().length;
  console.log(`${items} items: ${ms.toFixed(2)} ms a list, with ${share.toFixed(1)}% of the exhaustive one`);
}
