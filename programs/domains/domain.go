// Package domains holds the vocabularies that give a random app its names: titles, routes, stores, fields and values.
// A domain changes the words in a situation and never the app's behaviour. The built-in ones are model-labelled.
package domains

// Domain is the vocabulary of one line of business.
type Domain struct {
	Name string `json:"name" yaml:"name"`
	// Titles are app names. Each split gets its own, so there are at least three.
	Titles   []string `json:"titles" yaml:"titles,flow"`
	Entities []Entity `json:"entities" yaml:"entities"`
	// Phrases are things a person would type in a note or a message.
	Phrases []string `json:"phrases" yaml:"phrases,flow"`
}

// Entity is one kind of record in a Domain.
type Entity struct {
	// Singular and Plural are one word each, for routes and store names.
	Singular string `json:"singular" yaml:"singular"`
	Plural   string `json:"plural" yaml:"plural"`
	// Label is the field that names a record, and Names are its values.
	Label string   `json:"label" yaml:"label"`
	Names []string `json:"names" yaml:"names,flow"`
	// Quantity is the field that holds a small count.
	Quantity string `json:"quantity" yaml:"quantity"`
	// Amount is the field that holds a price-like number.
	Amount string `json:"amount" yaml:"amount"`
	// Flag is the field that holds a boolean.
	Flag string `json:"flag" yaml:"flag"`
	// Group is the field that holds a category, and Groups are its values.
	Group  string   `json:"group" yaml:"group"`
	Groups []string `json:"groups" yaml:"groups,flow"`
	// Text is the field that holds free text.
	Text string `json:"text" yaml:"text"`
	// Verb is the label of the button that creates a record.
	Verb string `json:"verb" yaml:"verb"`
}
