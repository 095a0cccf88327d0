package index

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"kb/index/internal/segment"
	"kb/index/internal/signature"
)

func (v *view) stored(doc int, section segment.Section) ([]byte, error) {
	s, local := v.locate(doc)
	return s.Stored(local, section)
}

func (v *view) card(doc int) (card, error) {
	c, err := v.cards.get(doc, func() (c card, err error) {
		data, err := v.stored(doc, segment.Card)
		if err == nil {
			err = json.Unmarshal(data, &c)
		}
		return c, err
	})
	// Callers may change what they are given.
	c.Commits, c.Hazards, c.Models = slices.Clone(c.Commits), slices.Clone(c.Hazards), slices.Clone(c.Models)
	if c.PR != nil {
		c.PR = new(*c.PR)
	}
	return c, err
}

func (v *view) hit(r ranked) (Hit, error) {
	c, err := v.card(r.doc)
	c.Score = rounded(r.score)
	return c.Hit, err
}

// passages returns a fix's prose, code and names.
func (v *view) passages(doc int) ([]string, error) {
	data, err := v.stored(doc, segment.Passages)
	return strings.Split(string(data), passageBreak), err
}

func (v *view) signature(doc int) (signature.Signature, error) {
	outline, outlineErr := v.stored(doc, segment.Outline)
	forms, formsErr := v.stored(doc, segment.Forms)
	if err := errors.Join(outlineErr, formsErr); err != nil {
		return signature.Signature{}, err
	}
	return signature.Encoded{Outline: outline, Forms: forms}.Decode(), nil
}

// outline returns a signature without its forms. It must not be changed.
func (v *view) outline(doc int) (*signature.Signature, error) {
	return v.outlines.get(doc, func() (*signature.Signature, error) {
		data, err := v.stored(doc, segment.Outline)
		if err != nil {
			return nil, err
		}
		return new(signature.Encoded{Outline: data}.Decode()), nil
	})
}

// eachPossibleForm visits those of a fix's forms that some code may have. A form is valid only during its visit.
func (v *view) eachPossibleForm(doc int, code *signature.Code, visit func(*signature.Form)) error {
	table, err := v.formTables.get(doc, func() ([]byte, error) { return v.stored(doc, segment.FormTable) })
	possible := code.PossibleForms(table)
	if err != nil || len(possible) == 0 {
		return err
	}
	s, local := v.locate(doc)
	first := possible[0].Start
	data, err := s.StoredPart(local, segment.Forms, first, possible[len(possible)-1].End)
	if err != nil {
		return err
	}
	var form signature.Form
	for _, at := range possible {
		form.Decode(data[at.Start-first : at.End-first])
		visit(&form)
	}
	return nil
}
