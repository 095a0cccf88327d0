package web

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers/legacy"
	"github.com/go-chi/chi/v5"

	"kb/index"
	"kb/patterns"
)

func matchBody(code string) string {
	body, _ := json.Marshal(index.MatchRequest{Code: code})
	return string(body)
}

func decode[T any](t *testing.T, reply *httptest.ResponseRecorder) (value T) {
	t.Helper()
	wantReply(t, reply, http.StatusOK)
	if err := json.Unmarshal(reply.Body.Bytes(), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// strictSpecification returns the served OpenAPI file, made to reject fields that it does not describe.
func strictSpecification(t *testing.T, s *server) *openapi3.T {
	t.Helper()
	document, err := openapi3.NewLoader().LoadFromData(s.call("GET /api/v1/openapi.json", "").Body.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if err := document.Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, schema := range document.Components.Schemas {
		schema.Value.AdditionalProperties.Has = new(false)
	}
	document.Servers = nil
	return document
}

func TestAWitnessFitsTheSpecification(t *testing.T) {
	access := patterns.WitnessAccess{Thread: "thread 1", Action: "writes", Code: "s[t]", Line: 1}
	data, err := json.Marshal(patterns.Witness{Accesses: []patterns.WitnessAccess{access, access}})
	if err != nil {
		t.Fatal(err)
	}
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	finding := strictSpecification(t, testServer(t, Options{})).Components.Schemas["Finding"].Value
	if err := finding.Properties["witness"].Value.VisitJSON(value); err != nil {
		t.Error(err)
	}
}

func TestRepliesFitTheSpecification(t *testing.T) {
	type call struct {
		line, body string
		status     int
		text       string
	}
	const match = "POST /api/v1/match"
	calls := []call{
		{match, matchBody(allocatingKernel), 200, `"hazard":"device-allocation"`},
		{match, "\ufeff" + matchBody(allocatingKernel), 200, `"line":3`},
		{match, matchBody("int twice(int n) { return 2 * n; }"), 200, `"findings":[]`},
		{match, "", 400, "JSON object"},
		{match, "__global__ void k() {}", 400, "application/octet-stream"},
		{match, "[]", 400, "JSON object"},
		{match, `{"code": 1}`, 400, "cannot be a JSON number"},
		{match, `{"code": "x = 1;", "limit": -1}`, 400, "limit"},
		{match, matchBody("a.cu:3:1: error: invalid device ordinal"), 200, `"hazards":["wrong-device"]`},
		{match, matchBody("Why does my kernel hang?"), 200, `"input":"text","checked":false`},
		{match, `{"code": "x = 1", "filename": "a.jl"}`, 200, "looks like Julia"},
		{match, matchBody(allocatingKernel + "a.cu:3:1: error: no good"), 200, `"logged":true`},
		{match, `{}`, 422, "empty"},
		{match, matchBody("\x00\x01\x02"), 422, "binary"},
		{match, `{"code": "x = 1;", "lang": "cobol"}`, 422, "cobol"},
		{match, matchBody(strings.Repeat("x", patterns.MaxSourceBytes+1)), 413, "4 MiB"},
		{match, matchBody(strings.Repeat("x", maxBodyBytes)), 413, "4 MiB"},
		{"GET /api/v1/search?limit=50", "", 200, `"facets"`},
		{"GET /api/v1/search?q=zeppelin", "", 200, hostileID},
		{"GET /api/v1/search?q=qqqqzzzzjjjj", "", 200, `"hits":[]`},
		{"GET /api/v1/search?pattern=" + url.QueryEscape("inflate($A, $B)"), "", 200, `"A":"gondola"`},
		{"GET /api/v1/search?pattern=" + url.QueryEscape("inflate($A"), "", 422, "^"},
		{"GET /api/v1/search?in=elsewhere", "", 422, "elsewhere"},
		{"GET /api/v1/search?limit=many", "", 400, "limit"},
		{"GET /api/v1/search?offset=-1", "", 400, "offset"},
		{"GET /api/v1/search?q=100%", "", 400, "URL-encoded"},
		{"GET /api/v1/fixes/amrex-fluids.incflo.pr201", "", 200, `"pr":201`},
		{"GET /api/v1/fixes/" + hostileID, "", 200, `"has_code":true`},
		{"GET /api/v1/fixes/amrex-fluids.incflo.pr201/related", "", 200, "async-buffer-lifetime"},
		{"GET /api/v1/fixes/nothing", "", 404, "nothing"},
		{"GET /api/v1/fixes/nothing/related", "", 404, "nothing"},
		{"GET /api/v1/hazards", "", 200, `"slug":"device-allocation"`},
		{"GET /api/v1/hazards/device-allocation", "", 200, `"proof":`},
		{"GET /api/v1/hazards/nothing", "", 404, "nothing"},
		{"GET /api/v1/stats", "", 200, `"with_code":2,`},
		{"GET /api/v1/openapi.json", "", 200, `"openapi"`},
		{"GET /healthz", "", 200, "ok"},
	}
	for _, hazard := range patterns.Hazards() {
		for _, extension := range []string{".cu", ".py"} {
			proof := call{"GET /api/v1/hazards/" + hazard.Slug + "/proof" + extension, "", 404, "no GPU proof"}
			if hazard.Proof != nil && hazard.Proof.Extension() == extension {
				proof.status, proof.text = 200, hazard.Proof.Source
			} else if hazard.Proof != nil {
				proof.text = "is at proof" + hazard.Proof.Extension()
			}
			calls = append(calls, proof)
		}
		calls = append(calls, call{match, matchBody(hazard.Example.Buggy), 200, `"findings"`})
	}
	s := testServer(t, Options{})
	router, err := legacy.NewRouter(strictSpecification(t, s))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range calls {
		t.Run(fmt.Sprintf("%s %.30q", c.line, c.body), func(t *testing.T) {
			reply, request := s.call(c.line, c.body), newRequest(c.line, "")
			wantReply(t, reply, c.status, c.text)
			route, parameters, err := router.FindRoute(request)
			if err != nil {
				t.Fatal(err)
			}
			if route.Operation.Responses.Status(reply.Code) == nil {
				t.Errorf("status %d is not described", reply.Code)
			}
			input := &openapi3filter.ResponseValidationInput{
				RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: route, PathParams: parameters},
				Status:                 reply.Code, Header: reply.Header(),
			}
			if err := openapi3filter.ValidateResponse(t.Context(), input.SetBodyBytes(reply.Body.Bytes())); err != nil {
				t.Errorf("%.500v", err)
			}
		})
	}
}

func TestSpecificationHasEveryRoute(t *testing.T) {
	s := testServer(t, Options{})
	var served, described []string
	err := chi.Walk(s.routes(), func(method, route string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if isAPI(&http.Request{URL: &url.URL{Path: route}}) {
			served = append(served, method+" "+route)
		}
		return nil
	})
	for path, item := range strictSpecification(t, s).Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" "+path)
		}
	}
	slices.Sort(served)
	slices.Sort(described)
	if err != nil || !slices.Equal(served, described) {
		t.Errorf("served %v, described %v, error %v", served, described, err)
	}
}

