import type { Random } from "@ctxrec/stats";

type Kind = readonly [name: string, price: number, does: string];

// In each department the first kind is the main product, and the other two are its accessories.
const DEPARTMENTS: Readonly<Record<string, readonly Kind[]>> = {
  Photography: [
    ["Camera", 520, "takes sharp photos and video in low light"],
    ["Memory Card", 24, "holds thousands of photos from your camera"],
    ["Camera Bag", 45, "keeps a camera and two lenses dry"],
  ],
  Camping: [
    ["Tent", 210, "sleeps two and stands up to wind and rain"],
    ["Sleeping Bag", 75, "keeps you warm in a tent on cold nights"],
    ["Lantern", 22, "lights a tent or a camp table all night"],
  ],
  Coffee: [
    ["Espresso Machine", 340, "brews rich coffee and steams milk"],
    ["Grinder", 60, "grinds coffee beans finely enough for espresso"],
    ["Milk Jug", 14, "pours steamed milk neatly into coffee"],
  ],
  Cycling: [
    ["Bicycle", 640, "rides smoothly on city roads and gravel"],
    ["Helmet", 55, "protects your head on every bicycle ride"],
    ["Bike Lock", 30, "keeps a bicycle safe in the city"],
  ],
  Music: [
    ["Guitar", 290, "has a warm tone for songs at home or on stage"],
    ["Strings", 9, "brings a bright tone back to a guitar"],
    ["Tuner", 16, "clips to a guitar and tunes it in seconds"],
  ],
  Running: [
    ["Running Shoes", 110, "cushions long runs on road and trail"],
    ["Socks", 12, "stops blisters on long runs"],
    ["Water Bottle", 15, "fits the hand and does not leak on runs"],
  ],
  Gaming: [
    ["Console", 380, "plays the latest games on your television"],
    ["Controller", 50, "adds a second player to console games"],
    ["Headset", 65, "carries the sound of games and your friends' voices"],
  ],
  Gardening: [
    ["Greenhouse", 260, "shelters seedlings and plants from frost"],
    ["Watering Can", 18, "waters seedlings and plants gently"],
    ["Seed Tray", 7, "starts forty seedlings in a greenhouse"],
  ],
};

/** Invented brands, each with its price beside the usual one, and its pitch. */
const BRANDS: readonly (readonly [name: string, price: number, pitch: string])[] = [
  ["Alder", 1, "A dependable all-rounder"],
  ["Brisk", 0.9, "Light and compact for travel"],
  ["Corvid", 1.7, "Made for professionals"],
  ["Dinky", 0.55, "A cheap and simple first choice"],
  ["Ember", 1.3, "Handsome, in a classic style"],
  ["Fjell", 1.2, "Rugged and built to last"],
  ["Gleam", 1.5, "A premium model with a fine finish"],
  ["Heron", 0.8, "Made from recycled materials"],
];

export const CATEGORIES = Object.keys(DEPARTMENTS);
export const BRAND_NAMES = BRANDS.map(([name]) => name);

export interface Product {
  readonly item: string;
  readonly title: string;
  readonly description: string;
  readonly category: string;
  readonly brand: string;
  readonly price: number;
  /** How much it draws shoppers, with 1 for the usual. */
  readonly appeal: number;
  /** The ids of what is bought with it. An accessory has none. */
  readonly accessories: readonly string[];
}

const idOf = (brand: string, kind: string) => `${brand} ${kind}`.toLowerCase().replaceAll(" ", "-");

/** Every brand's make of every kind: 192 products. */
export function inventProducts(random: Random): Product[] {
  return Object.entries(DEPARTMENTS).flatMap(([category, kinds]) =>
    BRANDS.flatMap(([brand, dearness, pitch]) =>
      kinds.map(([kind, price, does], k) => ({
        item: idOf(brand, kind),
        title: `${brand} ${kind}`,
        description: `${pitch}. It ${does}.`,
        category,
        brand,
        price: (100 * Math.round(price * dearness * (0.9 + 0.2 * random.uniform())) - 1) / 100,
        appeal: Math.exp(0.6 * random.normal()) * (k === 0 ? 2 : 0.5),
        accessories: k === 0 ? kinds.slice(1).map(([accessory]) => idOf(brand, accessory)) : [],
      })),
    ),
  );
}
