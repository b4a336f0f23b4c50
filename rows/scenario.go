package rows

// Scenario is what one seed yields.
type Scenario struct {
	Rows []Row
	// Counters count what no row shows, by name: "scenarios", "decisions", "branches", "events", "dropped/<cause>"
	// for a scenario that gave no rows, and "reached/<probe>" for each feature option and fault that occurred.
	Counters map[string]int64
}
