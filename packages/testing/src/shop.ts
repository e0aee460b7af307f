import { type Dataset, dataset } from "@ctxrec/data";
import { DAY } from "@ctxrec/data/internal";
import { createRandom, deriveSeed, type Random } from "@ctxrec/stats";
import { nameOf, pick } from "./people";
import { BRAND_NAMES, CATEGORIES, inventProducts, type Product } from "./products";

const OPENING = Date.UTC(2025, 2, 1);
const DAYS = 60;
/** A craze multiplies a product's appeal by up to this much, for a week or so around its peak. */
const CRAZE = 25;
/** The day on which each craze peaks. The last three are rising when the log ends. */
const PEAKS = [8, 20, 32, DAYS, DAYS, DAYS];
const RELOADS = 150;
const COUNTRIES = ["Canada", "Ireland", "Japan", "Portugal"];

export interface ShopOptions {
  /** Default: 1. */
  readonly seed?: number;
  /** Default: 600, who leave about 12,000 events on 192 products in 60 days. */
  readonly users?: number;
  /** Accounts that reload one page over and over. They change no other row. Default: 3. */
  readonly bots?: number;
}

export interface ShopEvent {
  readonly timestamp: string;
  readonly user: string;
  readonly session: string;
  readonly event: "view" | "cart" | "purchase" | "return";
  readonly item: string;
  readonly device: string;
}

/** Plain rows, as three files would hold them, and what was planted in them. */
export interface ShopRows {
  /** Oldest first. */
  readonly events: ShopEvent[];
  readonly users: { user: string; country: string }[];
  readonly items: (Omit<Product, "appeal" | "accessories"> & { in_stock: boolean })[];
  readonly planted: {
    /** For each main product, the two that are bought with it. */
    readonly accessories: Readonly<Record<string, readonly string[]>>;
    /** Products whose craze is at its height when the log ends, and those whose craze is over. */
    readonly trending: readonly string[];
    readonly faded: readonly string[];
    readonly bots: readonly string[];
    /** The page that the bots reload. */
    readonly reloaded: string;
  };
}

interface Listing extends Product {
  /** The day on which its craze peaks, if it has one. */
  readonly peak?: number;
  /** The day from which it can be seen but not bought. */
  readonly soldOut: number;
}

function stockShelves(random: Random): Listing[] {
  const products = inventProducts(random);
  const crazes = random.shuffle(products.filter(({ accessories }) => accessories.length > 0)).slice(0, PEAKS.length);
  return products.map((product) => {
    const peak = PEAKS[crazes.indexOf(product)];
    if (peak !== undefined) return { ...product, appeal: 2, peak, soldOut: Infinity };
    return { ...product, soldOut: random.uniform() < 0.1 ? DAYS - 1 - random.below(20) : Infinity };
  });
}

function inventShopper(index: number, random: Random) {
  return {
    user: nameOf(index),
    country: pick(random, COUNTRIES),
    interests: [pick(random, CATEGORIES), pick(random, CATEGORIES)],
    brand: pick(random, BRAND_NAMES),
    mobileShare: random.uniform(),
    visits: 1 + Math.floor(-3 * Math.log(1 - random.uniform())),
  };
}

type Shopper = ReturnType<typeof inventShopper>;

function weightedPick<T>(random: Random, among: readonly T[], weightOf: (one: T) => number): T {
  const weights = among.map(weightOf);
  let left = random.uniform() * weights.reduce((sum, weight) => sum + weight, 0);
  for (let k = 1; k < among.length; k++) {
    left -= weights[k];
    if (left < 0) return among[k];
  }
  return among[0];
}

const iso = (time: number) => new Date(time).toISOString().replace(".000", "");

