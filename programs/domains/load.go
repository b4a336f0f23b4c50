package domains

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
)

// format is the version of domain files. A file that does not say has this one.
const format = 1

type domainFile struct {
	Format int    `yaml:"format"`
	Domain Domain `yaml:",inline"`
}

// Load reads and validates a user's domain file. The domain's name and its entities' words are put in lower case.
func Load(path string) (Domain, error) {
	content := domainFile{Format: format}
	file, err := yamlfile.Read(path, &content)
	if err != nil {
		return Domain{}, err
	}
	if content.Format != format {
		return Domain{}, file.Errorf(file.Line("format"),
			"format %d is not known: this version of genclass-sim reads format %d", content.Format, format)
	}
	domain := content.Domain
	domain.Name = strings.ToLower(domain.Name)
	for i := range domain.Entities {
		entity := &domain.Entities[i]
		entity.Singular, entity.Plural = strings.ToLower(entity.Singular), strings.ToLower(entity.Plural)
	}
	if err := domain.Validate(); err != nil {
		return Domain{}, file.Locate(err)
	}
	return domain, nil
}

//go:embed builtin/*.yaml
var builtinFiles embed.FS

// Builtin lists the built-in domains, sorted by name. The lists inside them are shared and must not be changed.
func Builtin() []Domain { return slices.Clone(parsedBuiltin()) }

var parsedBuiltin = sync.OnceValue(func() []Domain {
	all, err := parseBuiltin()
	if err != nil {
		panic(fmt.Sprintf("the built-in domains are broken: %v", err))
	}
	return all
})

// parseBuiltin leaves validation to the tests, since every command pays for this at its start.
func parseBuiltin() ([]Domain, error) {
	files, err := builtinFiles.ReadDir("builtin")
	if err != nil {
		return nil, err
	}
	all := make([]Domain, len(files))
	for i, file := range files {
		data, err := builtinFiles.ReadFile("builtin/" + file.Name())
		if err != nil {
			return nil, err
		}
		if _, err := yamlfile.Decode(file.Name(), data, &all[i]); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(all, func(a, b Domain) int { return strings.Compare(a.Name, b.Name) })
	return all, nil
}
