// A page cannot keep files over a reload without storing them, and people's ratings should not stay behind in a
// browser. So only the list is kept, for as long as the tab is open, and it asks for each file again.
import type { OpenFile } from "./list";

const KEY = "ctxrec files";

export function remember(files: readonly OpenFile[]): void {
  const dropped = files.filter(({ drop }) => drop > 0).map(({ bytes, form, ...file }) => file);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(dropped));
  } catch {
    // The browser's settings may forbid storage.
  }
}

export function remembered(): OpenFile[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}
