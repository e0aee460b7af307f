const given = JSON.parse(globalThis.process?.env.T ?? "{}");
export const T = (name: string, value: number): number => given[name] ?? value;
