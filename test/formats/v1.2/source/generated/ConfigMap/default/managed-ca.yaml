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
    MIIBojCCAUmgAwIBAgIQarycYbxw9g2GfCyT8RcsaDAKBggqhkjOPQQDAjAvMS0w
    KwYDVQQDEyRDaGFuY2VyeSBlYzc5MjY1NSBkZWZhdWx0L21hbmFnZWQtY2EwIBcN
    MjYxMjMxMDA1NjE1WhgPMjEyNjEyMDcwMTAxMTVaMC8xLTArBgNVBAMTJENoYW5j
    ZXJ5IGVjNzkyNjU1IGRlZmF1bHQvbWFuYWdlZC1jYTBZMBMGByqGSM49AgEGCCqG
    SM49AwEHA0IABLjJvw+Yoyw9OyFMDAucgG3LIoS7CkBW+7JHopqTOwZtStNP7N4w
    ny4svUv7dLqGz7XqD8Mohll30wJpHXPE452jRTBDMBIGA1UdEwEB/wQIMAYBAf8C
    AQAwDgYDVR0PAQH/BAQDAgEGMB0GA1UdDgQWBBShG9JEu2Mr+x6FCn4joBddJZ47
    tTAKBggqhkjOPQQDAgNHADBEAiAU2ANNjoOTB+Csj8phsfyj1jxF+XiE4b68OksZ
    3mhhzgIgct1zj5PSxnSVSRFYus0VzeMdiqjEqsTo7MRWbFHqHqs=
    -----END CERTIFICATE-----
