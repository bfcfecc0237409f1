{{/* Takes the root, and "hub" or "cluster". */}}
{{- define "chancery.natsLogin" }}
{{- $root := first . }}
{{- $nats := $root.Values.nats }}
{{- $isHub := eq (last .) "hub" }}
{{- $url := $nats.url | default (printf "nats://%s:4222" (include "chancery.host" (list $root "nats"))) }}
{{- $user := ternary "hub" (print "cluster-" $root.Values.cluster) $isHub }}
{{- $hasJoinCa := and (not $nats.tlsSecret) (hasKey $root.Values.joinFiles "nats-ca.crt") }}
args:
  {{- if $nats.creds }}
  - {{ print "--nats=" $url | quote }}
  - --nats-creds-file=/etc/chancery/nats/nats
  {{- else }}
  - {{ print "--nats=" ($url | replace "://" (printf "://%s@" $user)) | quote }}
  - --nats-password-file=/etc/chancery/nats/nats
  {{- end }}
  {{- if $nats.tlsSecret }}
  - --nats-tls-dir=/etc/chancery/nats-tls
  {{- else if $hasJoinCa }}
  - --nats-tls-ca=/etc/chancery/nats/nats-ca.crt
  {{- end }}
files:
  nats:
    secret: {{ ternary (print $root.Release.Name "-logins") (include "chancery.clusterSecret" $root) $isHub }}
    keys: [nats{{ if $hasJoinCa }}, nats-ca.crt{{ end }}]
  {{- with $nats.tlsSecret }}
  nats-tls: { secret: {{ . | quote }} }
  {{- end }}
{{- end }}

{{/* Takes the root and a part's name. */}}
{{- define "chancery.redisLogin" }}
{{- $root := first . }}
{{- $name := last . }}
{{- $redis := $root.Values.redis }}
{{- $url := $redis.url | default (printf "redis://%s:6379" (include "chancery.host" (list $root "redis"))) }}
{{- if or $redis.users (not $redis.url) }}{{ $url = $url | replace "://" (printf "://%s@" $name) }}{{ end }}
args:
  - {{ print "--redis=" $url | quote }}
  - --redis-password-file=/etc/chancery/redis/redis-{{ $name }}
  {{- with $redis.sentinelUser }}
  - {{ print "--redis-sentinel-user=" . | quote }}
  - --redis-sentinel-password-file=/etc/chancery/redis/redis-sentinel
  {{- end }}
  {{- if $redis.tlsSecret }}
  - --redis-tls-dir=/etc/chancery/redis-tls
  {{- end }}
files:
  redis: { secret: {{ $root.Release.Name }}-logins, keys: [redis-{{ $name }}{{ if $redis.sentinelUser }}, redis-sentinel{{ end }}] }
  {{- with $redis.tlsSecret }}
  redis-tls: { secret: {{ . | quote }} }
  {{- end }}
{{- end }}
