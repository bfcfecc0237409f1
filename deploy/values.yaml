# docs/install.md explains the shapes, the Secrets and the upgrades.

# both: a hub and its own cluster. hub: a hub alone. workload: a cluster that joins a hub, with values from `chancery join`.
shape: both
# This cluster's name at the hub, a DNS label. It is part of each fleet's name, so do not change it later.
cluster: local
clusterDomain: cluster.local
# Listen on IPv6 too.
ipv6: false

image:
  repository: chancery
  # The chart's appVersion, unless given.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The hub file: the clusters that may join, global fleets, revocations and blocked keys.
hubFile: {}
# How long a deleted Secret is still served. The hub and the standbys must agree.
secretGrace: 5m
# The workload shape's Secret <release>-cluster-<cluster>. Leave it empty if you create that Secret yourself.
joinFiles: {}

nats:
  # Your own NATS, with no user: tls://a:4222,tls://b:4222. Without it, the shape `both` runs one server.
  url: ""
  # The same as other clusters reach it, if that differs.
  joinUrl: ""
  # A Secret with ca.crt, and any client certificate.
  tlsSecret: ""
  # The Secrets' `nats` entries are .creds files, and not passwords of the users in deploy/nats.
  creds: false
  image: nats:2.15-alpine
  resources: { requests: { cpu: 50m, memory: 128Mi } }

redis:
  # Your own Redis, with no user: rediss://redis:6379 or redis+sentinel://a,b,c/main. Without it, the hub runs one server.
  url: ""
  tlsSecret: ""
  # Log in as the users of deploy/redis. Turn it off for a server with one user, and name that in the URL.
  users: true
  # The user at the Sentinels, if they want one. Its password is `redis-sentinel` in the Secret <release>-logins.
  sentinelUser: ""
  image: redis:8.8-alpine
  resources: { requests: { cpu: 50m, memory: 128Mi } }

# Each service takes `resources`, and `args` for any flag in docs/cli.md.
builder:
  replicas: 2
  resources: { requests: { cpu: 200m, memory: 384Mi } }
  args: []

edge:
  # HOST:PORT at which other clusters reach the edges. By default, the load balancer's.
  address: ""
  service:
    # LoadBalancer in the shape `hub`, else ClusterIP, unless given.
    type: ""
    annotations: {}
    loadBalancerSourceRanges: []
  autoscaling: { enabled: true, minReplicas: 2, maxReplicas: 10, cpuPercent: 70 }
  # Without autoscaling.
  replicas: 2
  resources: { requests: { cpu: 500m, memory: 256Mi } }
  args: []

console:
  replicas: 1
  # A TLS Secret, to serve HTTPS.
  tlsSecret: ""
  resources: { requests: { cpu: 50m, memory: 192Mi } }
  args: []

watcher:
  replicas: 2
  resources: { requests: { cpu: 100m, memory: 192Mi } }
  args: []

operator:
  replicas: 2
  # Each switch grants the rights that its job needs.
  # Run each fleet's proxies. This lets the operator run any pod in any namespace.
  proxies: true
  # Move hosts off ingress-nginx.
  cutovers: false
  # Annotate the pods that a TLSCertificate's podSelector names.
  podSelectors: false
  resources: { requests: { cpu: 50m, memory: 192Mi } }
  args: []

standby:
  # On in the shape `workload`, unless given. A change replaces the proxies' pods.
  enabled: null
  # A PersistentVolumeClaim. Without one, a new pod has forgotten the hub's holds and blocked keys until it hears them again.
  stateClaim: ""
  resources: { requests: { cpu: 100m, memory: 384Mi } }
  args: []

verify:
  # On in the shape `workload`, unless given.
  enabled: null
  resources: { requests: { cpu: 50m, memory: 192Mi } }
  # More proxies to check go here too.
  args: []

gatewayClass:
  # Also the name of its Fleet. With none, neither is made.
  name: chancery
  # The Fleet's spec, as in docs/kinds.md.
  fleet: { merge: None }

metrics:
  tls:
    # none, secret, cert-manager or openshift.
    source: none
    # With `secret`: a TLS Secret with ca.crt, for the name <release>-metrics.<namespace>.svc.
    secret: ""
    # With `cert-manager`: an issuer that fills in ca.crt.
    issuerRef: {}
  # A ServiceMonitor, a PodMonitor for the proxies, and alert rules. On if the Prometheus Operator is installed, unless given.
  monitors: null
  # For Prometheus's selectors.
  labels: {}
  # Goes before each alert's docs/runbook.md.
  runbookBase: ""
  # A ConfigMap for Grafana's sidecar.
  dashboard: false

networkPolicy:
  enabled: true
  # Who may reach the metrics, and the console. `kubectl port-forward` needs neither.
  metricsFrom: [{ namespaceSelector: {} }]
  consoleFrom: []

# For every pod. Tracing follows the OTEL_* variables.
pod:
  env: []
  annotations: {}
  nodeSelector: {}
  tolerations: []
  priorityClassName: ""
  volumes: []
  volumeMounts: []
  # On OpenShift, set the three numbers to null.
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    fsGroup: 1000
    runAsNonRoot: true
    seccompProfile: { type: RuntimeDefault }
