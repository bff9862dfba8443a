// Package conformance holds the tests that compare every path of the engine,
// through every interface, with the reference scanner. For a longer search:
//
//	go test ./internal/conformance -rapid.seed=0 -rapid.checks=5000
//	go test ./internal/conformance -run '^$' -fuzz FuzzEngines -fuzzminimizetime 5x
package conformance
