/** Code that runs from cached bytecode cannot call `import()`, so this file stays outside the bundle. */
export const importModule = (url: string): Promise<{ default?: unknown }> => import(url);
