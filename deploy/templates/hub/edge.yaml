{{- define "chancery.part.edge" }}
args: [edge, "--listen={{ include "chancery.anyAddress" . }}:18000", --unseal-key=/etc/chancery/seal, --tls-dir=/etc/chancery/tls]
files:
  seal: { secret: {{ .Release.Name }}-seal }
  tls: { secret: {{ .Release.Name }}-edge-tls }
ports: { xds: 18000 }
redis: true
{{- end }}

{{- if include "chancery.isHub" . }}
{{- $edge := list . "edge" }}
{{- $service := .Values.edge.service }}
{{- $type := $service.type | default (ternary "LoadBalancer" "ClusterIP" (eq .Values.shape "hub")) }}
{{- include "chancery.deployment" $edge }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "chancery.metadata" $edge | nindent 2 }}
  annotations:
    # Every proxy's bootstrap has its address.
    helm.sh/resource-policy: keep
    {{- with $service.annotations }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  type: {{ $type }}
  {{- with $service.loadBalancerSourceRanges }}
  loadBalancerSourceRanges: {{ toJson . }}
  {{- end }}
  selector: {{- include "chancery.selector" $edge | nindent 4 }}
  ports:
    - { name: xds, port: 18000, targetPort: xds }
{{- with .Values.edge.autoscaling }}
{{- if .enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "chancery.metadata" $edge | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ include "chancery.name" $edge }} }
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: {{ .cpuPercent }} } }
  behavior:
    # An edge that leaves sends its proxies to the others, which would look like a need for more.
    scaleDown:
      stabilizationWindowSeconds: 900
      policies: [{ type: Pods, value: 1, periodSeconds: 300 }]
{{- end }}
{{- end }}
{{- end }}
