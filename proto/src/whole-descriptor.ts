import { createRequire } from "node:module";
import type protobuf from "protobufjs";

/** This path holds from src, from dist, and from the package's bundle. */
export const readWholeDescriptor = (): protobuf.INamespace =>
  createRequire(import.meta.url)("../dist/whole-descriptor.json");
