{{- define "chancery.natsFiles" -}}
nats.conf: |
  jetstream { store_dir: /etc/chancery/data }
  include "accounts.conf"
accounts.conf: |
  {{- .Files.Get "nats/accounts.conf" | replace `"@PASSWORD@"` "$HUB_PASSWORD" | trim | nindent 2 }}
clusters.conf: |
  {{- .Files.Get "nats/cluster.template" | replace `"@PASSWORD@"` "$CLUSTER_PASSWORD" | replace "@CLUSTER@" .Values.cluster | trim | nindent 2 }}
{{- end }}

{{- /* A cache that the watchers refill, so it needs no disk of its own. */}}
{{- define "chancery.part.nats" }}
image: {{ .Values.nats.image | quote }}
command: [nats-server]
args: [--config, /etc/chancery/config/nats.conf]
env:
  - name: HUB_PASSWORD
    valueFrom: { secretKeyRef: { name: {{ .Release.Name }}-logins, key: nats } }
  - name: CLUSTER_PASSWORD
    valueFrom: { secretKeyRef: { name: {{ include "chancery.clusterSecret" . }}, key: nats } }
files:
  config: { configMap: {{ .Release.Name }}-nats }
  data: {}
ports: { nats: 4222 }
isSingle: true
annotations: { checksum/config: {{ include "chancery.natsFiles" . | sha256sum | quote }} }
{{- end }}

{{- if include "chancery.hasOwnNats" . }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "chancery.metadata" (list . "nats") | nindent 2 }}
data: {{- include "chancery.natsFiles" . | nindent 2 }}
{{- include "chancery.deployment" (list . "nats") }}
{{- include "chancery.service" (list . "nats" "nats" 4222) }}
{{- end }}
