package model

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"encoding/gob"
	"io/fs"

	"github.com/cespare/xxhash/v2"
)

//go:generate go test -run ^TestSnapshot$ -update .

// snapshot is the shipped files, decoded, after a digest of their text. Parsing YAML would be most of a short command.
//
//go:embed snapshot.gob
var snapshot []byte

// load reads the files in dir, from the snapshot unless they have been edited since it was generated.
func load(dir fs.FS, snapshot []byte) (files []File, err error) {
	sum, err := digest(dir)
	if err != nil {
		return nil, err
	}
	encoded, current := bytes.CutPrefix(snapshot, sum)
	if !current {
		return readFiles(dir)
	}
	err = gob.NewDecoder(bytes.NewReader(encoded)).Decode(&files)
	return files, err
}

func digest(dir fs.FS) ([]byte, error) {
	names, err := fs.Glob(dir, filePattern)
	sum := xxhash.New()
	for i := 0; i < len(names) && err == nil; i++ {
		var text []byte
		text, err = fs.ReadFile(dir, names[i])
		_, _ = sum.Write(binary.AppendUvarint(nil, xxhash.Sum64(text))) // it never fails
	}
	return sum.Sum(nil), err
}
