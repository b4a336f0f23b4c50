//go:build unix

package datasets_test

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/genclass-dev/genclass-sim/datasets"
)

// The variables that turn the test binary into a process that generates.
const childDir, childFull = "DATASETS_TEST_DIR", "DATASETS_TEST_FULL"

// crashOrder has many small parts, so that kills often land while one is being published.
func crashOrder() datasets.Order { return order(3000, 20) }

func TestMain(m *testing.M) {
	dir := os.Getenv(childDir)
	if dir == "" {
		os.Exit(m.Run())
	}
	o := crashOrder()
	if os.Getenv(childFull) != "" {
		o = order(3000, 3000)
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: 1 << 20}); err != nil {
			panic(err)
		}
	}
	begun := sync.OnceFunc(func() { fmt.Println("begun") })
	o.Progress = func(int, int) { begun() }
	if _, err := datasets.Generate(context.Background(), dir, o); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func child(t *testing.T, dir string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), childDir+"="+dir)
	return cmd
}

func TestKilledAtRandomMomentsAndResumed(t *testing.T) {
	want := checksums(t, generated(t, crashOrder()))
	random := rand.New(rand.NewPCG(1, 2))
	for kills := 0; kills < 20; {
		dir := t.TempDir()
		for kills < 20 && killedAfter(t, child(t, dir), time.Duration(random.IntN(20_000))*time.Microsecond) {
			kills++
			for path, sum := range checksums(t, dir) {
				if strings.HasPrefix(path, "data/") && sum != want[path] {
					t.Fatalf("kill %d left %s damaged", kills, path)
				}
			}
		}
		generate(t, dir, crashOrder())
		wantFiles(t, dir, want)
	}
}

// killedAfter kills the child some time after its first row, and reports whether it was still running.
func killedAfter(t *testing.T, cmd *exec.Cmd, delay time.Duration) bool {
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	said, _ := bufio.NewReader(out).ReadString('\n')
	time.Sleep(delay)
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
	if cmd.ProcessState.ExitCode() > 0 {
		t.Fatalf("the run failed: %s", said)
	}
	return !cmd.ProcessState.Exited()
}

// A limit on file size makes writes fail part of the way, as a full disk does.
func TestAFullDiskLosesNothing(t *testing.T) {
	dir := generated(t, order(100, 3000))
	want := checksums(t, dir)
	cmd := child(t, dir)
	cmd.Env = append(cmd.Env, childFull+"=1")
	said, err := cmd.Output()
	if err == nil || !strings.Contains(string(said), "file too large") || !strings.Contains(string(said), "Make room") {
		t.Errorf("got %v and %q", err, said)
	}
	want["parts/plan.json"] = checksums(t, dir)["parts/plan.json"] // It now asks for more rows.
	wantFiles(t, dir, want)

	generate(t, dir, order(3000, 3000))
	wantFiles(t, dir, checksums(t, generated(t, order(3000, 3000))))
}
