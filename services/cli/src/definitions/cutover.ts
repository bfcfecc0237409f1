import type { Option } from "commander";
import { cloudflareApiFlag, flag, outputFlag } from "../flags.ts";
import type { Definition } from "./definition.ts";

const clusterFlags = (): Option[] => [
  flag("--kubeconfig <file>", "the cluster; in a pod, the default is its service account"),
  outputFlag("text"),
];

/** Each sets a field of the Cutover's spec. */
const specFlags = (): Option[] => [
  flag("--ingresses <names>", "the Ingresses to move, joined by commas; by default, the one called NAME"),
  flag(
    "--gateway <namespace/name>",
    "the Gateway to move to, if the routes attach to several load balancers",
  ),
  flag(
    "--cloudflare-secret <name/key>",
    "move records at Cloudflare, with the API token in this Secret",
  ).conflicts("rfc2136Server"),
  flag("--rfc2136-server <host>", "move records by dynamic update at this primary server"),
  flag("--tsig-key <name>", "the name of its TSIG key"),
  flag("--tsig-algorithm <name>", "that key's algorithm; by default, hmac-sha256"),
  flag("--tsig-secret <name/key>", "the Secret that holds that key"),
  flag("--by-hand <hosts>", "hosts whose records you move yourself"),
  flag("--name-servers <addresses>", "the authoritative servers; by default, each zone's own"),
  flag("--resolvers <addresses>", "outside resolvers that must also show the move; by default, none"),
  flag("--accept-differences <urls>", "probed URLs whose status and redirect may differ"),
  flag(
    "--controller-configmap <namespace/name>",
    "the ConfigMap of ingress-nginx; by default it is found by its labels",
  ),
  flag("--gitops", "print each change to an object, and wait for you to make it"),
];

export const cutover = (): Definition[] => [
  {
    usage: "cutover plan <namespace/name>",
    summary: "plan the move of an Ingress's hosts to a Gateway",
    details:
      "Says who would move each host's record and what would happen to its certificate, and checks the prerequisites. " +
      "It reads the cluster and DNS from here, and changes nothing. It exits 1 if a check fails.",
    flags: [...specFlags(), cloudflareApiFlag(), ...clusterFlags()],
    example:
      "chancery cutover plan shop/web --cloudflare-secret cloudflare/token --kubeconfig ~/.kube/config",
    load: async () => ({ run: (await import("../commands/cutover.ts")).plan }),
  },
  {
    usage: "cutover start <namespace/name>",
    summary: "have the operator move them",
    details:
      "Makes the Cutover, and returns at once. On one that exists, it changes the settings that are given, and after " +
      "an abort it starts again.",
    flags: [...specFlags(), ...clusterFlags()],
    example:
      "chancery cutover start shop/web --cloudflare-secret cloudflare/token --kubeconfig ~/.kube/config",
    load: async () => ({ run: (await import("../commands/cutover.ts")).start }),
  },
  {
    usage: "cutover status [namespace/name]",
    summary: "show each host's plan and phase",
    details:
      "Of one Cutover or of all, with the records to move by hand and, in GitOps mode, the changes to make. It exits " +
      "1 while one needs a person, or its last step failed.",
    flags: clusterFlags(),
    example: "chancery cutover status shop/web --kubeconfig ~/.kube/config",
    load: async () => ({ run: (await import("../commands/cutover.ts")).status }),
  },
  {
    usage: "cutover abort <namespace/name>",
    summary: "go back to nginx",
    details:
      "Before any record has moved, the operator simply undoes its work. After that, and after completion, it runs " +
      "the same cutover in reverse, hold included.",
    flags: clusterFlags(),
    example: "chancery cutover abort shop/web --kubeconfig ~/.kube/config",
    load: async () => ({ run: (await import("../commands/cutover.ts")).abort }),
  },
  {
    usage: "cutover confirm <host>",
    summary: "record that you have moved a host whose zone cannot be read",
    details:
      "The hold then counts from when the operator sees this. It has no effect while DNS shows the old address.",
    flags: [flag("--namespace <name>", "look only at this namespace's Cutovers"), ...clusterFlags()],
    example: "chancery cutover confirm shop.example.com --kubeconfig ~/.kube/config",
    load: async () => ({ run: (await import("../commands/cutover.ts")).confirm }),
  },
];
