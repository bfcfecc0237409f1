import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../../../../test/kit/index.ts";
import { listen } from "../../../../test/kit/network/ports.ts";
import { certificateContract } from "../testing/certificate-contract.ts";
import { inDirectory } from "../testing/certificates.ts";

certificateContract(inDirectory);

test("a CA that hangs delays no Managed certificate", async () => {
  const calls = [];
  const ca = createServer((socket) => calls.push(socket.on("error", () => {}).resume()));
  const acme = { server: `https://127.0.0.1:${await listen(ca, "127.0.0.1")}/directory` };
  onTestFinished(() => void ca.close());
  const { declare, start, becomes } = inDirectory();
  for (let index = 0; index < 12; index++)
    await declare(`public-${index}`, { dnsNames: ["shop.test"], acme });
  await start();
  await eventually(() => expect(calls).toHaveLength(8));

  await declare("private", { dnsNames: ["shop.test"] });
  await becomes("private", "Valid");
  expect(calls.map(({ destroyed }) => destroyed)).toEqual(Array(8).fill(false));
});
