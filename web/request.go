package web

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"kb/index"
	"kb/patterns"
)

// maxBodyBytes leaves room for the escapes of a paste of the greatest size.
const maxBodyBytes = 2*patterns.MaxSourceBytes + 64<<10

// limitBody refuses a body that is too large: at once where its length is declared, else while it is read.
func limitBody(w http.ResponseWriter, r *http.Request) error {
	if r.ContentLength > maxBodyBytes {
		return patterns.ErrTooLarge
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
	return nil
}

// readMatchRequest reads a JSON object or, as application/octet-stream, the bytes of a file.
func readMatchRequest(w http.ResponseWriter, r *http.Request) (index.MatchRequest, error) {
	const object = `a JSON object such as {"code": "..."}`
	var request index.MatchRequest
	if err := limitBody(w, r); err != nil {
		return request, err
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return request, bodyProblem(err, "complete")
	}
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType == "application/octet-stream" {
		request.Code, request.Lang = string(body), r.URL.Query().Get("lang")
		request.Filename = r.URL.Query().Get("filename")
		request.Limit, err = readCount(r.URL.Query(), "limit")
		return request, err
	}
	text, err := patterns.Decode(string(body)) // PowerShell saves JSON as UTF-16, or with a byte order mark
	if err != nil {
		return request, bodyProblem(err, object)
	}
	err = json.Unmarshal([]byte(text), &request)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return request, refuse(http.StatusBadRequest, "the body is not %s", object)
		}
		return request, refuse(http.StatusBadRequest, "the field %q cannot be a JSON %.40s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return request, refuse(http.StatusBadRequest,
			"the body is not %s: %v; to send the code itself, set Content-Type: application/octet-stream", object, err)
	}
	if request.Limit < 0 {
		return request, refuse(http.StatusBadRequest, "limit must be a whole number, 0 or more, not %d", request.Limit)
	}
	return request, nil
}

// readQuery reads a search from a URL. The page and the API have the same parameters.
func readQuery(r *http.Request) (index.Query, error) {
	values, err := url.ParseQuery(r.URL.RawQuery)
	// A form sends each line end as CR LF.
	lines := func(name string) string { return strings.TrimSpace(strings.ReplaceAll(values.Get(name), "\r\n", "\n")) }
	query := index.Query{
		Text: lines("q"), Pattern: lines("pattern"), In: values.Get("in"),
		Hazard: values.Get("hazard"), Model: values.Get("model"), Repo: values.Get("repo"), Lang: values.Get("lang"),
	}
	if err != nil {
		// To go on without the broken parameter would answer another question than the one asked.
		return query, refuse(http.StatusBadRequest, "the query string is not URL-encoded: %v", err)
	}
	for _, filter := range values["where"] {
		if filter = strings.TrimSpace(filter); filter != "" {
			query.Where = append(query.Where, filter)
		}
	}
	if query.Limit, err = readCount(values, "limit"); err != nil {
		return query, err
	}
	query.Offset, err = readCount(values, "offset")
	return query, err
}

// readCount returns 0 for a parameter that is absent.
func readCount(values url.Values, name string) (int, error) {
	text := values.Get(name)
	if text == "" {
		return 0, nil
	}
	count, err := strconv.ParseUint(text, 10, 30)
	if err != nil {
		return 0, refuse(http.StatusBadRequest, "%s must be a whole number, 0 or more, not %.40q", name, text)
	}
	return int(count), nil
}

func lookupHazard(slug string) (patterns.Hazard, error) {
	hazard, ok := patterns.LookupHazard(slug)
	if !ok {
		return hazard, refuse(http.StatusNotFound, "there is no hazard %.100q", slug)
	}
	return hazard, nil
}

func hazardOfRoute(r *http.Request) (patterns.Hazard, error) {
	return lookupHazard(chi.URLParam(r, "slug"))
}
