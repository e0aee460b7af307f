import type { Estimator } from "@ctxrec/core";
import type { Method } from "../trials/trial";

/** A spec's options by dotted path, as `--set` takes them. */
function flatten(value: unknown, path: string[] = []): [path: string, text: string][] {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return [[path.join("."), typeof value === "string" ? value : JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, entry]) => flatten(entry, key === "use" ? path : [...path, key]));
}

/** Names each estimator by its id and the options that set it apart from its namesakes. Repeats are dropped. */
export function nameAll(estimators: readonly Estimator[]): Method[] {
  const distinct = [...new Map(estimators.map((estimator) => [JSON.stringify(estimator), estimator])).values()];
  const options = distinct.map((estimator) => new Map(flatten(estimator.toJSON())));
  return distinct.map((estimator, k) => {
    const id = estimator.toJSON().use;
    const namesakes = options.filter((other) => other.get("") === id);
    const differing = [...options[k]].filter(([path, text]) => namesakes.some((other) => other.get(path) !== text));
    // Two different bases differ in all their options; naming the base says enough.
    const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf(".")));
    const telling = differing.filter(([path, text]) =>
      namesakes.some(
        (other) => other.get(path) !== text && other.get(parentOf(path)) === options[k].get(parentOf(path)),
      ),
    );
    return { estimator, name: [id, ...telling.map(([path, text]) => `${path}=${text}`)].join(" ") };
  });
}
