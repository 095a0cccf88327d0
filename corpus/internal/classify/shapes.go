package classify

import (
	"regexp"
	"slices"
	"strings"

	"kb/patterns"
)

// shapes are the repairs that no single token shows. An edit that has one gains its name as a token.
var shapes = []struct {
	name string
	test func(*edit) bool
}{
	{"@nothing", func(e *edit) bool { return count(e.gained) == 0 && !e.reorders() && len(e.after) > 0 }},
	{"@wait-before-release", waitsBeforeRelease},
	{"@stream-argument", passesStream},
	{"@exit-before-barrier", dropsExitBeforeBarrier},
	{"@branch-around-barrier", changesBranchAroundBarrier},
	{"@type-near-atomic", changesTypeNearAtomic},
	{"@local-copy-of-member", func(e *edit) bool { return copiesForKernel(e, true) }},
	{"@local-copy", func(e *edit) bool { return copiesForKernel(e, false) }},
	{"@captures-object", func(e *edit) bool { return e.gains("this") && strings.Contains(e.added(), "*this]") }},
	{"@widened-product", widensProduct},
	{"@widened-type", widensType},
	{"@bounds-test", addsBoundsTest},
	{"@mask-argument", func(e *edit) bool { return e.gains("mask") && e.rewrites() && e.holds("%load", "%store") }},
	{"@changed-bound", changesBound},
	{"@clamp", func(e *edit) bool {
		return e.rewrites() && e.gains("min", "minimum", "clamp") && (e.gains("-") || e.corrects())
	}},
	{"@narrowed-mask", func(e *edit) bool {
		return e.rewrites() && e.holds("*mask*") && e.gains("<", ">=", "&") && !e.loses("&")
	}},
	{"@device-twin", copiesTwin},
	{"@device-side", usesDeviceSide},
	{"@wrapped-release", releasesByWrapper},
	{"@transfer-argument", correctsTransfer},
	{"@sentinel-test", addsSentinelTest},
	{"@infinity-test", func(e *edit) bool { return e.gains("==", "!=") && quotedInfinity.MatchString(e.added()) }},
	{"@masked-value", func(e *edit) bool { return e.gains("where") && (e.holds("*mask*") || e.gains("0")) }},
	{"@guarded-divisor", guardsDivisor},
	{"@changed-alignment", func(e *edit) bool { return e.corrects() && e.holds("alignas", "__align__") }},
	{"@tensor-device", takesDeviceOfTensor},
	{"@host-side", usesHostSide},
	{"@shared-size", changesSharedSize},
	{"@empty-test", skipsEmptyLaunch},
	{"@launch-shape", changesLaunchShape},
	{"@transfer-size", changesTransferSize},
	{"@clause-range", changesClauseRange},
	{"@deviceptr-edit", func(e *edit) bool { return e.touches("$deviceptr*", "$is_device_ptr*", "$has_device_addr*") }},
}

var (
	waits       = tokenSet{"%plain wait", "*synchronize*", "fence", "wait", "$wait"}
	collectives = tokenSet{"%barrier", "%collective", "*barrier", "*blockreduce*", "*devicereduce*", "reduce_add", "sync"}
	textStreams = tokenSet{"*stringstream", "*ostream", "*fstream", "*istream"}
	kernels     = tokenSet{"%launch", "%lambda-macro", "%device marker", "*forall*", "*_for", "for_each*", "[=]"}
)

func (e *edit) gains(patterns ...string) bool { return tokenSet(patterns).find(e.gained, nil) != "" }
func (e *edit) loses(patterns ...string) bool { return tokenSet(patterns).find(e.lost, nil) != "" }

func (e *edit) touches(patterns ...string) bool { return e.gains(patterns...) || e.loses(patterns...) }

// holds looks at all of the new lines, and not only at what is new in them.
func (e *edit) holds(patterns ...string) bool { return tokenSet(patterns).find(e.after, nil) != "" }

// rewrites reports whether the edit changes code and keeps most of it.
func (e *edit) rewrites() bool { return len(e.before) > 0 && 2*count(e.lost) <= count(e.before) }

func (e *edit) added() string { return strings.Join(e.file.New[e.New:e.NewEnd], "\n") }

func (e *edit) removed() string { return strings.Join(e.file.Old[e.Old:e.OldEnd], "\n") }

// near returns the tokens of the new lines, with some above and below them.
func (e *edit) near(above, below int) []string {
	return tokenise(e.file.New, max(0, e.New-above), min(len(e.file.New), e.NewEnd+below), e.file.Language)
}

func (e *edit) following(lines int) []string {
	return tokenise(e.file.New, e.NewEnd, min(len(e.file.New), e.NewEnd+lines), e.file.Language)
}

