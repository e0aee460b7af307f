import type { Random } from "@ctxrec/stats";

// Each genre has its own words, so that a reader can tell from a title why a list changed.
const TITLE_WORDS = {
  Action: ["Iron, Midnight, Reckless, Burning", "Convoy, Getaway, Ambush, Detour"],
  Comedy: ["Accidental, Wobbly, Awkward, Second-Best", "Mayor, Picnic, Plumber, Reunion"],
  Drama: ["Quiet, Bitter, Borrowed, Unspoken", "Orchard, Inheritance, Ferryman, Verdict"],
  Family: ["Bouncy, Tiny, Marmalade, Giggling", "Otter, Dragon, Treehouse, Penguin"],
  Horror: ["Hollow, Whispering, Rotting, Nameless", "Cellar, Scarecrow, Attic, Crypt"],
  Romance: ["Moonlit, Tender, Lisbon, Belated", "Waltz, Postcard, Serenade, Proposal"],
  "Sci-Fi": ["Orbital, Synthetic, Neutron, Frozen", "Colony, Beacon, Android, Armada"],
};

export type Genre = keyof typeof TITLE_WORDS;
export const GENRES = Object.keys(TITLE_WORDS) as Genre[];

const SECOND_GENRE: Record<Genre, Genre> = {
  Action: "Sci-Fi",
  Comedy: "Romance",
  Drama: "Romance",
  Family: "Comedy",
  Horror: "Sci-Fi",
  Romance: "Drama",
  "Sci-Fi": "Action",
};

export interface Film {
  readonly id: string;
  readonly title: string;
  /** The main genre first. */
  readonly genres: readonly Genre[];
  readonly released: string;
  readonly quality: number;
  /** A trait that no attribute shows, from crowd-pleasing to odd. */
  readonly oddness: number;
}

export function inventFilms(random: Random): Film[] {
  const films = GENRES.flatMap((genre) => {
    const [adjectives, nouns] = TITLE_WORDS[genre].map((words) => words.split(", "));
    return adjectives.flatMap((adjective) =>
      nouns.map((noun) => ({
        id: `${adjective}-${noun}`.toLowerCase(),
        title: `The ${adjective} ${noun}`,
        genres: random.uniform() < 0.3 ? [genre, SECOND_GENRE[genre]] : [genre],
        released: new Date(Date.UTC(1995, 0, 1 + random.below(30 * 365))).toISOString().slice(0, 10),
        quality: 0.4 * random.normal(),
        oddness: random.normal(),
      })),
    );
  });
  return random.shuffle(films);
}
