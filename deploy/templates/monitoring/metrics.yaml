{{- $metrics := list . "metrics" }}
{{- $tls := .Values.metrics.tls }}
# One name for every service's metrics, so that one certificate serves them all.
apiVersion: v1
kind: Service
metadata:
  {{- include "chancery.metadata" $metrics | nindent 2 }}
  {{- if eq $tls.source "openshift" }}
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: {{ include "chancery.metricsSecret" . }}
  {{- end }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{- include "chancery.releaseSelector" . | nindent 4 }}
  ports:
    - { name: ops, port: 9090, targetPort: ops }
{{- if eq $tls.source "openshift" }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "chancery.metadata" (list . "metrics-ca") | nindent 2 }}
  annotations: { service.beta.openshift.io/inject-cabundle: "true" }
{{- else if eq $tls.source "cert-manager" }}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {{- include "chancery.metadata" $metrics | nindent 2 }}
spec:
  secretName: {{ include "chancery.metricsSecret" . }}
  dnsNames: [{{ .Release.Name }}-metrics.{{ .Release.Namespace }}.svc]
  issuerRef: {{- toYaml $tls.issuerRef | nindent 4 }}
{{- end }}