func waitsBeforeRelease(e *edit) bool {
	if !e.gains(waits...) {
		return false
	}
	next := e.following(2)
	endsScope := len(next) == 0 && e.file.Language.HasBraces()
	return endsScope || tokenSet{"%free", "*free*", "delete", "dealloc*", "clear", "resize", "swap", "reset"}.find(next, nil) != ""
}

func passesStream(e *edit) bool {
	return e.rewrites() && e.gains("*stream", "*stream_", "*stream_id", "*stream_view", "*streams", "exec_space", "exec") && !e.gains(textStreams...) && !e.gains("*stream_t")
}

func dropsExitBeforeBarrier(e *edit) bool {
	return e.loses("return", "continue", "cycle", "break") && collectives.find(e.following(60), nil) != ""
}

func changesBranchAroundBarrier(e *edit) bool {
	controls := tokenSet{"if", "for", "while"}.find(slices.Concat(e.before, e.after), nil) != ""
	return controls && len(e.before) > 0 && collectives.find(e.near(0, 8), nil) != ""
}

func changesTypeNearAtomic(e *edit) bool {
	return e.touches("%device-pass-macro", "*half*", "*bfloat*", "*complex*", "reinterpret_cast", "bool", "sizeof") && tokenSet{"*atomic*"}.find(e.near(4, 4), nil) != ""
}

// localCopy matches "auto dx = m_dx;" and the like, and gives the new name and the value.
var localCopy = regexp.MustCompile(`(?m)^\s*(?:[\w:<>,]+[\s&*]+)+(\w+)\s*[={(]\s*([\w.>*&-]+)(?:\(\))?[)}]?;`)

func copiesForKernel(e *edit, ofMember bool) bool {
	if !e.file.Language.HasBraces() || !e.gains("=") {
		return false
	}
	for _, match := range localCopy.FindAllStringSubmatch(e.added(), 4) {
		name, value := strings.ToLower(match[1]), strings.ToLower(match[2])
		isMember := strings.HasPrefix(value, "m_") || strings.HasPrefix(value, "this->") || strings.HasSuffix(value, "_") || value[0] == '_'
		isRenamed := len(value) > 1 && strings.Contains(name, value)
		if !e.gains(name) || value[0] <= '9' && value[0] >= '0' || ofMember != (isMember || isRenamed) {
			continue
		}
		below := e.following(60)
		if launch := slices.IndexFunc(below, kernels.has); launch >= 0 && slices.Contains(below[launch:], name) {
			return true
		}
	}
	return false
}

func widensProduct(e *edit) bool {
	return e.widens() && e.holds("*", "%* index", "*offset*")
}

func widensType(e *edit) bool {
	return e.widens() && e.loses("int", "unsigned", "uint", "*int32*", "int_", "i32", "u32") && !widensProduct(e)
}

var (
	wide = tokenSet{"%a 64-bit integer", "*int64*", "long", "long_*", "*size_t", "*ptrdiff_t", "*1ll", "*1ull", "1l", "1ul", "i64", "u64"}
	// wideKind matches Fortran's integer(8) and int(n, 8).
	wideKind = regexp.MustCompile(`(?i)\binteger *(?:\* *8|\( *(?:kind *= *)?8)|\bint *\(.*, *(?:kind *= *)?8 *\)|\d_8\b`)
)

func (e *edit) widens() bool {
	return e.rewrites() && e.gains(wide...) && !e.loses(wide...) ||
		e.file.Language == patterns.Fortran && e.gains("8", "*_8") && wideKind.MatchString(e.added())
}

// twins matches "x_d = x" and "x = x_d", which copy between host and device in CUDA Fortran.
var twins = regexp.MustCompile(`(?im)^\s*([\w%]+?)(_d|_dev)?(?:\(.*\))? *= *([\w%]+?)(_d|_dev)?(?:\(.*\))? *$`)

func copiesTwin(e *edit) bool {
	return e.file.Language == patterns.Fortran && e.gains("*_d", "*_dev") &&
		slices.ContainsFunc(twins.FindAllStringSubmatch(e.added(), -1), func(m []string) bool { return m[1] == m[3] && m[2] != m[4] })
}

// correctsTransfer finds a corrected argument of a copy, also of a project's own wrapper.
func correctsTransfer(e *edit) bool {
	transfers := tokenSet{"%copy", "*memcpy*", "*memset*", "*transfer*", "*upload*", "*download*", "*copy*to*", "*copy*from*", "*h2d*", "*d2h*", "*htod*", "*dtoh*"}
	return e.corrects() && e.holds(transfers...) && !e.touches(transfers...) && !e.touches(besideSizes...) &&
		!changesTransferSize(e)
}

func addsBoundsTest(e *edit) bool {
	tightens := e.rewrites() && e.gains(">=", "<") && e.loses(">", "<=")
	leaves := len(e.before) == 0 && e.gains(">") && e.gains("return")
	return tightens && e.holds("for") ||
		e.holds("if", "?", "*mask") && (tightens || leaves || e.gains("<", ">=") && e.gains("if", "&", "|", "?", "and"))
}

