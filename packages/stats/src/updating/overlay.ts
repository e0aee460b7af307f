const BITS = 5;
const MASK = (1 << BITS) - 1;

type Node = readonly unknown[];

function withValue(node: Node | undefined, shift: number, code: number, value: unknown): Node {
  const copy = node ? node.slice() : [];
  const slot = (code >>> shift) & MASK;
  copy[slot] = shift === 0 ? value : withValue(copy[slot] as Node | undefined, shift - BITS, code, value);
  return copy;
}

/**
 * What updates have put in place of some rows of a large table, by code. It is immutable, and `with` shares all but
 * one path of its trie, so an update costs what it changes and leaves the older model as it was.
 */
export class Overlay<T> {
  constructor(
    private readonly root: Node = [],
    private readonly shift = 0,
    readonly size = 0,
  ) {}

  get(code: number): T | undefined {
    if (code >>> this.shift > MASK) return undefined;
    let node: Node | undefined = this.root;
    for (let shift = this.shift; node && shift > 0; shift -= BITS) node = node[(code >>> shift) & MASK] as Node;
    return node?.[code & MASK] as T | undefined;
  }

  with(code: number, value: T): Overlay<T> {
    let root = this.root;
    let shift = this.shift;
    for (; code >>> shift > MASK; shift += BITS) root = [root];
    return new Overlay(withValue(root, shift, code, value), shift, this.size + Number(this.get(code) === undefined));
  }

  /** Visits each entry, in the order of the codes. */
  forEach(visit: (value: T, code: number) => void): void {
    const walk = (node: Node, shift: number, prefix: number): void =>
      node.forEach((child, slot) => {
        const code = prefix + slot * 2 ** shift;
        if (shift === 0) visit(child as T, code);
        else walk(child as Node, shift - BITS, code);
      });
    walk(this.root, this.shift, 0);
  }
}
