//go:build unix

// Command peak runs a program and writes its wall time, in nanoseconds, and its
// peak memory, in bytes, to a file. It exits as the program does.
//
// The benchmark cannot ask for those of its own children: on Linux a child's
// peak starts from the memory of its parent.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// patience keeps a program that hangs from stalling the benchmark.
const patience = 2 * time.Minute

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: peak FILE PROGRAM [ARG...]")
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	cmd := exec.CommandContext(ctx, os.Args[2], os.Args[3:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	start := time.Now()
	err := cmd.Run()
	took := time.Since(start)
	cancel()
	if cmd.ProcessState == nil || !cmd.ProcessState.Exited() {
		log.Fatalf("after %v: %v", took, err)
	}
	peak := int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // It has 32 bits on some systems.
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	if err := os.WriteFile(os.Args[1], fmt.Appendln(nil, took.Nanoseconds(), peak), 0o666); err != nil {
		log.Fatal(err)
	}
	os.Exit(cmd.ProcessState.ExitCode())
}
