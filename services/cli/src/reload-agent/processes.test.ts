import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempDir } from "../../../../test/kit/index.ts";
import { pidInFile } from "./processes.ts";

test.each(["", "0", "-1", "12 13", "1e3", "nginx"])(
  "a pid file that holds %j names no process",
  async (text) => {
    const file = join(tempDir(), "pid");
    writeFileSync(file, text);
    await expect(pidInFile(file)).rejects.toThrow("does not hold one process id");
  },
);
