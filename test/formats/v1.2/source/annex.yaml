apiVersion: chancery.dev/v1alpha1
kind: Fleet
metadata:
  name: annex
spec:
  envoyPatches:
    - namespace: default
  routeTables: Hashed
  maxRemovedHostsPercent: 50
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: annex
spec:
  controllerName: chancery.dev/gateway-controller
  parametersRef:
    group: chancery.dev
    kind: Fleet
    name: annex
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  namespace: default
  name: annex
spec:
  gatewayClassName: annex
  allowedListeners:
    namespaces:
      from: All
  listeners:
    - name: http
      port: 8090
      protocol: HTTP
    - name: tcp
      port: 8091
      protocol: TCP
    - name: tls
      port: 8092
      protocol: TLS
      tls:
        mode: Terminate
        certificateRefs:
          - name: managed
      hostname: managed.example.test
    - name: udp
      port: 8093
      protocol: UDP
---
apiVersion: gateway.networking.k8s.io/v1
kind: TCPRoute
metadata:
  namespace: default
  name: tcp
spec:
  parentRefs:
    - name: annex
  rules:
    - backendRefs:
        - name: app
          port: 80
---
apiVersion: gateway.networking.k8s.io/v1
kind: TLSRoute
metadata:
  namespace: default
  name: tls
spec:
  parentRefs:
    - name: annex
  rules:
    - backendRefs:
        - name: app
          port: 80
  hostnames:
    - managed.example.test
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  namespace: default
  name: grpc
spec:
  parentRefs:
    - name: annex
  rules:
    - backendRefs:
        - name: app
          port: 80
  hostnames:
    - grpc.test
---
apiVersion: v1
kind: Service
metadata:
  namespace: default
  name: datagrams
spec:
  ports:
    - name: http
      port: 80
      protocol: UDP
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  namespace: default
  name: datagrams
  labels:
    kubernetes.io/service-name: datagrams
addressType: IPv4
ports:
  - name: http
    port: 19001
    protocol: UDP
endpoints:
  - addresses:
      - 10.213.0.3
    conditions:
      ready: true
---
apiVersion: gateway.networking.k8s.io/v1
kind: UDPRoute
metadata:
  namespace: default
  name: udp
spec:
  parentRefs:
    - name: annex
  rules:
    - backendRefs:
        - name: datagrams
          port: 80
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: default
  name: guarded
spec:
  parentRefs:
    - name: annex
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      backendRefs:
        - name: app
          port: 80
  hostnames:
    - guarded.test
---
apiVersion: v1
kind: Secret
metadata:
  namespace: default
  name: users
stringData:
  auth: |
    ada:{SHA}yFBXcMLsXmh4lXp7skEYDMy9Ulc=
---
apiVersion: chancery.dev/v1alpha1
kind: TrafficPolicy
metadata:
  namespace: default
  name: guarded
spec:
  targetRefs:
    - group: gateway.networking.k8s.io
      kind: HTTPRoute
      name: guarded
  basicAuth:
    secretRef:
      name: users
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: default
  name: verified
spec:
  parentRefs:
    - name: annex
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      backendRefs:
        - name: plain
          port: 80
  hostnames:
    - verified.test
---
apiVersion: v1
kind: Service
metadata:
  namespace: default
  name: plain
spec:
  ports:
    - name: http
      port: 80
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  namespace: default
  name: plain
  labels:
    kubernetes.io/service-name: plain
addressType: IPv4
ports:
  - name: http
    port: 19001
    protocol: TCP
endpoints:
  - addresses:
      - 10.213.0.3
    conditions:
      ready: true
---
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: default
  name: backends
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBUjCB+aADAgECAgwXjWT84XyvVgJMzpswCgYIKoZIzj0EAwIwGzEZMBcGA1UE
    AxMQQ2hhbmNlcnkgdGVzdCBDQTAeFw0xNzAxMDIwMTAxMDRaFw0zNjEyMjgwMTAx
    MDRaMBsxGTAXBgNVBAMTEENoYW5jZXJ5IHRlc3QgQ0EwWTATBgcqhkjOPQIBBggq
    hkjOPQMBBwNCAAT/CkrMU3MhkOsAzr9eeOIFFLKnxhaF3xxPyK8vokzmEtZChLU7
    86mbZantB5JorTx9JWbndVM7guC1FXc6cxMzoyMwITAPBgNVHRMBAf8EBTADAQH/
    MA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNIADBFAiEAi4srrFK5zLMIgX3h
    WIRnIq4XWNpENy3UnYWthadaHF4CIFp4MZepEtWeYYPcaz7UOlvlZzLYj1obWn5+
    5MOHYsxJ
    -----END CERTIFICATE-----
---
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata:
  namespace: default
  name: plain
spec:
  targetRefs:
    - group: ""
      kind: Service
      name: plain
  validation:
    hostname: plain.test
    caCertificateRefs:
      - group: ""
        kind: ConfigMap
        name: backends
---
apiVersion: chancery.dev/v1alpha1
kind: EnvoyPatch
metadata:
  namespace: default
  name: mark
spec:
  targetRefs:
    - name: annex
  patches:
    - type: RouteConfiguration
      operations:
        - op: add
          path: /response_headers_to_add
          value:
            - header:
                key: x-patched
                value: yes
