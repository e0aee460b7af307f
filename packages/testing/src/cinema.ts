import { type Dataset, dataset } from "@ctxrec/data";
import { createRandom, deriveSeed, type Random } from "@ctxrec/stats";
import { type Film, GENRES, type Genre, inventFilms } from "./films";
import { nameOf, pick } from "./people";

const OCCUPATIONS = ["student", "teacher", "engineer", "nurse", "artist"];
const CONTEXTS = {
  time: ["weekday", "weekend"],
  place: ["home", "cinema"],
  companion: ["alone", "partner", "friends", "kids"],
};

type Situation = Record<keyof typeof CONTEXTS, string>;

/** The planted effects: the stars that a context value adds to a film of a genre, or to every film. */
export const CINEMA_EFFECTS: Readonly<Record<string, Partial<Record<Genre | "all", number>>>> = {
  kids: { Family: 1.6, Horror: -1.8, Drama: -0.8, Romance: -0.6, Action: -0.4 },
  partner: { Romance: 1.3, Family: -0.5 },
  friends: { Comedy: 0.9, Horror: 1, Drama: -0.6, Family: -0.6 },
  alone: { Drama: 0.9, Family: -0.6, Romance: -0.4 },
  cinema: { Action: 0.7, "Sci-Fi": 0.7 },
  weekend: { all: 0.3, Comedy: 0.3 },
};

export interface CinemaOptions {
  /** Default: 1. */
  readonly seed?: number;
  /** Default: 160, who give about 8,000 ratings of 112 films. */
  readonly users?: number;
}

/** Plain rows, as three files would hold them. Genres are joined by `|`. */
export interface CinemaRows {
  readonly ratings: ({ user: string; item: string; rating: number } & Situation)[];
  readonly users: { user: string; age: number; occupation: string }[];
  readonly items: { item: string; title: string; genres: string; released: string }[];
}

function inventViewer(index: number, random: Random) {
  const age = 18 + random.below(50);
  const youth = (42 - age) / 50;
  const byAge: Partial<Record<Genre, number>> = { Horror: youth, Action: youth, Drama: -youth };
  return {
    user: nameOf(index),
    age,
    occupation: age < 24 ? "student" : pick(random, OCCUPATIONS.slice(1)),
    generosity: 0.3 * random.normal(),
    oddness: 0.35 * random.normal(),
    tastes: new Map(GENRES.map((genre) => [genre, 0.3 * random.normal() + (byAge[genre] ?? 0)])),
  };
}

type Viewer = ReturnType<typeof inventViewer>;

function enjoyment(viewer: Viewer, film: Film, situation: Situation): number {
  let stars = film.quality + viewer.oddness * film.oddness;
  const effects = Object.values(situation).map((value) => CINEMA_EFFECTS[value] ?? {});
  for (const effect of effects) stars += effect.all ?? 0;
  film.genres.forEach((genre, rank) => {
    const total = effects.reduce((sum, effect) => sum + (effect[genre] ?? 0), viewer.tastes.get(genre) ?? 0);
    stars += rank === 0 ? total : total / 2;
  });
  return stars;
}

function watch(viewer: Viewer, films: readonly Film[], random: Random): CinemaRows["ratings"] {
  const rows = new Map<string, CinemaRows["ratings"][number]>();
  const outings = 30 + random.below(41);
  while (rows.size < outings) {
    const { time, place, companion } = CONTEXTS;
    const situation = { time: pick(random, time), place: pick(random, place), companion: pick(random, companion) };
    const film = pick(random, films);
    const stars = enjoyment(viewer, film, situation);
    // People lean toward films that they will enjoy, so the rows also make a log worth learning from.
    if (random.uniform() > 0.4 + 0.2 * stars) continue;
    const rating = Math.min(5, Math.max(1, Math.round(2.7 + viewer.generosity + stars + 0.45 * random.normal())));
    rows.set([film.id, ...Object.values(situation)].join(), { user: viewer.user, item: film.id, rating, ...situation });
  }
  return [...rows.values()];
}

/** A simulated world of filmgoers, who rate invented films from 1 to 5 by time, place and companion. */
export function cinemaRows({ seed = 1, users = 160 }: CinemaOptions = {}): CinemaRows {
  const random = createRandom(deriveSeed(seed, "viewers"));
  const films = inventFilms(createRandom(deriveSeed(seed, "films")));
  const viewers = Array.from({ length: users }, (_, index) => inventViewer(index, random));
  return {
    ratings: viewers.flatMap((viewer) => watch(viewer, films, random)),
    users: viewers.map(({ user, age, occupation }) => ({ user, age, occupation })),
    items: films.map(({ id, title, genres, released }) => ({ item: id, title, genres: genres.join("|"), released })),
  };
}

/** The same world as a Dataset, read as its files would be, so that both give one model. */
export function cinema(options?: CinemaOptions): Dataset {
  const { ratings, users, items } = cinemaRows(options);
  return dataset(ratings, { users, items });
}
