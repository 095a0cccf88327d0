package patterns

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Decode turns a file as people save it (UTF-8, UTF-16 or Latin-1, with or without a byte order mark, with any line
// ends) into UTF-8 with LF line ends. Lines keep their numbers. It returns ErrBinary for what is not text.
func Decode(data string) (string, error) {
	if order, wide := utf16Order(data); wide {
		decoded, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().String(data)
		if err != nil {
			return "", ErrBinary
		}
		data = decoded
	}
	if isBinary(data) {
		return "", ErrBinary
	}
	if !utf8.ValidString(data) {
		data = repairLatin1(data)
	}
	return withPlainLineEnds(strings.TrimPrefix(data, "\ufeff")), nil
}

// withPlainLineEnds takes a lone CR for a line end only where most are such: git and compilers count no stray one.
func withPlainLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n") // the first was converted twice
	if strings.Count(text, "\r") > strings.Count(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}

// sampleBytes is how much of a text is looked at to judge its kind.
const sampleBytes = 8000

// utf16Order knows UTF-16 by its mark, or by the zero half that each ASCII character has.
func utf16Order(data string) (unicode.Endianness, bool) {
	if strings.HasPrefix(data, "\xff\xfe") || strings.HasPrefix(data, "\xfe\xff") {
		return unicode.LittleEndian, true // the decoder obeys the mark
	}
	sample := data[:min(len(data), sampleBytes)]
	var zeros [2]int
	for i := range len(sample) {
		if sample[i] == 0 {
			zeros[i%2]++
		}
	}
	// A few letters of other scripts have their zero in the other half.
	isWide := func(high, low int) bool { return high > max(1, len(sample)/5) && low < high/8+1 }
	if isWide(zeros[1], zeros[0]) {
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, isWide(zeros[0], zeros[1])
}

func isBinary(data string) bool {
	sample, controls := data[:min(len(data), sampleBytes)], 0
	for i := range len(sample) {
		if c := sample[i]; c < '\t' || c > '\r' && c < ' ' && c != 0x1b {
			controls++
		}
	}
	return strings.Contains(data, "\x00") || controls > 2 && controls*20 > len(sample)
}

// repairLatin1 reads only the invalid bytes as Windows-1252, because files often mix it with UTF-8.
func repairLatin1(data string) string {
	var out strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRuneInString(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		out.WriteRune(r)
		data = data[size:]
	}
	return out.String()
}
