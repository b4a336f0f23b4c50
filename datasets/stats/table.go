package stats

// A table keeps memory flat by pooling names past the limit. Generated datasets stay far below it, so which names
// would be pooled, which depends on order, never reaches their files.
const (
	maxNames   = 1 << 18
	pooledName = "(other)"
)

// Table holds one T per name.
type Table[T any] map[string]*T

// Counts holds one count per name.
type Counts map[string]int64

// at returns the entry to add to, making it if need be.
func (t *Table[T]) at(name string) *T {
	entry := (*t)[name]
	if entry != nil {
		return entry
	}
	if len(*t) >= maxNames && name != pooledName {
		return t.at(pooledName)
	}
	if *t == nil {
		*t = Table[T]{}
	}
	entry = new(T)
	(*t)[name] = entry
	return entry
}

// get returns a copy of an entry, or the zero T.
func (t Table[T]) get(name string) (entry T) {
	if found := t[name]; found != nil {
		return *found
	}
	return entry
}

func (t *Table[T]) merge(other Table[T], merge func(into, from *T)) {
	for name, entry := range other {
		if entry != nil {
			merge(t.at(name), entry)
		}
	}
}

func (c *Counts) add(name string, n int64) {
	if *c == nil {
		*c = Counts{}
	}
	if len(*c) >= maxNames && (*c)[name] == 0 {
		name = pooledName
	}
	(*c)[name] += n
}

func (c *Counts) merge(other *Counts) {
	for name, n := range *other {
		c.add(name, n)
	}
}

func (c Counts) total() (sum int64) {
	for _, n := range c {
		sum += n
	}
	return sum
}
