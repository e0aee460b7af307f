// A model that follows a store: writes go to the store, and come back to the threads as entries.
import { EventEmitter, once } from "node:events";
import { type EventStore, isInputError, type StoreState, type Write } from "@ctxrec/data";
import type { AppOptions, Backend } from "../http/app";
import { counter, gauge } from "../http/metrics";
import type { Body, QueryRoute } from "../http/queries";
import { Refusal } from "../http/refusal";
import type { Pool } from "../threads/pool";
import { erase } from "./erase";
import { Follower, inTurn } from "./follower";
import { checkPlausible } from "./plausible";
import { isDue, type RefitOptions, Refits } from "./refits";
import { Scrubs } from "./scrubs";

export interface LiveOptions extends RefitOptions, Pick<AppOptions, "onError"> {
  /** Called with the fault when the store stops answering, and without one when it is back. */
  readonly onOutage?: (error?: Error) => void;
}

const POLL_MS = 200;
/** The longest that a request waits for a fit. Clients commonly give up at 30 seconds. */
const PATIENCE_MS = 20_000;
/** Lists wait for a refit that they need, if the last took less than this. */
const QUICK_FIT_MS = 2000;

export class Live implements Backend {
  readonly #follower: Follower;
  readonly #refits: Refits;
  readonly #scrubs: Scrubs;
  readonly #eraseInTurn = inTurn();
  readonly #rounds = new EventEmitter().setMaxListeners(0);
  readonly #events = { added: 0, repeated: 0, refused: 0, unavailable: 0 };
  /** The time of a fit that this server will not use: it is by another method, or cannot be loaded. */
  #unwanted?: number;
  #unloadable?: number;
  #failing?: "reads" | "writes";
  #round?: Promise<unknown>;
  #tidying?: Promise<unknown>;
  #timer?: NodeJS.Timeout;
  #closed = false;

