# The operator issues it from a CA of its own, and keeps it in the Secret of the same name.
apiVersion: chancery.dev/v1alpha1
kind: TLSCertificate
metadata:
  name: demo
spec:
  dnsNames:
    - demo.localhost
