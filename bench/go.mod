module github.com/scangen/scangen/bench

go 1.26.0

require (
	github.com/alecthomas/participle/v2 v2.1.4
	github.com/dlclark/regexp2/v2 v2.13.3
	github.com/klauspost/cpuid/v2 v2.4.2
	github.com/scangen/scangen v0.0.0
)

require (
	github.com/agnivade/levenshtein v1.2.2 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
	gopkg.in/yaml.v3 v3.0.1 // indirect
)

replace github.com/scangen/scangen => ../
