{{- define "chancery.part.watcher" }}
args: [watcher, --cluster={{ .Values.cluster }}, --seal-key=/etc/chancery/seal/seal.pub]
files:
  seal: { secret: {{ include "chancery.clusterSecret" . }}, keys: [seal.pub] }
nats: cluster
usesApi: true
{{- end }}

{{- if include "chancery.isWorkload" . }}
{{- include "chancery.deployment" (list . "watcher") }}
{{- $election := include "chancery.rules.lease" (print "chancery-watcher-" .Values.cluster) }}
{{- include "chancery.grant" (list . "Role" "watcher" (list "watcher") $election) }}
{{- end }}
