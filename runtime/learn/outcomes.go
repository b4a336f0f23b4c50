package learn

// Outcomes counts the successes and failures of an endpoint.
type Outcomes struct {
	Total, Failed int
	// Streak is the number of failures since the last success, the first of them at StreakSince.
	Streak      int
	StreakSince Millis
	// Run is the number of successes in a row before the streak, or until now where there is none.
	Run int
	// Recoveries counts the streaks that have ended, and LongestStreak is the longest of them.
	Recoveries, LongestStreak int
	LastSuccess, LastFailure  Millis
	recent                    [4]int16
}

// Add records one answer.
func (o *Outcomes) Add(now Millis, status int, succeeded bool) {
	copy(o.recent[:], o.recent[1:])
	o.recent[len(o.recent)-1] = int16(status)
	o.Total++
	if !succeeded {
		if o.Streak == 0 {
			o.StreakSince = now
		}
		o.Streak++
		o.Failed++
		o.LastFailure = now
		return
	}
	if o.Streak > 0 {
		o.Recoveries++
		o.LongestStreak = max(o.LongestStreak, o.Streak)
		o.Streak, o.Run = 0, 0
	}
	o.Run++
	o.LastSuccess = now
}

// StreakStatuses are the last few statuses of the current streak, oldest first.
func (o *Outcomes) StreakStatuses() []int16 {
	return o.recent[len(o.recent)-min(o.Streak, len(o.recent)):]
}

// Resends counts what the app did after the failures of an endpoint reached it.
type Resends struct {
	// Failures were delivered. ByApp and ByUser count those after which the identical request came again.
	Failures, ByApp, ByUser int
	// Gap is how long the app last waited before it resent by itself.
	Gap Millis
}
