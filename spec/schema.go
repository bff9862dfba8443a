package spec

import _ "embed" // for the schema

//go:embed schema.json
var schema string

// Schema returns a JSON Schema of specs, with which editors complete and
// explain keys. It describes their shape; only loading checks their meaning.
func Schema() []byte { return []byte(schema) }
