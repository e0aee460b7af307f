export { CINEMA_EFFECTS, type CinemaOptions, type CinemaRows, cinema, cinemaRows } from "./cinema";
export * from "./conformance";
export { SHAPES, type Simulation } from "./shapes";
export { type ShopEvent, type ShopOptions, type ShopRows, shop, shopRows } from "./shop";
export { simulate } from "./simulate";
