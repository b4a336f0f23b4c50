package eval

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

const (
	reportFormat = "genclass-sim-report/1"
	// ReportName and PageName are the files that a report is written to.
	ReportName = "report.json"
	PageName   = "report.html"
)

// Report is report.json. Its rates are of the cost-based family, and count rows equally unless they stand under
// "weighted".
type Report struct {
	Format string `json:"format"`
	Summary
	// Notes are what a reader must know to interpret the figures.
	Notes []string `json:"notes,omitempty"`

	// Model and Data are named as the user named them.
	Model     string       `json:"model"`
	Data      string       `json:"data"`
	Split     rows.Split   `json:"split"`
	Profile   gate.Profile `json:"profile"`
	Gate      gate.Gate    `json:"gate"`
	Rows      int          `json:"rows"`
	Scenarios int          `json:"scenarios"`
	Evidence  Evidence     `json:"evidence"`

	// Asks has the figures of developers' questions, by kind.
	Asks map[string]*QuestionFigures `json:"asks,omitempty"`
	// AlwaysPassive never acts. Oracle takes the permitted action that gains most, if any does.
	AlwaysPassive map[vocab.Mode]*ModeFigures `json:"always_passive"`
	Oracle        map[vocab.Mode]*ModeFigures `json:"oracle"`
	Groups        []Group                     `json:"groups"`
	// Curves show other gates: one threshold for every tier and trigger.
	Curves     map[vocab.Mode][]CurvePoint `json:"curves"`
	Confusion  map[string]Confusion        `json:"confusion"`
	Worst      []FalseIntervention         `json:"worst_false_interventions"`
	Comparison *Comparison                 `json:"comparison,omitempty"`

	Counts Counts `json:"counts"`
}

// Summary is the part of a report that follows from its Counts.
type Summary struct {
	Verdict    Verdict                     `json:"verdict"`
	Diagnosis  *QuestionFigures            `json:"diagnosis"`
	Action     *QuestionFigures            `json:"action"`
	Modes      map[vocab.Mode]*ModeFigures `json:"modes"`
	ClosedLoop map[vocab.Mode]*LoopFigures `json:"closed_loop,omitempty"`
}

// Counts are what was measured, before any division.
type Counts struct {
	Diagnosis QuestionCounts `json:"diagnosis"`
	Action    QuestionCounts `json:"action"`
	Guard     ModeCounts     `json:"guard"`
	Heal      ModeCounts     `json:"heal"`
	Trials    *TrialCounts   `json:"trials,omitempty"`
}

func (c *Counts) mode(mode vocab.Mode) *ModeCounts {
	if mode == vocab.Guard {
		return &c.Guard
	}
	return &c.Heal
}

// summarise derives the headline figures and the verdict from the counts alone.
func (r *Report) summarise() Summary {
	resampler := tally.NewResampler(r.Scenarios)
	s := Summary{Diagnosis: r.Counts.Diagnosis.figures(resampler), Action: r.Counts.Action.figures(resampler), Modes: map[vocab.Mode]*ModeFigures{}}
	for _, mode := range actingModes() {
		s.Modes[mode] = r.Counts.mode(mode).figures(resampler)
	}
	if r.Counts.Trials != nil {
		s.ClosedLoop = r.Counts.Trials.figures()
	}
	s.Verdict = judge{r, &s}.verdict()
	return s
}

// Evidence has the hashes of what was measured, and the way back to it.
type Evidence struct {
	Model string `json:"model"`
	Data  string `json:"data"`
	Gate  string `json:"gate"`

	// Paths are relative to the report, so that a folder of results can move.
	ModelPath       string `json:"model_path"`
	DataPath        string `json:"data_path"`
	CalibrationPath string `json:"calibration_path,omitempty"`
	Variant         string `json:"variant,omitempty"`
	HostedName      string `json:"hosted_name,omitempty"`
}

// movePaths replaces each path that is a file's.
func (e *Evidence) movePaths(move func(string) (string, error)) error {
	for _, path := range []*string{&e.ModelPath, &e.DataPath, &e.CalibrationPath} {
		if *path == "" || isURL(*path) {
			continue
		}
		moved, err := move(*path)
		if err != nil {
			return err
		}
		*path = moved
	}
	return nil
}

// physical is an absolute path without links, from which ".." leads where the file system would lead.
func physical(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// reportFile is the report.json that path means: itself, or the one in that directory.
func reportFile(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return filepath.Join(path, ReportName)
	}
	return path
}

// ReadReport reads report.json, given the file or its directory.
func ReadReport(path string) (*Report, error) {
	path = reportFile(path)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var r Report
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &r)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s is not a report, or is damaged: %w", path, err)
	case r.Format != reportFormat:
		return nil, fmt.Errorf("%s has the format %q, and this version reads %s: run eval again", path, r.Format, reportFormat)
	}
	dir, err := physical(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	return &r, r.Evidence.movePaths(func(p string) (string, error) { return filepath.Join(dir, filepath.FromSlash(p)), nil })
}

// CheckReportDir returns an error if writing a report to dir would replace anything but an earlier report.
func CheckReportDir(dir string) error {
	_, err := ReadReport(filepath.Join(dir, ReportName))
	if errors.Is(err, fs.ErrNotExist) {
		if _, err = os.Stat(filepath.Join(dir, PageName)); err == nil {
			err = fmt.Errorf("it holds a %s that eval did not write", PageName)
		} else if errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write a report to %s (%w): choose another directory", dir, err)
	}
	return nil
}

// Write writes report.json and report.html to dir, replacing an earlier report there.
func (r *Report) Write(dir string) error {
	if err := errors.Join(CheckReportDir(dir), os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	base, err := physical(dir)
	if err != nil {
		return err
	}
	stored := *r
	if err := stored.Evidence.movePaths(func(path string) (string, error) {
		path, err := physical(path)
		if err != nil {
			return "", err
		}
		path, err = filepath.Rel(base, path)
		return filepath.ToSlash(path), err
	}); err != nil {
		return err
	}
	data, err := json.MarshalIndent(&stored, "", "  ")
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := r.page().Write(&html); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(dir, ReportName), append(data, '\n'), 0o666),
		os.WriteFile(filepath.Join(dir, PageName), html.Bytes(), 0o666),
	)
}

// CheckFIR returns an error unless the false-intervention rate's upper bound is at most limit in each of the modes, or
// in guard and heal if none is given.
func (r *Report) CheckFIR(limit float64, modes ...vocab.Mode) error {
	if len(modes) == 0 {
		modes = actingModes()
	}
	var errs []error
	for _, mode := range modes {
		switch f := r.Modes[mode]; {
		case f == nil || !f.FIRUpper.Known():
			errs = append(errs, fmt.Errorf("%s mode: no row could show a false intervention, so the rate has no bound", mode))
		case f.FIRUpper > tally.Figure(limit):
			errs = append(errs, fmt.Errorf("%s mode: the false-intervention rate is %s and may be as high as %s, above the limit of %s",
				mode, percent(f.FIR), percent(f.FIRUpper), percent(tally.Figure(limit))))
		}
	}
	return errors.Join(errs...)
}
