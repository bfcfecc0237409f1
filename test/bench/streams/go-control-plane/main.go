// Command go-control-plane serves secrets over ADS from one of that library's caches, as a peer for the benchmark.
// A POST of a secret to the control address replaces the one of that name.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"maps"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"

	core "github.com/envoyproxy/go-control-plane/envoy/config/core/v3"
	tls "github.com/envoyproxy/go-control-plane/envoy/extensions/transport_sockets/tls/v3"
	discovery "github.com/envoyproxy/go-control-plane/envoy/service/discovery/v3"
	"github.com/envoyproxy/go-control-plane/pkg/cache/types"
	"github.com/envoyproxy/go-control-plane/pkg/cache/v3"
	"github.com/envoyproxy/go-control-plane/pkg/resource/v3"
	"github.com/envoyproxy/go-control-plane/pkg/server/v3"
	"google.golang.org/grpc"
)

type secret struct{ Name, Cert, Key string }

func (s secret) resource() types.Resource {
	inline := func(text string) *core.DataSource {
		return &core.DataSource{Specifier: &core.DataSource_InlineString{InlineString: text}}
	}
	pair := &tls.TlsCertificate{CertificateChain: inline(s.Cert), PrivateKey: inline(s.Key)}
	return &tls.Secret{Name: s.Name, Type: &tls.Secret_TlsCertificate{TlsCertificate: pair}}
}

// oneFleet gives every node the same snapshot, which is that cache's cheapest use.
type oneFleet struct{}

func (oneFleet) ID(*core.Node) string { return "fleet" }

func snapshotCache(all map[string]types.Resource) (cache.Cache, func(secret) error) {
	snapshots := cache.NewSnapshotCache(false, oneFleet{}, nil)
	version := 0
	publish := func() error {
		version++
		byType := map[resource.Type][]types.Resource{resource.SecretType: slices.Collect(maps.Values(all))}
		snapshot, err := cache.NewSnapshot(strconv.Itoa(version), byType)
		if err != nil {
			return err
		}
		return snapshots.SetSnapshot(context.Background(), "fleet", snapshot)
	}
	must(publish())
	return snapshots, func(s secret) error {
		all[s.Name] = s.resource()
		return publish()
	}
}

func linearCache(all map[string]types.Resource) (cache.Cache, func(secret) error) {
	linear := cache.NewLinearCache(resource.SecretType, cache.WithInitialResources(all))
	return linear, func(s secret) error { return linear.UpdateResource(s.Name, s.resource()) }
}

func main() {
	kind := flag.String("cache", "", "SnapshotCache or LinearCache")
	file := flag.String("secrets", "", "a JSON list of secrets")
	xdsAddress := flag.String("xds", "", "where to serve ADS")
	controlAddress := flag.String("control", "", "where to take new secrets")
	flag.Parse()

	build := snapshotCache
	if *kind == "LinearCache" {
		build = linearCache
	}
	store, replace := build(read(*file))

	listener, err := net.Listen("tcp", *xdsAddress)
	must(err)
	xds := grpc.NewServer()
	discovery.RegisterAggregatedDiscoveryServiceServer(xds, server.NewServer(context.Background(), store, nil))
	go func() { must(xds.Serve(listener)) }()

	must(http.ListenAndServe(*controlAddress, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var s secret
		must(json.NewDecoder(r.Body).Decode(&s))
		must(replace(s))
	})))
}

func read(file string) map[string]types.Resource {
	text, err := os.ReadFile(file)
	must(err)
	var secrets []secret
	must(json.Unmarshal(text, &secrets))
	all := map[string]types.Resource{}
	for _, s := range secrets {
		all[s.Name] = s.resource()
	}
	return all
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
