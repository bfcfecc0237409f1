import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import workspace packages as source, so they need no build between edits.
  ssr: { resolve: { conditions: ["chancery-src"] } },
  test: {
    include: ["{proto,libs,services,test}/**/*.test.ts"],
    setupFiles: ["test/kit/vitest-setup.ts"],
    // A suite can run a dozen servers; more at once only starve each other.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
