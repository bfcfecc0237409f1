{{- /* What values.schema.json cannot say, or cannot give a cure for. */}}
{{- $values := .Values }}
{{- if gt (len .Release.Name) 32 }}
{{- fail "the release's name is part of each object's; use at most 32 characters" }}
{{- end }}
{{- if and (eq $values.shape "hub") (not $values.nats.url) }}
{{- fail "nats.url: a hub needs a NATS that other clusters can reach; give its URL, or use the shape `both`" }}
{{- end }}
{{- if and (eq $values.shape "workload") (not (and $values.nats.url $values.edge.address)) }}
{{- fail "nats.url, edge.address: a workload cluster needs both; install with the values that `chancery join` prints" }}
{{- end }}
{{- if contains "@" (print $values.nats.url $values.nats.joinUrl) }}
{{- fail "nats.url, nats.joinUrl: leave out the user and password; they come from the release's Secrets" }}
{{- end }}
{{- if and $values.redis.users (contains "@" $values.redis.url) }}
{{- fail "redis.url: leave out the user, or set redis.users to false" }}
{{- end }}
{{- if and (include "chancery.hasOwnNats" .) (or $values.nats.tlsSecret $values.nats.creds $values.nats.joinUrl) }}
{{- fail "nats.tlsSecret, nats.creds, nats.joinUrl: these are for your own NATS; give nats.url too" }}
{{- end }}
{{- if and (include "chancery.hasOwnRedis" .) $values.redis.tlsSecret }}
{{- fail "redis.tlsSecret: it is for your own Redis; give redis.url too" }}
{{- end }}
{{- if and (eq $values.metrics.tls.source "secret") (not $values.metrics.tls.secret) }}
{{- fail "metrics.tls.secret: name the Secret, or choose another metrics.tls.source" }}
{{- end }}
{{- if and (eq $values.metrics.tls.source "cert-manager") (not $values.metrics.tls.issuerRef) }}
{{- fail "metrics.tls.issuerRef: name an issuer, such as {kind: ClusterIssuer, name: internal}" }}
{{- end }}
{{- if and (eq $values.shape "both") $values.hubFile }}
{{- $listed := list }}
{{- range $values.hubFile.clusters }}{{ $listed = append $listed .name }}{{ end }}
{{- if not (has $values.cluster $listed) }}
{{- fail (printf "hubFile.clusters: the hub would ignore its own cluster; add {name: %s}" $values.cluster) }}
{{- end }}
{{- end }}
{{- /* Only a real API server knows this kind, so `helm template` passes. */}}
{{- if and (include "chancery.isWorkload" .) (.Capabilities.APIVersions.Has "v1/Namespace") }}
{{- if not (.Capabilities.APIVersions.Has "gateway.networking.k8s.io/v1") }}
{{- fail "the cluster lacks the Gateway API; apply its CRDs first, as docs/install.md says" }}
{{- end }}
{{- end }}
