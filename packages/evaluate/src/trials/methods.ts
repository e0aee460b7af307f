import type { Estimator, Ranker, Spec } from "@ctxrec/core";

/** An estimator, and the ranker that orders its lists, if any. */
export interface Method {
  readonly estimator: Estimator;
  readonly ranker?: Ranker;
}

export interface NamedMethod extends Method {
  readonly name: string;
}

export const specOf = ({ estimator, ranker }: Method): Spec => ({
  ...estimator.toJSON(),
  ...(ranker && { ranker: ranker.toJSON() }),
});

/** A spec's options by dotted path, as `--set` takes them. */
function flatten(value: unknown, path: string[] = []): [path: string, text: string][] {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return [[path.join("."), typeof value === "string" ? value : JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, entry]) => flatten(entry, key === "use" ? path : [...path, key]));
}

/** Names each method by its estimator's id and the options that set it apart from its namesakes. Repeats are dropped. */
export function nameAll(methods: readonly Method[]): NamedMethod[] {
  const distinct = [...new Map(methods.map((method) => [JSON.stringify(specOf(method)), method])).values()];
  const options = distinct.map((method) => new Map(flatten(specOf(method))));
  return distinct.map((method, k) => {
    const id = method.estimator.toJSON().use;
    const namesakes = options.filter((other) => other.get("") === id);
    const differing = [...options[k]].filter(([path, text]) => namesakes.some((other) => other.get(path) !== text));
    // Two different bases differ in all their options; naming the base says enough.
    const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf(".")));
    const telling = differing.filter(([path, text]) =>
      namesakes.some(
        (other) => other.get(path) !== text && other.get(parentOf(path)) === options[k].get(parentOf(path)),
      ),
    );
    const parts = telling.map(([path, text]) => (path === "ranker" ? `+ ${text}` : `${path}=${text}`));
    return { ...method, name: [id, ...parts].join(" ") };
  });
}
