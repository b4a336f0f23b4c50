package draw

import "runtime/metrics"

const headroomBytes = 96 << 20

// headroom is memory to hold, untouched, while rows are made. By default Go collects whenever the heap has doubled, and
// a simulation keeps little alive, so a small program would spend a third of its time collecting. The collector's
// settings are the program's own: a library must leave them alone, and adds nothing where they have been changed.
func headroom() []byte {
	percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	if metrics.Read(percent); percent[0].Value.Uint64() != 100 {
		return nil
	}
	return make([]byte, headroomBytes)
}
