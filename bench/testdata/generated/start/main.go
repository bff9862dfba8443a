// Command start scans one token, so that set-up that is put off until then is counted too.
package main

import "github.com/scangen/scangen/bench/generated/lexer"

func main() {
	if _, err := lexer.New("1").GetToken(); err != nil {
		panic(err)
	}
}
