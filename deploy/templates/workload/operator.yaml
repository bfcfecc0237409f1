{{- define "chancery.part.operator" }}
args:
  - operator
  - --cluster={{ .Values.cluster }}
  {{- if .Values.operator.proxies }}
  - {{ print "--proxy-xds=" (include "chancery.edgeAddress" .) | quote }}
  {{- if include "chancery.runs" (list . "standby") }}
  - --proxy-standby={{ include "chancery.host" (list . "standby") }}:18000
  {{- end }}
  {{- end }}
nats: cluster
usesApi: true
{{- end }}

{{- if include "chancery.isWorkload" . }}
{{- include "chancery.deployment" (list . "operator") }}
{{- $election := include "chancery.rules.lease" (print "chancery-operator-" .Values.cluster) }}
{{- include "chancery.grant" (list . "Role" "operator" (list "operator") $election) }}
{{- include "chancery.grant" (list . "ClusterRole" "operator" (list "operator") (include "chancery.rules.operator" .)) }}
{{- end }}
