export { AuthorityFollower } from "./authority/authority-follower.ts";
export { Builder, type BuilderOptions } from "./builder.ts";
export { BuildGraph } from "./graph.ts";
export { HubFileFollower, readHubFile } from "./hub/hub-file-follower.ts";
export { problemsIn } from "./problems.ts";
