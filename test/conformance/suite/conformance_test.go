// Package suite is the Gateway API's own conformance suite, unmodified. `npm run conformance` builds and runs it.
package suite

import (
	"testing"

	"sigs.k8s.io/gateway-api/conformance"
)

func TestConformance(t *testing.T) {
	conformance.RunConformance(t)
}