  constructor(
    private readonly store: EventStore,
    private readonly pool: Pool,
    private readonly options: LiveOptions,
  ) {
    this.#follower = new Follower(store, pool, () => this.#refits.isRunning);
    this.#scrubs = new Scrubs(store, (error) => (error ? (options.onError ?? console.error)(error) : this.#tend()));
    this.#refits = new Refits(store, {
      ...options,
      onRefit: (outcome) => {
        options.onRefit?.(outcome);
        // By then the lock is free.
        setTimeout(this.#tend, 10).unref();
      },
    });
  }

  /** Resolves once the last model has been brought up to date, or a first has been fitted or has failed to be. */
  async start(): Promise<void> {
    await this.#follower.catchUp();
    const { model } = this.#follower.state;
    if (model && model.recipe !== (this.options.recipe ?? "")) this.#unwanted = model.time;
    await this.#tend();
    while (this.#lacksModel() && this.#awaitsFit()) await once(this.#rounds, "round");
    await this.#follower.backlog.flush();
  }

  async answer({ path }: QueryRoute, body: Body): Promise<string> {
    const { position } = this.#follower.state;
    const isReady = () => !this.#awaitsFit() || (this.#follower.record?.fitted ?? -1) >= position;
    const deadline = performance.now() + PATIENCE_MS;
    for (;;) {
      await this.#until(isReady, deadline);
      if (this.#lacksModel()) throw new Refusal(503, "the server has no model yet. Try again when it has fitted one");
      const answer = await this.pool.answer(path, body, () => this.#follower.backlog.flush(body));
      // Answering has folded in the last entries, which may have shown that only a fit can take them.
      if (isReady() || performance.now() >= deadline) return answer;
    }
  }

  async write(write: Write): Promise<number> {
    const size = write.kind === "events" ? write.events.length : 0;
    try {
      const changed = await this.#commit(write);
      if (size > 0) this.#events.added += changed;
      if (size > 0) this.#events.repeated += size - changed;
      if (write.kind !== "forget") return changed;
      const forgot = await this.#erase();
      // A refit that is under way needs the id, to forget the user too.
      const isGone = (state: StoreState) =>
        (state.scrubbed?.position ?? 0) >= forgot || (state.erased >= forgot && !this.#scrubs.isDue(state));
      if (this.#fitsQuickly()) await this.#until(() => isGone(this.#follower.state));
      return Math.min(1, changed);
    } catch (error) {
      this.#events[isInputError(error) ? "refused" : "unavailable"] += size;
      if (error instanceof Refusal) throw error;
      if (isInputError(error)) throw new Refusal(400, error.parts);
      this.#fail("writes", error as Error);
      throw new Refusal(503, "the store is unavailable or full. Try again: the server's log has the cause");
    }
  }

  metrics(): string {
    const { record, state, backlog } = this.#follower;
    const ofModel = record && [
      gauge("ctxrec_model_age_seconds", "Time since the model was fitted.", (Date.now() - record.time) / 1000),
      gauge("ctxrec_refit_duration_seconds", "How long that fit took.", record.duration / 1000),
    ];
    return [
      counter("ctxrec_events_total", "Events sent to this server, by what became of them.", this.#events),
      counter("ctxrec_refits_total", "This server's refits.", this.#refits.counts),
      gauge("ctxrec_refit_running", "1 while this server refits.", Number(this.#refits.isRunning)),
      gauge(
        "ctxrec_changes_since_fit",
        "Changes to the store since the model's fit.",
        state.position - (record?.fitted ?? 0),
      ),
      gauge("ctxrec_backlog", "Changes that are committed and not yet in the model.", backlog.size),
      gauge(
        "ctxrec_erasing",
        "1 while the store's files may hold bytes of a deleted user.",
        Number(state.forgot > (state.scrubbed?.position ?? 0)),
      ),
      gauge("ctxrec_store_up", "0 while the store fails.", Number(!this.#failing)),
      ...(ofModel ?? []),
    ].join("");
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#round;
    await this.#tidying;
    await Promise.all([this.#refits.close(), this.#scrubs.close()]);
  }

  async #commit(write: Write): Promise<number> {
    const { shape } = this.pool.progress;
    if (shape) checkPlausible(shape, write);
    if (this.#follower.backlog.isFull) throw new Refusal(503, "the store is too busy. Try again");
    const changes = await this.store.write(write);
    if (changes.to > changes.from) this.#recover();
    // It is committed, whatever happens now. If this read fails, the next round makes up for it.
    if (!this.#follower.accept(changes)) await this.#follower.catchUp().catch(() => {});
    return changes.entries.length;
  }

  #erase(): Promise<number> {
    return this.#eraseInTurn(async () => {
      const forgot = await erase(this.store, this.pool);
      await this.#follower.catchUp();
      return forgot;
    });
  }

  async #until(isDone: () => boolean, deadline = performance.now() + PATIENCE_MS): Promise<void> {
    if (isDone()) return;
    const signal = AbortSignal.timeout(Math.max(0, Math.ceil(deadline - performance.now())));
    void this.#tend();
    while (!isDone() && !signal.aborted) await once(this.#rounds, "round", { signal }).catch(() => {});
  }

  #lacksModel(): boolean {
    return !this.#follower.record && this.#follower.state.lastEvent > this.#refits.emptyAt;
  }

  #fitsQuickly(): boolean {
    return (this.#follower.record?.duration ?? 0) < QUICK_FIT_MS;
  }

  /** The position of the last change that no update can bring into a model. */
  #outgrownAt({ reshaped }: StoreState): number {
    return Math.max(reshaped, this.pool.progress.missed);
  }

  /** Whether some change needs a fit before lists reflect it, and that is worth waiting for. */
  #awaitsFit(): boolean {
    const { record, state } = this.#follower;
    if (this.#refits.isResting || this.#failing || !this.#fitsQuickly()) return false;
    return state.lastEvent > this.#refits.emptyAt && (!record || this.#outgrownAt(state) > record.fitted);
  }

  #needsRefit = (state: StoreState): boolean => {
    const { model, position, lastEvent } = state;
    if (!model || position <= this.#refits.emptyAt) return lastEvent > this.#refits.emptyAt;
    if (model.time === this.#unwanted || model.time === this.#unloadable) return true;
    const isOutgrown = this.#outgrownAt(state) > model.fitted;
    if (isOutgrown && model.duration < QUICK_FIT_MS) return true;
    return isDue(model, position, Date.now(), isOutgrown ? 1 : this.options.refitAfter);
  };

  /** One round of following the store, unless one is under way. The next comes by a timer. */
  #tend = (): Promise<unknown> => {
    if (this.#closed) return Promise.resolve();
    clearTimeout(this.#timer);
    this.#round ??= this.#follow()
      .then(
        () => this.#failing === "reads" && this.#recover(),
        (error) => this.#fail("reads", error),
      )
      .finally(() => {
        this.#round = undefined;
        if (!this.#closed) this.#timer = setTimeout(this.#tend, POLL_MS);
        this.#rounds.emit("round");
      });
    return this.#round;
  };

  async #follow(): Promise<void> {
    const follower = this.#follower;
    await follower.catchUp();
    const { model } = follower.state;
    if (!model || model.time !== this.#unloadable) {
      await follower.adopt().catch((error) => {
        if (!isInputError(error)) throw error;
        this.#unloadable = model?.time;
        this.options.onRefit?.(error);
      });
    }
    if (follower.record && !model && this.#refits.emptyAt > follower.record.fitted) await follower.drop();
    // An erasure was cut short, by a crash or by a refit that failed.
    if (follower.state.forgot > follower.state.erased && !this.#refits.isRunning)
      this.#tidying ??= this.#erase()
        .catch((error) => this.#fail("writes", error))
        .finally(() => (this.#tidying = undefined));
    this.#scrubs.start(follower.state);
    if (this.#needsRefit(follower.state)) this.#refits.start(this.#needsRefit, this.#awaitsFit());
  }

  #fail(what: "reads" | "writes", error: Error): void {
    if (!this.#failing) this.options.onOutage?.(error);
    if (this.#failing !== "reads") this.#failing = what;
  }

  #recover(): void {
    if (this.#failing) this.options.onOutage?.();
    this.#failing = undefined;
  }
}
