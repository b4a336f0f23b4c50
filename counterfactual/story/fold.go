package story

import "regexp"

const (
	// longestRound is the most lines that one round of a repetition can have.
	longestRound = 12
	// fewestFolded is the least number of rounds that is worth a line of its own.
	fewestFolded = 2
)

var digits = regexp.MustCompile(`[0-9]+`)

// fold keeps the first and the last round of each long repetition, such as a poll or a storm, and puts gap in the place
// of the others. Lines are alike if their texts differ in numbers at most.
func fold[T any](lines []T, text func(T) string, gap func(left []T, rounds int) T) (kept []T) {
	shapes := make([]string, len(lines))
	for i, line := range lines {
		shapes[i] = digits.ReplaceAllString(text(line), "0")
	}
	for i := 0; i < len(lines); {
		size, rounds := repetition(shapes[i:])
		if rounds < fewestFolded+2 {
			kept, i = append(kept, lines[i]), i+1
			continue
		}
		end := i + size*(rounds-1)
		kept = append(append(kept, lines[i:i+size]...), gap(lines[i+size:end], rounds-2))
		i = end
	}
	return kept
}

// repetition finds the shortest round that shapes start by repeating often.
func repetition(shapes []string) (size, rounds int) {
	for size = 1; size <= longestRound; size++ {
		n := size
		for n < len(shapes) && shapes[n] == shapes[n-size] {
			n++
		}
		if n/size >= fewestFolded+2 {
			return size, n / size
		}
	}
	return 0, 0
}
