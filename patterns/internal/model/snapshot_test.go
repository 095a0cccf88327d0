package model

import (
	"bytes"
	"encoding/gob"
	"flag"
	"io/fs"
	"os"
	"reflect"
	"testing"
	"testing/fstest"

	"kb/patterns/internal/api"
)

var update = flag.Bool("update", false, "write snapshot.gob again if it is out of date")

func snapshotOf(t *testing.T, dir fs.FS) ([]File, []byte) {
	t.Helper()
	files, err := readFiles(dir)
	if err != nil {
		t.Fatal(err)
	}
	sum, err := digest(dir)
	if err != nil {
		t.Fatal(err)
	}
	out := bytes.NewBuffer(sum)
	if err := gob.NewEncoder(out).Encode(files); err != nil {
		t.Fatal(err)
	}
	return files, out.Bytes()
}

func TestSnapshot(t *testing.T) {
	want, fresh := snapshotOf(t, api.Files)
	if got, err := load(api.Files, fresh); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("a snapshot loses part of the model, such as an empty list or a pointer to zero (error: %v)", err)
	}
	got, err := load(api.Files, snapshot)
	right := err == nil && reflect.DeepEqual(got, want)
	switch {
	case *update && (!right || !bytes.HasPrefix(snapshot, fresh[:8])):
		if err := os.WriteFile("snapshot.gob", fresh, 0o666); err != nil {
			t.Fatal(err)
		}
	case !right:
		t.Errorf("snapshot.gob is out of date: run go generate (error: %v)", err)
	}
}

func TestAnEditedFileBeatsTheSnapshot(t *testing.T) {
	dir := fstest.MapFS{"topic/a.yaml": {Data: []byte("model: old")}}
	_, old := snapshotOf(t, dir)
	dir["topic/a.yaml"].Data = []byte("model: new")
	if files, err := load(dir, old); err != nil || files[0].Model != "new" {
		t.Errorf("got %+v, %v", files, err)
	}
}
