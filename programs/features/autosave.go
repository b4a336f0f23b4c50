package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() { register("autosave", "An editor that saves its text after a pause in typing.", autosave) }

func autosave(b *kit.Builder) {
	key := b.Entity().Text
	doc := b.Document(b.Entity().Singular+b.Word("-notes", "-draft", "/current"), key, b.Phrases()[0])

	s := b.Store("editor", "draft", "notes")
	text, version := s.Prose(doc.Data, key, key, "text", "content"), s.Detail(0, b.VersionKey())
	saving := s.Progress("saving", "syncing", "pending")
	b.OnLoad(b.Request(kit.Request{Endpoint: doc.Read(), Shows: saving, Then: Set(text, Get(Reply, key), version, b.Version(Reply))}))

	echo := Set(text, Get(Reply, key), version, b.Version(Reply))
	switch b.Choose("echo", "What the app does with the saved text that comes back.", "ignore", "if-unedited", "!overwrite") {
	case "ignore":
		echo = Set(version, b.Version(Reply))
	case "if-unedited":
		echo = If(Eq(text, Get(Sent, key)), echo)
	default:
		echo = Do(Defect("the saved text replaces whatever was typed since"), echo)
	}
	save := b.Request(kit.Request{Endpoint: doc.Save(), Payload: Obj(key, text), Guards: []kit.Guard{b.Queue()}, Shows: saving, Then: echo})
	editor := b.TextInput("text", kit.Title(key), text, b.Debounce(300, 600, 1000), save)
	editor.Ready = Ne(text, nil)
	b.Habit(1, kit.TypeOn(editor, b.Phrases(), 3, 12))
}
