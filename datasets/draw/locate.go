package draw

// PartOf is the number of the part that a scenario's seed belongs to. It reports false for a seed of another dataset.
func (l Layout) PartOf(scenarioSeed uint64) (number int, ok bool) {
	return int(scenarioSeed&(1<<scenarioBits-1)) / l.stride(), scenarioSeed>>scenarioBits == uint64(l.Seed)
}
