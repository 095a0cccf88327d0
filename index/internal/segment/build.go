package segment

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/blevesearch/bleve/v2"
)

// Input is a fix as a segment takes it.
type Input struct {
	Seq    int64
	Date   uint32
	Length float32
	Class  Class
	Keys   []Key
	Stored [Sections][]byte
	// Text holds the terms of each field, with spaces between them.
	Text [Fields]string
}

// Key is an entry of the inverted index over shapes.
type Key struct {
	Key     uint32
	Payload uint16
}

// Builder writes a segment under a temporary name, so that readers see all of it or nothing.
type Builder struct {
	dir      string
	docs     []Doc
	classes  []Class
	classOf  map[string]int
	postings []uint64
	file     *os.File
	stored   *bufio.Writer
	size     int
	ends     []byte
	text     bleve.Builder
}

// NewBuilder starts a segment in parent. Those who give the same job must hold one lock: the leftovers of a
// killed builder are cleared by the next.
func NewBuilder(parent, job string) (*Builder, error) {
	b := &Builder{dir: filepath.Join(parent, job+".partial"), classOf: map[string]int{}}
	if err := errors.Join(os.RemoveAll(b.dir), os.MkdirAll(b.dir, 0o777)); err != nil {
		return nil, err
	}
	var err error
	if b.file, err = os.Create(filepath.Join(b.dir, storedFile)); err != nil {
		return nil, err
	}
	b.stored = bufio.NewWriter(b.file)
	return b, nil
}

// maxStoredBytes leaves ample room for the last documents below the 4 GiB that an offset can reach.
const maxStoredBytes = 1 << 30

// HasRoom reports whether so many more documents may be added.
func (b *Builder) HasRoom(docs int) bool {
	return len(b.docs)+docs <= MaxDocs && b.size < maxStoredBytes
}

// Add takes the next document, in the order of Seq.
func (b *Builder) Add(in Input) (err error) {
	if b.text == nil {
		if b.text, err = newTextBuilder(b.dir); err != nil {
			return err
		}
	}
	name := fmt.Sprintf("%#v", in.Class)
	if _, known := b.classOf[name]; !known {
		b.classOf[name], b.classes = len(b.classes), append(b.classes, in.Class)
	}
	doc := len(b.docs)
	for _, key := range in.Keys {
		b.postings = append(b.postings, uint64(key.Key)<<32|uint64(doc)<<16|uint64(key.Payload))
	}
	b.docs = append(b.docs, Doc{Seq: in.Seq, Date: in.Date, Length: in.Length, Class: uint16(b.classOf[name])})
	for _, section := range in.Stored {
		if _, err := b.stored.Write(section); err != nil {
			return err
		}
		b.size += len(section)
		b.ends = order.AppendUint32(b.ends, uint32(b.size))
	}
	fields := map[string]string{}
	for field, terms := range in.Text {
		fields[Field(field).String()] = strings.TrimSpace(terms)
	}
	return b.text.Index(strconv.Itoa(doc), fields)
}

// Finish publishes the segment under the span's name.
func (b *Builder) Finish(span Span) error {
	if b.text != nil {
		if err := b.finishText(); err != nil {
			return err
		}
	}
	var docs []byte
	for _, doc := range b.docs {
		docs = doc.appendTo(docs)
	}
	keys, postings := b.invert()
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(b.dir, name), data, 0o666) }
	err := errors.Join(b.stored.Flush(), b.file.Close(), write(docsFile, docs), write(endsFile, b.ends),
		write(keysFile, keys), write(postingsFile, postings))
	if err != nil {
		return err
	}
	if err := (manifest{Classes: b.classes}).write(b.dir); err != nil {
		return err
	}
	final := filepath.Join(filepath.Dir(b.dir), span.name())
	return errors.Join(os.RemoveAll(final), os.Rename(b.dir, final))
}

// Discard removes what was not published.
func (b *Builder) Discard() {
	_ = b.file.Close() // closed already after Finish
	_ = os.RemoveAll(b.dir)
}

func (b *Builder) invert() (keys, postings []byte) {
	slices.Sort(b.postings)
	for i, entry := range b.postings {
		postings = order.AppendUint16(order.AppendUint16(postings, uint16(entry>>16)), uint16(entry))
		if i+1 == len(b.postings) || b.postings[i+1]>>32 != entry>>32 {
			keys = order.AppendUint32(order.AppendUint32(keys, uint32(entry>>32)), uint32(len(postings)))
		}
	}
	return keys, postings
}

// finishText notes bleve's own number for each document, which spares queries a look-up for each hit.
func (b *Builder) finishText() error {
	if err := b.text.Close(); err != nil {
		return err
	}
	var text textIndex
	defer text.close()
	if err := text.open(b.dir); err != nil {
		return err
	}
	for doc := range b.docs {
		id, err := text.reader.InternalID(strconv.Itoa(doc))
		if err != nil {
			return err
		}
		b.docs[doc].textID = uint16(id.Value())
	}
	return nil
}
