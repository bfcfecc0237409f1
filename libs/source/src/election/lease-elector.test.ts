import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { eventually, startKubernetes } from "../../../../test/kit/index.ts";
import { startRelay } from "../../../../test/kit/network/relay.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { Recorder } from "../testing/recorder.ts";
import { LeaseElector } from "./lease-elector.ts";

const RBAC = "rbac.authorization.k8s.io";

const lease = (name, spec = {}) => ({
  apiVersion: "coordination.k8s.io/v1",
  kind: "Lease",
  metadata: { namespace: "default", name },
  spec,
});

suite("an election through a Lease", ["kubernetes"], () => {
  let kubernetes;
  beforeAll(async () => {
    kubernetes = await startKubernetes({ crds: false });
  });
  afterAll(() => kubernetes?.stop());

  /** Candidates for one Lease. The test fails if a term begins while another lasts. */
  function election(name, leaseSeconds) {
    const electors = [];
    const leaders = () => electors.filter(({ term }) => term);
    let mostLeaders = 0;
    onTestFinished(async () => {
      await Promise.all(electors.map((elector) => elector.stop()));
      expect(mostLeaders).toBe(1);
    });
    function create(kubeconfig = kubernetes.kubeconfig) {
      const identity = `replica-${electors.length}`;
      const elector = new LeaseElector({ kubeconfig, log: new Recorder().log, name, identity, leaseSeconds });
      electors.push(elector);
      return elector;
    }
    function stand(elector) {
      elector.start(() => (mostLeaders = Math.max(mostLeaders, leaders().length)));
      return elector;
    }
    return { create, stand, join: (kubeconfig) => stand(create(kubeconfig)), leaders };
  }

  const leads = (elector) => eventually(() => expect(elector.term).toBeDefined());
  const isReady = (elector) => eventually(() => expect(elector.unreadyBecause()).toBeUndefined());

  test("of several that start together one leads, and all are ready", async () => {
    const { join, leaders } = election("together", 3);
    await Promise.all([join(), join(), join()].map(isReady));
    await eventually(() => expect(leaders()).toHaveLength(1));
  });

  test("one that only observes takes no Lease, not even a vacant one, until it stands", async () => {
    const { create, stand } = election("observed", 3);
    const observer = create();
    observer.observe();
    await isReady(observer);
    expect(observer.term).toBeUndefined();
    expect((await kubernetes.get(lease("observed"))).spec?.holderIdentity).toBeUndefined();
    await leads(stand(observer));
  });

  test("a leader that stops leaves the Lease vacant, so that the next need not wait for it to expire", async () => {
    const { join } = election("handover", 3600);
    const first = join();
    await leads(first);
    const { term } = first;
    await first.stop();
    expect(term.aborted).toBe(true);
    await leads(join());
    const { spec } = await kubernetes.get(lease("handover"));
    expect(spec).toMatchObject({ holderIdentity: "replica-1", leaseTransitions: 1 });
  });

  test("a leader that is cut off stops before the next starts, and can lead again later", async () => {
    const relay = await startRelay(kubernetes);
    onTestFinished(() => relay.stop());
    const { join } = election("cut-off", 2);
    const first = join(kubernetes.writeKubeconfig({ url: `https://127.0.0.1:${relay.port}` }));
    await leads(first);
    const { term } = first;
    const second = join();
    relay.stall();
    await eventually(() => expect(term.aborted).toBe(true));
    await leads(second);
    relay.resume();
    await second.stop();
    await leads(first);
  });

  test("a leader that wakes from a pause knows it before any timer has run", async () => {
    const leader = election("paused", 1).join();
    await leads(leader);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
    expect(leader.term).toBeUndefined();
  });

  test("the holder's clock counts for nothing, whether it is behind or ahead", async () => {
    const heldAt = (year, leaseDurationSeconds) =>
      lease("skewed", {
        holderIdentity: "other",
        leaseDurationSeconds,
        renewTime: `${year}-01-01T00:00:00.000000Z`,
      });
    await kubernetes.apply(heldAt(2001, 3600));
    const candidate = election("skewed", 1).join();
    await isReady(candidate);
    expect(candidate.term).toBeUndefined();
    await kubernetes.apply(heldAt(2999, 1));
    await leads(candidate);
  });

  test("deleting the Lease does not make a second leader", async () => {
    const { join, leaders } = election("deleted", 2);
    await leads(join());
    await Promise.all([join(), join(), join()].map(isReady));
    await kubernetes.delete(lease("deleted"));
    await eventually(async () =>
      expect((await kubernetes.get(lease("deleted"))).spec.holderIdentity).toBeTruthy(),
    );
    await eventually(() => expect(leaders()).toHaveLength(1));
  });

  test("without the right to the Lease a replica names the cure, and that cure is enough", async () => {
    const candidate = election("guarded", 2).join(kubernetes.restricted.kubeconfig);
    await eventually(() =>
      expect(candidate.unreadyBecause()).toMatch(
        /403.*allow get, create and patch on the Lease default\/guarded/,
      ),
    );
    const role = { apiVersion: `${RBAC}/v1`, metadata: { namespace: "default", name: "elect" } };
    const rule = { apiGroups: ["coordination.k8s.io"], resources: ["leases"], resourceNames: ["guarded"] };
    await kubernetes.apply(
      { ...role, kind: "Role", rules: [{ ...rule, verbs: ["get", "create", "patch"] }] },
      {
        ...role,
        kind: "RoleBinding",
        roleRef: { apiGroup: RBAC, kind: "Role", name: "elect" },
        subjects: [{ kind: "User", name: kubernetes.restricted.user }],
      },
    );
    await leads(candidate);
    await isReady(candidate);
  });
});
