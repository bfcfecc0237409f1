#!/bin/sh
# Fills the volumes, each a folder of the working directory. Another run keeps the hub's keys and the
# console's token, and renews the certificates.
set -eu

chancery init --out hub-keys
cp -p hub-keys/seal.pub seal-key/
cp -p hub-keys/seal.key unseal-key/
chancery issue-edge --ca-dir hub-keys --out edge-tls

# The bootstrap names its folders by absolute path, so each Envoy mounts its volume where it is here.
for name in envoy-1 envoy-2; do
  chancery issue-proxy --ca-dir hub-keys --fleet demo.default.web --name "$name" --lifetime 365d --out "$name/tls"
  chancery bootstrap --fleet demo.default.web --xds balancer:18000 --node-id "$name" --ops-port 19001 \
    --tls-dir "$PWD/$name/tls" >"$name/envoy.json"
done

# The watcher mounts the source read-only, so the place for the manifests must be there.
mkdir -p source/files

umask 077
[ -s console-token/read ] || node --print 'crypto.randomBytes(32).toString("hex")' >console-token/read
chown -R "$OWNER" seal-key unseal-key edge-tls envoy-1 envoy-2 source console-token
