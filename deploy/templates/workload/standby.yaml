{{- define "chancery.part.standby" }}
args:
  - standby
  - --cluster={{ .Values.cluster }}
  - {{ print "--hub-xds=" (include "chancery.edgeAddress" .) | quote }}
  - --listen={{ include "chancery.anyAddress" . }}:18000
  - --tls-dir=/etc/chancery/tls
  - --state-dir=/etc/chancery/state
  - --secret-grace={{ .Values.secretGrace }}
files:
  tls: { secret: {{ include "chancery.clusterSecret" . }}, keys: [tls.crt, tls.key, ca.crt] }
  state: { claim: {{ .Values.standby.stateClaim | quote }} }
ports: { xds: 18000 }
nats: cluster
usesApi: true
isSingle: {{ not (empty .Values.standby.stateClaim) }}
{{- end }}

{{- if include "chancery.runs" (list . "standby") }}
{{- include "chancery.deployment" (list . "standby") }}
{{- include "chancery.service" (list . "standby" "xds" 18000) }}
{{- end }}
