import type { Option } from "commander";
import { consoleCaFlag, flag, outputFlag } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const hubFlags = (): Option[] => [
  flag("--console <url>", "the console to ask").default("http://127.0.0.1:18080"),
  consoleCaFlag(),
  flag("--token-file <file>", "holds the console's token, if it wants one"),
  outputFlag("text"),
];

/** The commands that ask the hub, through its console, and those that go under them. */
export const questions = (): Definition[] => [
  {
    usage: "status",
    summary: "show clusters, builders, edges, fleets and problems",
    details:
      "Each problem comes with what to do. The exit status is 1 if any is an error; a warning leaves it 0.",
    flags: hubFlags(),
    example: "chancery status --console https://chancery.example.com --token-file ~/.chancery-token",
    load: () => import("../commands/status.ts"),
  },
  {
    usage: "check",
    summary: "walk the whole chain, and say what to do about each failure",
    details:
      "Prints each fact that it checked, in the order in which a change travels. A check that rests on a failed one is skipped, " +
      "and so is that of operators while a cluster has had none. " +
      "The exit status is 1 if a check fails; a warning leaves it 0.",
    flags: hubFlags(),
    example: "chancery check",
    load: () => import("../commands/check.ts"),
  },
  {
    usage: "certs",
    summary: "list every certificate in use, soonest expiry first",
    details:
      "Lists each Secret that a listener refers to, in every cluster. " +
      "The exit status is 1 if a certificate has expired or soon will, or a Secret was refused.",
    flags: hubFlags(),
    example: "chancery certs",
    load: () => import("../commands/certs.ts"),
  },
  {
    usage: "certs renew <namespace/name>",
    summary: "replace a TLSCertificate's key and certificate now",
    details:
      "Asks the operator, through an annotation on the Secret, and waits until the Secret holds a new key and " +
      "certificate. It needs no hub. The old certificate is not revoked. After a failed ACME order, even a first " +
      "one, it ends the operator's wait, but not one that the CA asked for.\n\n" +
      "The exit status is 1 at the timeout, and the request then stands. It is 2 for an External certificate, " +
      "which only its own issuer can renew.",
    flags: [
      flag("--kubeconfig <file>", "the TLSCertificate is in this cluster").conflicts("dir"),
      flag("--dir <directory>", "the TLSCertificate is in this directory"),
      flag("--timeout <duration>", "stop waiting after this long, such as 90s or 5m").default("2m"),
      outputFlag("text"),
    ],
    example: "chancery certs renew default/shop --kubeconfig ~/.kube/config",
    load: () => import("../commands/certs-renew.ts"),
  },
  {
    usage: "explain <url>",
    summary: "say which listener, certificate, rule and backends a request would get",
    details:
      "Names the object behind each step, in every fleet that would take the request. It sends no request. " +
      "The exit status is 1 if no fleet would serve it, or if proxies have refused a listener, route table, secret " +
      "or cluster on its path; it then shows Envoy's words.",
    flags: [
      flag("--method <method>", "the request's method").default("GET"),
      flag("-H, --header <header>", "a header of the request, as NAME: VALUE; may be repeated").argParser(
        (header, earlier: string[] = []) => [...earlier, header],
      ),
      flag("--fleet <name>", "ask only about this fleet"),
      ...hubFlags(),
    ],
    example: "chancery explain https://shop.example.com/cart",
    load: () => import("../commands/explain.ts"),
  },
  {
    usage: "trace <object-or-trace-id>",
    summary: "draw an object's latest change as a waterfall",
    details:
      "Takes KIND/NAMESPACE/NAME, KIND/NAME for a cluster-scoped object, or a trace id. Kinds ignore case.\n\n" +
      "Time starts when the watcher sees the change. Kubernetes stamps a write only to the second, so the source's " +
      "bar is an estimate: the API server's usual watch delay. A time read from two hosts' clocks is corrected for " +
      "their skew, and shows what uncertainty is left. The three slowest edges have a row for the first, median " +
      "and last ACK, and the others one row each.\n\n" +
      "The exit status is 1 if the change was refused, or a proxy still lacks it.",
    flags: [
      flag("--cluster <name>", "the object's cluster, if several have one of that name"),
      ...hubFlags(),
    ],
    example: "chancery trace secret/default/shop-tls",
    load: () => import("../commands/trace.ts"),
  },
  {
    usage: "wait <object>",
    summary: "wait until the proxies have accepted an object's current content",
    details:
      "Reads KIND/NAMESPACE/NAME, or KIND/NAME, at its source, and follows it if it changes. It succeeds when the " +
      "hub has that very content and, in each of the object's fleets, at least one proxy and the share of the " +
      "connected ones have accepted it. A GatewayClass, Namespace or ReferenceGrant that changed no fleet's " +
      "configuration needs only to reach the hub. Progress goes to standard error.\n\n" +
      "It keeps waiting while a fleet holds the object back, and the timeout says why. It also waits while the object's status has problems, such as a backend that does not exist, since they " +
      "often pass as the rest of a deploy lands. The timeout names them.\n\n" +
      "A proxy whose edge has been silent for 6 s counts as not having accepted it, whatever it had answered. So does one " +
      "that is still starting, since one that has just reconnected looks the same and may serve older content.\n\n" +
      "The exit status is 1 at once if the object is refused, or so many proxies refuse it that the share is out " +
      "of reach; and 1 at the timeout, with where the change is stuck. It rides out a console that is away, but " +
      "gives 2 if the console never answered.\n\n" +
      "If the hub knows more than one cluster, --cluster is required, and the exit status is 2 without it: " +
      "another cluster may hold an identical copy of the object.",
    flags: [
      flag("--kubeconfig <file>", "read the object from this cluster").conflicts("dir"),
      flag("--dir <directory>", "read the object from the manifests in this directory"),
      flag("--timeout <duration>", "give up after this long, such as 500ms, 90s or 5m").default("60s"),
      flag("--share <percent>", "how many of each fleet's proxies must accept it").default("100%"),
      flag("--allow-problems", "succeed even if the object's status has problems"),
      flag("--cluster <name>", "the source's cluster; required if the hub knows several"),
      ...hubFlags(),
    ],
    example: "chancery wait httproute/default/shop --kubeconfig ~/.kube/config --timeout 2m --share 95%",
    load: () => import("../commands/wait.ts"),
  },
];
