//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// start starts cmd and returns its standard input.
func start(t *testing.T, cmd *exec.Cmd) io.WriteCloser {
	t.Helper()
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	// Output that never comes then fails the test instead of hanging it.
	watchdog := time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() })
	t.Cleanup(func() {
		stdin.Close()
		_ = cmd.Wait()
		watchdog.Stop()
	})
	return stdin
}

func send(t *testing.T, w io.Writer, text string) {
	t.Helper()
	if _, err := io.WriteString(w, text); err != nil {
		t.Fatal(err)
	}
}

// await reads r up to and including want.
func await(t *testing.T, r *bufio.Reader, want string) string {
	t.Helper()
	var got []byte
	for !strings.HasSuffix(string(got), want) {
		b, err := r.ReadByte()
		if err != nil {
			t.Fatalf("got %q and %v, want %q", got, err, want)
		}
		got = append(got, b)
	}
	return string(got)
}

func TestTokensArePrintedAsSoonAsCertain(t *testing.T) {
	for name, encode := range map[string]func(string) string{
		"":         func(text string) string { return text },
		"\xFF\xFE": func(text string) string { return strings.Join(strings.Split(text, ""), "\x00") + "\x00" },
	} {
		cmd := exec.Command("scangen", "tokens", "json")
		stdout, err := cmd.StdoutPipe()
		if err != nil {
			t.Fatal(err)
		}
		stdin, out := start(t, cmd), bufio.NewReader(stdout)
		send(t, stdin, name+encode("["))
		await(t, out, "(Line: 1, Col: 1): [\n")
		send(t, stdin, encode("12"))
		send(t, stdin, encode("3 "))
		await(t, out, "(Line: 1, Col: 2): 123\n")
	}
}

func TestClosedPipeIsQuiet(t *testing.T) {
	for _, script := range []string{"exec scangen tokens json", "trap '' PIPE; exec scangen tokens json"} {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		r.Close()
		var stderr strings.Builder
		cmd := exec.Command("sh", "-c", script)
		cmd.Stdout, cmd.Stderr = w, &stderr
		// The input stays open: only the closed output can end the command.
		send(t, start(t, cmd), "[1, 2]\n")
		w.Close()
		err = cmd.Wait()
		if err != nil && !strings.Contains(err.Error(), "broken pipe") || stderr.Len() > 0 {
			t.Errorf("%s: %v, stderr %q", script, err, stderr.String())
		}
	}
}

// onTerminal starts scangen with standard error, and perhaps output, on a terminal.
func onTerminal(t *testing.T, stdoutToo bool, env string, args ...string) (io.WriteCloser, *bufio.Reader) {
	t.Helper()
	screen, tty, err := pty.Open()
	if err != nil {
		t.Skip(err)
	}
	defer tty.Close()
	t.Cleanup(func() { screen.Close() })
	cmd := exec.Command("scangen", args...)
	cmd.Env = append(os.Environ(), "TERM=xterm", "NO_COLOR=", env)
	if cmd.Stderr = tty; stdoutToo {
		cmd.Stdout = tty
	}
	return start(t, cmd), bufio.NewReader(screen)
}

func TestColour(t *testing.T) {
	for env, colored := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		stdin, screen := onTerminal(t, true, env, "tokens", "json")
		send(t, stdin, "true ?\n")
		stdin.Close()
		for what, got := range []string{await(t, screen, "true\r\n"), await(t, screen, "^")} {
			if strings.Contains(got, "\x1b[") != colored {
				t.Errorf("%s, output %d: %q", env, what, got)
			}
		}
	}
}

func TestProgressMakesWayForDiagnostics(t *testing.T) {
	stdin, screen := onTerminal(t, false, "NO_COLOR=1", "tokens", "json")
	send(t, stdin, strings.Repeat("[1, 2, 3]\n", 200_000))
	await(t, screen, " 2 MB, ")
	send(t, stdin, "?\n")
	stdin.Close()
	await(t, screen, "\r\x1b[K<stdin>:200001:1: ")
}
