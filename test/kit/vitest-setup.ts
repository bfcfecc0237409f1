import { afterAll } from "vitest";
import { cleanUpNow } from "./at-exit.ts";

// Vitest ends its workers with a signal, so their exit handlers never run.
afterAll(cleanUpNow);
