// Why an item stands where it does in a list: the kinds of reason, and their words.

export type ListCause = { readonly kind: "popular"; readonly users: number };

export const LIST_WORDS: { readonly [K in ListCause["kind"]]: (cause: Extract<ListCause, { kind: K }>) => string } = {
  popular: ({ users }) => `chosen by ${users.toLocaleString("en")} ${users === 1 ? "person" : "people"}`,
};
