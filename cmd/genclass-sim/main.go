// Command genclass-sim generates training data for GenClass models and evaluates them.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/pprof"
	"syscall"

	"github.com/spf13/cobra"
)

// The exit codes.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

var commands []func() *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(newCommand func() *cobra.Command) { commands = append(commands, newCommand) }

// usageError is a mistake on the command line.
type usageError struct{ error }

// usagef makes the error for a mistake on the command line, which exits with code 2. Mistakes that cobra finds,
// such as an unknown flag or a missing required one, get that code without it.
func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second Ctrl-C then ends the process at once.
	os.Exit(execute(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// execute runs one command line and returns its exit code.
func execute(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "genclass-sim",
		Short: "Simulate web apps, label what a GenClass runtime should do in them, and evaluate models",
		Example: `  genclass-sim generate --rows 20k --out data
  genclass-sim eval --data data --out report`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	var profile string
	root.PersistentFlags().StringVar(&profile, "cpuprofile", "", "write a CPU profile to this `file`")
	root.PersistentFlags().Lookup("cpuprofile").Hidden = true

	accepted := false // Whether cobra found nothing wrong with the command line.
	for _, newCommand := range commands {
		cmd := newCommand()
		if run := cmd.RunE; run != nil {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				accepted = true
				return profiled(profile, func() error { return run(cmd, args) })
			}
		}
		root.AddCommand(cmd)
	}

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return exitDone
	case !accepted || errors.As(err, &usageError{}):
		fmt.Fprintf(stderr, "genclass-sim: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitUsage
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "genclass-sim: interrupted")
	default:
		fmt.Fprintf(stderr, "genclass-sim: %v\n", err)
	}
	return exitFailed
}

// profiled calls run, under the CPU profiler unless path is empty.
func profiled(path string, run func() error) error {
	if path == "" {
		return run()
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := pprof.StartCPUProfile(file); err != nil {
		return err
	}
	defer pprof.StopCPUProfile()
	return run()
}
