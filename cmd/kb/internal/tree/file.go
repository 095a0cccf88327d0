package tree

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"kb/patterns"
)

// Read returns a file's text, decoded. It reads no more than the size limit allows.
func Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	var data strings.Builder
	data.Grow(int(min(info.Size(), patterns.MaxSourceBytes)))
	buffer := make([]byte, min(max(info.Size(), 512), 32<<10))
	if _, err := io.CopyBuffer(&data, io.LimitReader(file, patterns.MaxSourceBytes+1), buffer); err != nil {
		return "", err
	}
	if data.Len() > patterns.MaxSourceBytes {
		return "", patterns.ErrTooLarge
	}
	return patterns.Decode(data.String())
}

// Relative returns a path from base, with slashes. What lies outside base keeps its absolute path.
func Relative(base, path string) string {
	if below, err := filepath.Rel(base, path); err == nil && filepath.IsLocal(below) {
		path = below
	}
	return filepath.ToSlash(path)
}

// IsFile reports whether a path leads to a regular file.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
