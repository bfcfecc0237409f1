import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import workspace packages as source, so they need no build between edits.
  ssr: { resolve: { conditions: ["chancery-src"] } },
  test: {
    include: ["{proto,libs,services,test}/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
