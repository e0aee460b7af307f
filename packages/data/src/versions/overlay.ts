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

  /** Visits the entries from the highest code down, for as long as `visit` gives true. */
  everyFromLast(visit: (value: T, code: number) => boolean): boolean {
    function walk(node: Node, shift: number, prefix: number): boolean {
      for (let slot = node.length - 1; slot >= 0; slot--) {
        const [child, code] = [node[slot], prefix + slot * 2 ** shift];
        if (child !== undefined && !(shift === 0 ? visit(child as T, code) : walk(child as Node, shift - BITS, code)))
          return false;
      }
      return true;
    }
    return walk(this.root, this.shift, 0);
  }

  /** The codes whose entries are not the same in another. It skips what the two share. */
  differences(other: Overlay<T>): number[] {
    const codes: number[] = [];
    function walk(ours: Node = [], theirs: Node = [], shift = 0, prefix = 0): void {
      for (let slot = 0; slot < Math.max(ours.length, theirs.length); slot++) {
        if (ours[slot] === theirs[slot]) continue;
        if (shift === 0) codes.push(prefix + slot);
        else walk(ours[slot] as Node, theirs[slot] as Node, shift - BITS, prefix + slot * 2 ** shift);
      }
    }
    const top = Math.max(this.shift, other.shift);
    const raised = (root: Node, shift: number): Node => (shift < top ? raised([root], shift + BITS) : root);
    walk(raised(this.root, this.shift), raised(other.root, other.shift), top);
    return codes;
  }

  /** In ascending order. */
  codes(): number[] {
    return this.differences(new Overlay());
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
