{{- /* Both outlast the release. If either went while the services still ran, its proxies would be emptied. */}}
{{- if and (include "chancery.isWorkload" .) .Values.gatewayClass.name }}
{{- $name := .Values.gatewayClass.name | quote }}
apiVersion: chancery.dev/v1alpha1
kind: Fleet
metadata:
  name: {{ $name }}
  annotations: { helm.sh/resource-policy: keep }
spec: {{- toYaml .Values.gatewayClass.fleet | nindent 2 }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: {{ $name }}
  annotations: { helm.sh/resource-policy: keep }
spec:
  controllerName: chancery.dev/gateway-controller
  parametersRef: { group: chancery.dev, kind: Fleet, name: {{ $name }} }
{{- end }}