// smallEdit is the size of an edit that corrects an operand or an operator.
const smallEdit = 8

func (e *edit) corrects() bool { return e.rewrites() && e.size() <= smallEdit }

func changesBound(e *edit) bool {
	return e.corrects() && e.holds("if", "?") && e.holds("<", ">=") && !e.holds("for") &&
		(e.reorders() || e.loses("|") && e.gains("&") || e.touches("+", "-") && e.holds("%* index", "tid", "idx"))
}

var (
	sentinelTest   = regexp.MustCompile(`[\w\])] *(?:[=!]= *-1|< *0)\b[^.]`)
	quotedInfinity = regexp.MustCompile(`["']-?inf["']`)
	floatZeroTest  = regexp.MustCompile(`[=!]= *0\.0*f?\)`)
	defaultDevice  = regexp.MustCompile(`device *= *["']cuda(?::0)?["']`)
)

func addsSentinelTest(e *edit) bool {
	return e.gains("==", "!=", "<") && e.gains("0", "1") && e.holds("if", "?") && sentinelTest.MatchString(e.added())
}

// guardsDivisor finds an added epsilon, whose token is "1e", or a test for zero beside a division.
func guardsDivisor(e *edit) bool {
	return e.corrects() && e.gains("1e") && e.gains("-") && e.holds("/") ||
		e.gains("==", "!=") && floatZeroTest.MatchString(e.added()) && slices.Contains(e.near(3, 3), "/")
}

func usesHostSide(e *edit) bool {
	return e.rewrites() && (e.gains("host") && strings.Contains(e.added(), ".host") || e.loses("d_*") && e.gains("h_*"))
}

func usesDeviceSide(e *edit) bool {
	return e.rewrites() && (e.loses("host") && strings.Contains(e.removed(), ".host") || e.loses("h_*") && e.gains("d_*"))
}

// hostRelease matches how the languages themselves release memory.
var hostRelease = regexp.MustCompile(`(?im)(?:^|[\s:)])(?:free|deallocate) *\([^,]*$`)

func releasesByWrapper(e *edit) bool {
	return e.gains("*free", "*free_*", "free*", "*dealloc*", "*release*", "*destroy*") && !e.gains("*mutex*") &&
		(!hostRelease.MatchString(e.added()) || e.hasGPUName(e.gained))
}

func takesDeviceOfTensor(e *edit) bool {
	return e.gains("device") && defaultDevice.MatchString(e.removed()) && strings.Contains(e.added(), ".device")
}

func changesSharedSize(e *edit) bool {
	return e.corrects() && e.holds("sizeof") && e.holds("<<<", "*smem*", "*shmem*", "*shared*")
}

func skipsEmptyLaunch(e *edit) bool {
	tests := e.gains("if") && (e.gains("*empty") || e.gains("0") && e.gains("==", ">", "<=", "!=") || e.gains("return") && e.gains("!", "not", "<") && e.gains("n", "*size*", "num*", "*count*"))
	return tests && tokenSet{"<<<", "%launch", "*launch*", "dim3", "*_for"}.find(e.following(50), nil) != ""
}

func changesLaunchShape(e *edit) bool {
	shaping := tokenSet{"<<<", "dim3", "*grid*", "*blocks", "*blocks_*", "*threads*block*", "nd_range", "ndrange", "*group_size", "team_size", "num_warps", "*shared*bytes", "*smem*size", "*shmem*"}
	return e.rewrites() && e.holds(shaping...) && (e.size() <= smallEdit && e.holds("/", "*ceil*", "*div*") ||
		e.touches("*grid*", "*block*", "*thread*", "*shared*", "*smem*", "*shmem*", "*ceil*", "min", "/"))
}

// besideSizes are what else is changed in a transfer.
var besideSizes = tokenSet{"*stream*", "*_try", "*check*", "*_cast", "void"}

func changesTransferSize(e *edit) bool {
	resizes := e.touches("sizeof", "*", "*size*", "*bytes*", "%copy to-*", "%copy within-*") || e.holds("sizeof")
	if !e.rewrites() || !resizes && !e.reorders() {
		return false
	}
	transfers := tokenSet{"*memcpy*", "*memset*", "*malloc*"}
	return transfers.find(e.near(2, 0), nil) != "" && !e.touches(transfers...) && !e.touches(besideSizes...)
}

func changesClauseRange(e *edit) bool {
	ranges := tokenSet{"$copy*::", "$map::", "$create::", "$present::", "$host::", "$self::", "$device::", "$to::", "$from::"}
	return len(e.before) > 0 && len(e.after) > 0 && e.touches(ranges...)
}
