import { type Cells, type Dataset, InputError, ITEM, USER } from "@ctxrec/data";
import { blankCells, calendarCode, countTo, DAY } from "@ctxrec/data/internal";
import { createRandom, type Random } from "@ctxrec/stats";
import { type Simulation, withDefaults } from "./shapes";
import { GENRES, simulatedSpace, skewed } from "./simulated-space";

type Shape = Required<Simulation>;

const FACTORS = 4;
const FIRST_DAY = Date.UTC(2024, 0, 1);

/** Each user's number of rows: uneven, and never more than there are items. */
function activities({ rows, users, items }: Shape, random: Random): Int32Array {
  if (rows > users * items)
    throw new InputError(`${rows} rows do not fit ${users} users and ${items} items; simulate more of either`);
  const counts = new Int32Array(users);
  for (let row = 0; row < rows; row++) {
    let user = row < users ? row : skewed(random.uniform(), users, 0.3);
    while (counts[user] === items) user = (user + 1) % users;
    counts[user]++;
  }
  return counts;
}

function drawContexts({ contexts, unknown, timestamps }: Shape, cells: Cells, row: number, random: Random): void {
  for (let k = 0; k < contexts.length; k++)
    if (random.uniform() >= unknown) cells.codes[ITEM + 1 + k][row] = random.below(contexts[k]);
  if (!timestamps) return;
  const dimension = cells.codes.length - 1;
  const time = FIRST_DAY + 1000 * random.below((365 * DAY) / 1000);
  (cells.values[dimension] as Float64Array)[row] = time;
  cells.codes[dimension][row] = calendarCode(time);
}

/** People lean toward the genre of their group, and toward that of their first context. */
function drawItem({ items, skew, signal }: Shape, user: number, context: number, random: Random): number {
  const item = skewed(random.uniform(), items, skew);
  const lean = random.uniform() / Math.min(signal, 1);
  const genre = lean < 0.3 ? user : lean < 0.6 ? context : -1;
  return genre < 0 ? item : (item - (item % GENRES) + (genre % GENRES)) % items;
}

function drawCells(shape: Shape, cells: Cells, random: Random): void {
  const [users, items, contexts] = cells.codes;
  const values = shape.contexts[0] ?? 0;
  const places = random.shuffle(countTo(shape.rows));
  const metBy = new Int32Array(shape.items).fill(-1);
  let next = 0;
  activities(shape, random).forEach((count, user) => {
    let repeatable = -1;
    for (const row of places.subarray(next, next + count)) {
      users[row] = user;
      drawContexts(shape, cells, row, random);
      if (repeatable >= 0 && values > 1 && random.uniform() < shape.repeats) {
        items[row] = items[repeatable];
        contexts[row] = (contexts[repeatable] + 1 + random.below(values - 1)) % values;
        repeatable = -1;
        continue;
      }
      let item = drawItem(shape, user, values > 0 ? contexts[row] : -1, random);
      while (metBy[item] === user) item = (item + 1) % shape.items;
      metBy[item] = user;
      items[row] = item;
      repeatable = row;
    }
    next += count;
  });
}

/** Biases, latent factors, group × genre, and context × genre, which fades from the first context to the last. */
function drawRatings(shape: Shape, { codes, size }: Cells, random: Random): Float64Array {
  const normals = (count: number, spread: number) => new Float64Array(count).map(() => spread * random.normal());
  const [userBiases, itemBiases] = [normals(shape.users, 0.35), normals(shape.items, 0.4)];
  const [userFactors, itemFactors] = [normals(shape.users * FACTORS, 0.5), normals(shape.items * FACTORS, 0.5)];
  const tastes = normals(GENRES * GENRES, 0.25);
  const shifts = shape.contexts.map((values, k) => {
    const overall = normals(values, 0.25);
    return normals(values * GENRES, 0.4).map((shift, at) => (shift + overall[Math.floor(at / GENRES)]) / (k + 1));
  });
  return new Float64Array(size).map((_, row) => {
    const user = codes[USER][row];
    const item = codes[ITEM][row];
    let effect = userBiases[user] + itemBiases[item] + tastes[(user % GENRES) * GENRES + (item % GENRES)];
    for (let f = 0; f < FACTORS; f++) effect += userFactors[user * FACTORS + f] * itemFactors[item * FACTORS + f];
    for (let k = 0; k < shifts.length; k++) {
      const value = codes[ITEM + 1 + k][row];
      if (value >= 0) effect += shifts[k][value * GENRES + (item % GENRES)];
    }
    const stars = Math.min(5, Math.max(1, Math.round(3.2 + shape.signal * effect + 0.6 * random.normal())));
    return shape.implicit ? Math.max(1, stars - 2) : stars;
  });
}

/** A seeded Dataset of any size and shape, written straight into typed columns. */
export function simulate(simulation: Simulation = {}): Dataset {
  const shape = withDefaults(simulation);
  const random = createRandom(shape.seed);
  const space = simulatedSpace(shape, random);
  const cells = blankCells(space, shape.rows);
  drawCells(shape, cells, random);
  return { ...cells, space, ratings: drawRatings(shape, cells, random) };
}
