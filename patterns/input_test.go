package patterns

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
)

func readInput(t *testing.T, text, name string, language Language) *Input {
	t.Helper()
	in, err := ReadInput(t.Context(), text, name, language)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

// Each sample of the file starts with a line "--- KIND, checked or unchecked[, words of the notice]".
func TestInputsAreToldApart(t *testing.T) {
	data, err := os.ReadFile("testdata/inputs.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, sample := range strings.Split("\n"+string(data), "\n--- ")[1:] {
		header, text, _ := strings.Cut(sample, "\n")
		want := append(strings.SplitN(header, ", ", 3), "")
		languages := []Language{""}
		if want[0] != string(CodeInput) {
			languages = append(languages, CPP, Fortran, Python) // a menu that was left as it stood changes nothing
		}
		for _, language := range languages {
			in := readInput(t, text, "", language)
			if string(in.Kind) != want[0] || in.Checked != (want[1] == "checked") ||
				!strings.Contains(in.Notice, want[2]) ||
				!in.Checked && in.Notice == "" {
				t.Errorf("%s (as %q): have %s, %t, %q for\n%s", header, language, in.Kind, in.Checked, in.Notice, text)
			}
		}
	}
}

func TestExamplesAreCheckedOnlyInTheirOwnLanguage(t *testing.T) {
	for _, hazard := range Hazards() {
		own := hazard.Example.Language
		for _, language := range []Language{"", CPP, Fortran, Python} {
			if language == CPP && own != Fortran && own != Python {
				language = own
			}
			in := readInput(t, hazard.Example.Buggy, "", language)
			if want := language == "" || language == own; in.Kind != CodeInput || in.Checked != want ||
				!want && !strings.Contains(in.Notice, "looks like "+own.title()) {
				t.Errorf("%s as %q: have %s, %t, %q", hazard.Slug, language, in.Kind, in.Checked, in.Notice)
			}
		}
	}
}

func TestAFileNameTellsAnUnsupportedLanguage(t *testing.T) {
	for name, want := range map[string]string{"src/step.jl": "Julia", `C:\w\CMakeLists.txt`: "CMake", "a.PTX": "PTX"} {
		if in := readInput(t, "x = f(1)", name, ""); in.Kind != UnsupportedInput || !strings.Contains(in.Notice, want) {
			t.Errorf("%s: have %s, %q", name, in.Kind, in.Notice)
		}
		if in := readInput(t, "x = f(1)", name, Python); !in.Checked {
			t.Errorf("%s: the name outranks the language given: %q", name, in.Notice)
		}
	}
}

func TestEmptyFencesAreRefused(t *testing.T) {
	if _, err := ReadInput(t.Context(), "```cpp\n\n```\n", "", ""); !errors.Is(err, ErrEmpty) {
		t.Errorf("have %v", err)
	}
}

func TestLogsNamePlaces(t *testing.T) {
	for log, want := range map[string]Place{
		"=========     at step(float *)+0x90 in /w/step.cu:12":                      {"/w/step.cu", 12},
		`C:\w\step.cu(12): error: identifier "x" is undefined`:                      {`C:\w\step.cu`, 12},
		"\x1b[1mstep.cpp:12:7: \x1b[31merror: \x1b[0mno such thing":                 {"step.cpp", 12},
		`  File "/w/step.py", line 12, in forward`:                                  {"/w/step.py", 12},
		"NVFORTRAN-S-0155-Invalid atomic type (step.f90: 12)":                       {"step.f90", 12},
		"ftn-7066 ftn: ERROR STEP, File = step.F90, Line = 12":                      {"step.F90", 12},
		"Accelerator Fatal Error: x\n File: step.f90\n Function: step:3\n Line: 12": {"step.f90", 12},
		"GPUassert: invalid argument step.cu 12":                                    {"step.cu", 12},
	} {
		if have := readInput(t, log, "", "").Places; !slices.Equal(have, []Place{want}) {
			t.Errorf("%q names %v", log, have)
		}
	}
}

func TestAPlaceIsFoundInThePaste(t *testing.T) {
	const log, code = "=========     at f(int *) in f.cu:2\n", "void f(int* a) {\n\ta[0] = 1;\n\n\ta[1] = 2;\n}\n"
	for text, want := range map[string][]int{
		code + log:        {2},
		log + "\n" + code: {4},
		"Why is this?\n```\n" + code + "```\n" + log:                                  {4},
		log + "\n 1 | void f(int* a) {\n 2 |   a[0] = 1;\n 3 |   a[1] = 2;\n 4 | }\n": {4},
		log + "\n 7 | void f(int* a) {\n 8 |   a[0] = 1;\n 9 |   a[1] = 2;\n10 | }\n": nil,
		strings.Replace(log, "f.cu", "f.f90", 1) + code:                               nil,
	} {
		if in := readInput(t, text, "", ""); len(in.Places) != 1 || !slices.Equal(in.LinesOf(in.Places[0]), want) {
			t.Errorf("%q: %s, places %v, want lines %v", text, in.Kind, in.Places, want)
		}
	}
}

func TestCommandsAndGrepsMarksAreNoMessages(t *testing.T) {
	for _, text := range []string{
		"$ cat k.cu\n__global__ void k(int* a) {\n  a[0] = 1;\n}\n$ nvcc k.cu\n$ ",
		"k.f90:1:subroutine k(a)\nk.f90:2:  real :: a(9)\nk.f90:3: a(1) = 2\nk.f90:4:end subroutine",
	} {
		if in := readInput(t, text, "", ""); !in.Checked || in.Log != "" || !strings.Contains(in.Source.Text(), " = ") {
			t.Errorf("%q: %s with the log %q", text, in.Kind, in.Log)
		}
	}
}

func TestTheErrorOfALongLogIsKept(t *testing.T) {
	const failure = "step.cu(3): error: the one that matters\n"
	noise := strings.Repeat("[ 10%] Building CUDA object CMakeFiles/step.dir/step.cu.o\n", 5000)
	in := readInput(t, noise+failure+noise, "", "")
	if in.Kind != LogInput || !strings.HasPrefix(in.Log, failure) || len(in.Log) > maxGistBytes {
		t.Errorf("have %s, %d bytes that start with %.80q", in.Kind, len(in.Log), in.Log)
	}
}
