// What is handed to a caller has real arrays for its lists, so that structured clone takes it.
import type { Attribute, Dimension, Space } from "../cube/cube";
import { plainTexts } from "./texts";

function plainAttribute(attribute: Attribute): Attribute {
  if (attribute.type === "label") return withPlain(attribute, "texts");
  return "values" in attribute ? withPlain(attribute, "values") : attribute;
}

function withPlain<Key extends string, T extends Record<Key, readonly string[]>>(owner: T, key: Key): T {
  const plain = plainTexts(owner[key]);
  return plain === owner[key] ? owner : { ...owner, [key]: plain };
}

export function plainDimension(dimension: Dimension): Dimension {
  const attributes = dimension.attributes.map(plainAttribute);
  const isSame = attributes.every((attribute, k) => attribute === dimension.attributes[k]);
  return withPlain(isSame ? dimension : { ...dimension, attributes }, "members");
}

export function plainSpace(space: Space): Space {
  const dimensions = space.dimensions.map(plainDimension);
  return dimensions.every((dimension, d) => dimension === space.dimensions[d]) ? space : { ...space, dimensions };
}
