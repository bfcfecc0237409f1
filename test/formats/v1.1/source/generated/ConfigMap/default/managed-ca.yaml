apiVersion: v1
kind: ConfigMap
metadata:
  namespace: default
  name: managed-ca
  labels:
    app.kubernetes.io/managed-by: chancery
  annotations:
    chancery.dev/authority: managed-ca
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBozCCAUmgAwIBAgIQWnDpoUO2J9wJzEqaK9eMwTAKBggqhkjOPQQDAjAvMS0w
    KwYDVQQDEyRDaGFuY2VyeSA2Y2Y4N2UwZiBkZWZhdWx0L21hbmFnZWQtY2EwIBcN
    MjYxMjMwMDgyMjA3WhgPMjEyNjEyMDYwODI3MDdaMC8xLTArBgNVBAMTJENoYW5j
    ZXJ5IDZjZjg3ZTBmIGRlZmF1bHQvbWFuYWdlZC1jYTBZMBMGByqGSM49AgEGCCqG
    SM49AwEHA0IABPiKpmGt7hsYJ/Hcywq2djyLWvA7G+Tnfhk12Gs+hRvLJNQrQj5+
    gI1D8U2EgXhZfLFZF1JWtU5PVKh8bD2H7B2jRTBDMBIGA1UdEwEB/wQIMAYBAf8C
    AQAwDgYDVR0PAQH/BAQDAgEGMB0GA1UdDgQWBBT3CZ2IHgMmX7KQyeu7ohwyIwPu
    eDAKBggqhkjOPQQDAgNIADBFAiEAgbZaXorIp107BmGkLecL3okOnJbL3Qrv5L0l
    0tFo0ksCIGZvcwaFhdF+uupdmmbKdvFhC/piYoA6wyc3DEmxtk28
    -----END CERTIFICATE-----