/** One session: a few views in one department, perhaps an order with its accessories, and now and then a return. */
function visit(shopper: Shopper, session: string, shelves: readonly Listing[], random: Random): ShopEvent[] {
  const day = random.below(DAYS);
  let time = OPENING + day * DAY + 1000 * (7 * 3600 + random.below(15 * 3600));
  const device = random.uniform() < shopper.mobileShare ? "mobile" : "desktop";
  const events: ShopEvent[] = [];
  function log(event: ShopEvent["event"], { item }: Listing) {
    time += 1000 * (5 + random.below(90));
    events.push({ timestamp: iso(time), user: shopper.user, session, event, item, device });
  }
  const heat = ({ peak }: Listing) => (peak === undefined ? 1 : 1 + CRAZE * Math.exp(-(((day - peak) / 5) ** 2)));
  const draw = (one: Listing) => one.appeal * heat(one) * (one.brand === shopper.brand ? 5 : 1);

  const first = weightedPick(random, shelves, (one) => draw(one) * (shopper.interests.includes(one.category) ? 12 : 1));
  const department = shelves.filter(({ category }) => category === first.category);
  const viewed = [first, ...Array.from({ length: random.below(6) }, () => weightedPick(random, department, draw))];
  const cart = new Set<Listing>();
  function consider(one: Listing, chance: number) {
    log("view", one);
    if (day >= one.soldOut || cart.has(one) || random.uniform() >= chance) return;
    cart.add(one);
    log("cart", one);
    for (const extra of department)
      if (one.accessories.includes(extra.item) && random.uniform() < 0.7) consider(extra, 0.8);
  }
  // People look at much, and buy mostly from the brand that they like.
  for (const one of viewed) consider(one, one.brand === shopper.brand ? 0.3 : 0.06);
  if (random.uniform() < 0.25) return events;
  for (const one of cart) log("purchase", one);

  const wait = 2 + random.below(6);
  if (cart.size === 0 || day + wait >= DAYS || random.uniform() >= 0.08) return events;
  const { item } = pick(random, [...cart]);
  const timestamp = iso(time + wait * DAY);
  return [...events, { timestamp, user: shopper.user, session: `${session}r`, event: "return", item, device }];
}

function reload(user: string, item: string, index: number): ShopEvent[] {
  const start = OPENING + (DAYS - 2) * DAY + index * 1000;
  return Array.from({ length: RELOADS }, (_, k) => {
    return { timestamp: iso(start + k * 20_000), user, session: `b${index}`, event: "view", item, device: "desktop" };
  });
}

/** A simulated shop's log: sessions of views, carts, purchases and returns, with crazes, stock and a few bots. */
export function shopRows({ seed = 1, users = 600, bots = 3 }: ShopOptions = {}): ShopRows {
  const random = createRandom(deriveSeed(seed, "shoppers"));
  const shelves = stockShelves(createRandom(deriveSeed(seed, "products")));
  const shoppers = Array.from({ length: users }, (_, index) => inventShopper(index, random));
  const visits = shoppers.flatMap((shopper) => Array<Shopper>(shopper.visits).fill(shopper));
  const robots = Array.from({ length: bots }, (_, index) => `bot${index + 1}`);
  const reloaded = shelves.reduce((least, one) => (one.appeal < least.appeal ? one : least)).item;
  const events = [
    ...visits.flatMap((shopper, index) => visit(shopper, `s${index + 1}`, shelves, random)),
    ...robots.flatMap((user, index) => reload(user, reloaded, index)),
  ];
  const idsOf = (test: (one: Listing) => boolean) => shelves.filter(test).map(({ item }) => item);
  const mains = shelves.filter(({ accessories }) => accessories.length > 0);
  return {
    events: events.sort((a, b) => Number(a.timestamp > b.timestamp) - Number(a.timestamp < b.timestamp)),
    users: shoppers.map(({ user, country }) => ({ user, country })),
    items: shelves.map(({ item, title, description, category, brand, price, soldOut }) => {
      return { item, title, description, category, brand, price, in_stock: soldOut >= DAYS };
    }),
    planted: {
      accessories: Object.fromEntries(mains.map(({ item, accessories }) => [item, accessories])),
      trending: idsOf(({ peak }) => peak === DAYS),
      faded: idsOf(({ peak = DAYS }) => peak < DAYS),
      bots: robots,
      reloaded,
    },
  };
}

/** The same shop as a Dataset, read as its files would be. */
export function shop(options?: ShopOptions): Dataset {
  const { events, users, items } = shopRows(options);
  return dataset(events, { users, items });
}
