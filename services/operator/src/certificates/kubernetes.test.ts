import { afterAll, beforeAll, expect, test } from "vitest";
import { crds } from "../../../../scripts/docs/crds.ts";
import { eventually, gatewayApiCrds, startKubernetes } from "../../../../test/kit/index.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { POD, SECRET } from "../object-types.ts";
import { certificateContract } from "../testing/certificate-contract.ts";
import { inCluster } from "../testing/certificates.ts";
import { grantOperatorRights } from "../testing/rights.ts";

const SHOP = { dnsNames: ["shop.test"] };

suite("certificates in a cluster", ["kubernetes"], () => {
  let kubernetes;

  beforeAll(async () => {
    kubernetes = await startKubernetes({ crds: gatewayApiCrds() });
    await grantOperatorRights(kubernetes);
  });
  afterAll(() => kubernetes?.stop());
  const open = () => inCluster(kubernetes);

  test("an operator is ready without the CRD, and picks it up later", async () => {
    const { start, declare, becomes } = await open();
    const { logs } = await start();
    await kubernetes.installCrds(crds());
    await declare("shop", SHOP);
    await becomes("shop", "Valid");
    expect(logs).toEqual([]);
  });

  certificateContract(open);

  test("a failure is one Event on the TLSCertificate", async () => {
    const { start, declare, namespace } = await open();
    const [{ metadata }] = await declare("shop", {});
    await start();
    await eventually(async () => {
      const { body } = await kubernetes.request("GET", `/api/v1/namespaces/${namespace}/events`);
      expect(JSON.parse(body).items).toMatchObject([
        { reason: "InvalidSpec", involvedObject: { uid: metadata.uid } },
      ]);
    });
  });

  test("a Secret that cannot be written fails its renewal, and stays ready", async () => {
    const { start, declare, becomes, objects, get } = await open();
    await declare("shop", SHOP);
    const { scrape } = await start();
    const { serial } = await becomes("shop", "Valid");
    await objects.update(SECRET, { ...(await get(SECRET, "shop")), immutable: true });
    await objects.annotate(SECRET, (await get(SECRET, "shop")).metadata, {
      "chancery.dev/renewal-requested": "",
    });
    const failed = {
      type: "Issuing",
      reason: "IssuanceFailed",
      message: expect.stringContaining("immutable"),
    };
    await becomes("shop", "Valid", (status) =>
      expect(status).toMatchObject({ serial, conditions: [{}, failed] }),
    );
    expect(await scrape()).toMatch(/renewal_failing.*name="shop"} 1/);
  });

  test("selected pods get the hash once they are ready, and again only when it changes", async () => {
    const { start, apply, declare, becomes, get, namespace } = await open();
    const spec = { containers: [{ name: "app", image: "app" }] };
    const addPod = (name, app) =>
      apply({ apiVersion: "v1", kind: "Pod", metadata: { name, labels: { app } }, spec });
    const setReady = (name) =>
      kubernetes.request(
        "PATCH",
        `/api/v1/namespaces/${namespace}/pods/${name}/status`,
        { status: { conditions: [{ type: "Ready", status: "True" }] } },
        { "content-type": "application/merge-patch+json" },
      );
    const hashOn = async (name) =>
      (await get(POD, name)).metadata.annotations?.["certificate.chancery.dev/shop"];
    const bears = (name, { hash }) => eventually(async () => expect(await hashOn(name)).toBe(hash));

    await Promise.all([addPod("early", "shop"), addPod("late", "shop"), addPod("other", "cart")]);
    await Promise.all([setReady("early"), setReady("other")]);
    const podSelector = { matchLabels: { app: "shop" } };
    await declare("shop", { ...SHOP, podSelector });
    const operator = await start();
    const first = await becomes("shop", "Valid");
    await bears("early", first);
    expect(await hashOn("late")).toBeUndefined();

    await operator.stop();
    const before = await get(POD, "early");
    await start();
    await setReady("late");
    await bears("late", first);
    expect(await get(POD, "early")).toEqual(before);

    await declare("shop", { dnsNames: ["new.test"], podSelector });
    const second = await becomes("shop", "Valid", ({ hash }) => expect(hash).not.toBe(first.hash));
    await Promise.all([bears("early", second), bears("late", second)]);
    expect(await get(POD, "early")).toMatchObject({
      metadata: { uid: before.metadata.uid },
      spec: before.spec,
    });
    expect(await hashOn("other")).toBeUndefined();
  });
});
