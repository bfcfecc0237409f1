apiVersion: v2
name: chancery
description: A control plane for Envoy fleets in many Kubernetes clusters
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.31.0-0"
keywords: [envoy, gateway-api, certificates]
