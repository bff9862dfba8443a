package main

import (
	"fmt"
	"html"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

func findBrowser() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// hasBrowser is the script condition [browser].
func hasBrowser(condition string) (bool, error) {
	if condition != "browser" {
		return false, fmt.Errorf("unknown condition %s", condition)
	}
	return findBrowser() != "", nil
}

// probe wraps a script so that its calls of print become the whole document.
const probe = `<script>
addEventListener("load", () => {
  const lines = [], print = (...values) => lines.push(values.join(" ") + "\n");
  try { %s } catch (error) { print(error); }
  document.documentElement.textContent = "[probe]" + lines.join("") + "[probe]";
});
</script>`

// browse is the script command "browse PAGE SCRIPT light|dark". It runs SCRIPT in
// the page in a headless browser, and what that prints is the standard output.
func browse(ts *testscript.TestScript, _ bool, args []string) {
	page := ts.MkAbs("probed.html")
	ts.Check(os.WriteFile(page, fmt.Appendf([]byte(ts.ReadFile(args[0])), probe, ts.ReadFile(args[1])), 0o666))
	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + ts.MkAbs("profile"), "--window-size=1000,700",
		"--blink-settings=preferredColorScheme=" + map[string]string{"dark": "0", "light": "1"}[args[2]],
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium's sandbox does not start as root
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(page), "/")}
	dom, err := exec.Command(findBrowser(), append(flags, "--dump-dom", address.String())...).Output()
	ts.Check(err)
	parts := strings.Split(string(dom), "[probe]")
	if len(parts) != 3 {
		ts.Fatalf("the probe did not run:\n%.2000s", dom)
	}
	fmt.Fprint(ts.Stdout(), html.UnescapeString(parts[1]))
}
