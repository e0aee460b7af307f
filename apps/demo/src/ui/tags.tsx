import type { ReactNode } from "react";

export const Tags = ({ tags, children }: { tags: readonly string[]; children?: ReactNode }) => (
  <span className="tags">
    {children}
    {tags.map((tag) => (
      <small key={tag}>{tag}</small>
    ))}
  </span>
);
