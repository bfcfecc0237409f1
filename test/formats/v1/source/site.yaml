apiVersion: chancery.dev/v1alpha1
kind: Fleet
metadata:
  name: shop
spec:
  merge: Global
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: chancery
spec:
  controllerName: chancery.dev/gateway-controller
  parametersRef:
    group: chancery.dev
    kind: Fleet
    name: shop
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  namespace: default
  name: web
spec:
  gatewayClassName: chancery
  allowedListeners:
    namespaces:
      from: All
  listeners:
    - name: refused
      port: 8443
      protocol: HTTPS
      tls:
        mode: Terminate
        certificateRefs:
          - name: refused
      hostname: refused.example.test
    - name: deleted
      port: 8443
      protocol: HTTPS
      tls:
        mode: Terminate
        certificateRefs:
          - name: deleted
      hostname: deleted.example.test
    - name: managed
      port: 8443
      protocol: HTTPS
      tls:
        mode: Terminate
        certificateRefs:
          - name: managed
      hostname: managed.example.test
---
apiVersion: v1
kind: Service
metadata:
  namespace: default
  name: app
spec:
  ports:
    - name: http
      port: 80
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  namespace: default
  name: app
  labels:
    kubernetes.io/service-name: app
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
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata:
  namespace: default
  name: app
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: default
  name: app
spec:
  parentRefs:
    - name: web
  rules:
    - backendRefs:
        - name: app
          port: 80
          group: multicluster.x-k8s.io
          kind: ServiceImport
---
apiVersion: chancery.dev/v1alpha1
kind: TLSCertificate
metadata:
  namespace: default
  name: managed
spec:
  dnsNames:
    - managed.example.test
  managed:
    duration: 6000d
    authorityDuration: 36500d
---
apiVersion: v1
kind: Secret
metadata:
  name: tsig
stringData:
  secret: r4O3GeVbiE3bIpSVBTlN4ByUGwQVmvid6py91y/S93E=
---
apiVersion: chancery.dev/v1alpha1
kind: TLSCertificate
metadata:
  namespace: default
  name: acme
spec:
  dnsNames:
    - acme.example.test
  acme:
    server: https://127.0.0.1:20704/dir
    caBundle: |
      -----BEGIN CERTIFICATE-----
      MIIBUTCB+aADAgECAgwUELh/gd3izHvd7G0wCgYIKoZIzj0EAwIwGzEZMBcGA1UE
      AxMQQ2hhbmNlcnkgdGVzdCBDQTAeFw0xNjEyMjcxMDUyNThaFw0zNjEyMjIxMDUy
      NThaMBsxGTAXBgNVBAMTEENoYW5jZXJ5IHRlc3QgQ0EwWTATBgcqhkjOPQIBBggq
      hkjOPQMBBwNCAARCrTbeiWDIxy3ys0DTwz1ieRiMGh+eeGzEs8ZYmC+S/VSKcYiz
      TkAUkaCFEoryhG7WJFses1/E0xFF/vZ7KDcooyMwITAPBgNVHRMBAf8EBTADAQH/
      MA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNHADBEAiAIt2BihyUPARZM0+CQ
      u+tX9f3G8hRfXFYI3I8dFOw7jAIgPpmu5nakNQiLDx2RdrkYGYSU84S/lRq2NQYV
      YeN4H6k=
      -----END CERTIFICATE-----
    dns01:
      rfc2136:
        server: 127.0.0.1:20703
        keyName: chancery
        secretRef:
          name: tsig
          key: secret
      nameServers:
        - 127.0.0.1:20703
