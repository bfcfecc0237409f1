clusters:
  - name: eu
  - name: us
    uid: directory
fleets:
  - name: shop
    members:
      - cluster: eu
        hostnames:
          - "*"
      - cluster: us
        hostnames:
          - shop.example.test
revoked:
  - cluster: old
