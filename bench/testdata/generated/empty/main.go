// Command empty takes as long as any Go program does to start.
package main

func main() {}
