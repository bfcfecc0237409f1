{{- if include "chancery.isHub" . }}
{{- $nats := .Values.nats }}
# For `chancery join`.
apiVersion: v1
kind: ConfigMap
metadata: {{- include "chancery.metadata" (list . "join") | nindent 2 }}
data:
  invitation.json: {{ dict
    "natsUrl" ($nats.joinUrl | default $nats.url)
    "natsTlsSecret" $nats.tlsSecret
    "natsCreds" $nats.creds
    "natsAccount" (.Files.Get "nats/cluster.template")
    "edgeAddress" .Values.edge.address
    "secretGrace" (toString .Values.secretGrace)
    "hubFile" .Values.hubFile
    | toJson | quote }}
{{- end }}
