export { Builder, type BuilderOptions } from "./builder.ts";
export { BuildGraph } from "./graph.ts";
export { problemsIn } from "./problems.ts";
