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
    MIIBojCCAUmgAwIBAgIQWeqV1QnSwObRPco+mmnULDAKBggqhkjOPQQDAjAvMS0w
    KwYDVQQDEyRDaGFuY2VyeSA2MTc5MmZlOSBkZWZhdWx0L21hbmFnZWQtY2EwIBcN
    MjYxMjI1MTA0ODEwWhgPMjEyNjEyMDExMDUzMTBaMC8xLTArBgNVBAMTJENoYW5j
    ZXJ5IDYxNzkyZmU5IGRlZmF1bHQvbWFuYWdlZC1jYTBZMBMGByqGSM49AgEGCCqG
    SM49AwEHA0IABD9F3pjHbaHCREpEkAiHST6T2bAIe/7HZf1gBe9ky9GvNwUcc+6Z
    m2wWzjqehsiG7F/9HQ/WyHVTxsSWqN4wF9OjRTBDMBIGA1UdEwEB/wQIMAYBAf8C
    AQAwDgYDVR0PAQH/BAQDAgEGMB0GA1UdDgQWBBT9wi1Q/3FpocUD9qC8fsQQv5ri
    iDAKBggqhkjOPQQDAgNHADBEAiBkVSg4u4HJaMTxVY6wFpj7asUihmCF9ST+UYfr
    HaVa1wIgdSANfuZv4nPRr0EXSocDE+c94IYkBd2NuYkJQvHanMs=
    -----END CERTIFICATE-----
