export * from "./resource.ts";
export * from "./resource-types.ts";
