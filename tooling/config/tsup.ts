import { defineConfig } from "tsup";

/** Every library: a portable `index`, and `node` where it has a part that needs Node. */
export default defineConfig({
  entry: ["src/{index,node}.ts"],
  format: "esm",
  target: "es2023",
  removeNodeProtocol: false,
  dts: true,
  clean: true,
});
