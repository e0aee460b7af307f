import type { WordedReason } from "@ctxrec/core";
import { formatEffect } from "../words/format";

/** Each reason with its effect. The average has no bar, since it would dwarf the others. */
export function Reasons({ reasons }: { reasons: readonly WordedReason[] }) {
  const sizes = reasons.map(({ kind, effect = 0 }) => (kind === "average" ? 0 : Math.abs(effect)));
  const largest = Math.max(...sizes, 1e-9);
  return (
    <ul className="reasons">
      {[...reasons.entries()].map(([place, { text, effect }]) => (
        <li key={place}>
          <span>{text}</span>
          {effect !== undefined && (
            <>
              <span className="lever">
                <i data-down={effect < 0} style={{ width: `${(50 * sizes[place]) / largest}%` }} />
              </span>
              <b>{formatEffect(effect)}</b>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