func TestMatchTakesAFileInAnyEncoding(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(strings.ReplaceAll(allocatingKernel, "\n", "\r\n"), ""), "\x00") + "\x00"
	s := testServer(t, Options{})
	got := s.call("POST /api/v1/match", utf16, "Content-Type: application/octet-stream")
	wantReply(t, got, 200, s.call("POST /api/v1/match", matchBody(allocatingKernel)).Body.String(), `"line":3`)
}

func TestBodyOfUndeclaredLengthIsLimited(t *testing.T) {
	for _, line := range []string{"POST /api/v1/match", "POST /match"} {
		request, reply := newRequest(line, strings.Repeat("x", maxBodyBytes+1), formType), httptest.NewRecorder()
		request.ContentLength = -1
		testServer(t, Options{}).routes().ServeHTTP(reply, request)
		wantReply(t, reply, 413, "4 MiB")
	}
}

func TestLinkHeaderWalksAllHits(t *testing.T) {
	s, seen, total := testServer(t, Options{}), map[string]bool{}, 0
	for next := "/api/v1/search?hazard=device-allocation&limit=2"; next != ""; {
		reply := s.call("GET "+next, "")
		result := decode[index.SearchResult](t, reply)
		for _, hit := range result.Hits {
			if seen[hit.ID] {
				t.Fatalf("%s is on two pages", hit.ID)
			}
			seen[hit.ID] = true
		}
		total = result.Total
		next, _, _ = strings.Cut(strings.TrimPrefix(reply.Header().Get("Link"), "<"), ">")
	}
	if total <= 2 || len(seen) != total {
		t.Errorf("saw %d of %d hits", len(seen), total)
	}
}

func TestETagAndGzip(t *testing.T) {
	s := testServer(t, Options{})
	for _, line := range []string{"GET /api/v1/hazards", "GET /api/v1/openapi.json", "GET /static/kb.css", "GET /hazards"} {
		plain := s.call(line, "")
		wantReply(t, s.call(line, "", "If-None-Match: "+plain.Header().Get("ETag")), http.StatusNotModified)
		wantReply(t, s.call(line, "", `If-None-Match: "other"`), http.StatusOK)
		unpacked, err := gzip.NewReader(s.call(line, "", "Accept-Encoding: gzip").Body)
		if err != nil || readAll(t, unpacked) != plain.Body.String() {
			t.Errorf("%s: the compressed reply differs (%v)", line, err)
		}
	}
}

func TestUnknownRoutesAndMethods(t *testing.T) {
	s := testServer(t, Options{})
	missing := s.call("GET /api/v1/nothing", "")
	wantReply(t, missing, 404)
	wantHeader(t, missing, "Content-Type", problemType)
	for line, allowed := range map[string]string{"GET /api/v1/match": "POST", "DELETE /api/v1/fixes/x": "GET, HEAD"} {
		reply := s.call(line, "")
		wantReply(t, reply, 405)
		wantHeader(t, reply, "Allow", allowed)
	}
	wantReply(t, s.call("HEAD /healthz", ""), 200)
	wantReply(t, s.call("GET /api/v1/hazards/", ""), 200)
}
