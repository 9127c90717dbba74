package scoreboard

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

func read(text string) (string, error) {
	scores, err := ReadReport(strings.NewReader(text))
	var lines []string
	for _, s := range scores {
		lines = append(lines, fmt.Sprintf("%s|%d|%s", s.Name, s.Points, s.Record(time.Time{})[2]))
	}
	return strings.Join(lines, " "), err
}

func TestEveryFormOfOneReportReadsAlike(t *testing.T) {
	const want = "Ada Moss|6|1700000000 Moss, Bea|12|1700086400 Sam Resident|1234|1700172800 Zoë Ångström|2|1700259200"
	for _, name := range []string{"bright.txt", "own.csv", "chat.txt", "mail.txt", "sheet.csv"} {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		text := strings.ReplaceAll(string(data), "\r\n", "\n")
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for form, text := range map[string]string{"as saved": string(data), "CR": strings.ReplaceAll(text, "\n", "\r"), "UTF-16": wide} {
			if got, err := read(text); got != want {
				t.Errorf("%s, %s: got %q, %v", name, form, got, err)
			}
		}
	}
}

func TestReportsAsPeopleBringThem(t *testing.T) {
	const short, full = "Ada|6|0 Bo|2|0", "Ada|6|1700000000 Bo|2|1700000001"
	for text, want := range map[string]string{
		"Ada, 6\nBo, 2":                                                  short,
		"Ada\t6\n\n\nBo\t2\t\t":                                          short,
		"Our league\nAda;6\nBo;2":                                        short,
		"Our league, 2026\n\nAda,6\nBo,2":                                short,
		"March 5, 2026\nAda,6\nBo,2":                                     short,
		"sep=;\nSCORE;NAME\n6;Ada\n2;Bo":                                 short,
		"Rank,Player,Points\n1,Ada,6\n2,Bo,2":                            short,
		",name,score\n,Ada,6\nname,score\nBo,2":                          short,
		"name,score,note\nAda,6,\"a\nb\"\nBo,2":                          short,
		reportHeader + "Ada,6,0,0\nBo,2,0,0\nTotal,8,,0":                 short,
		"Ada,6.00E+00\nBo,２":                                             short,
		"Ada,6\nBo,2\nTotal,8":                                           short,
		"Ada,6\nBo,2\n\nThanks, Kit":                                     short,
		"Ada,6\n\nThe rest comes next.\nPart 2: the scores\n\nBo,2":      short,
		"Week 12\nAda;6\nBo;2":                                           short,
		"1. Ada - 6\n2. Bo - 2":                                          short,
		"Ada, 6\nBo, 2\n-- \nKit Vale, Harbour Club\nTel. 555 123456789": short,
		"Hilda,6\nHeyla,2":                                               "Hilda|6|0 Heyla|2|0",
		"First name,Last name,Score,Date\nAda,Moss,6,45244.5":            "Ada Moss|6|1699963200",
		"12:34 Disc shouts: Ada, 6, 1700000000, 3\n12:34 Kit: hi\n12:35 Disc: Bo, 2, 1700000001, 3": full,
		"Ada, 6, 1700000000, 3, a note\nBo, 2, 1700000001, 3\nTotal players, 2":                     full,
		"Ada,6\nBo,2\nada,6":                                                                          short,
		"Player - Points\nAda - 6\nBo - 2":                                                            short,
		"| name | score |\n|--|--|\n|Ada|6|\n|Bo|2|":                                                  short,
		"[1:02] Disc: Ada, 6\n[1:02] Kit: me, 3\n[1:02] Disc: Bo, 2":                                  short,
		"Disc: Ada, 6, 1700000000, 3\nKit: hi, all\nDisc: Bo, 2, 1700000001, 3":                       full,
		"[1:02] Disc: v2: Ada, 6, 1700000000, 3\n[1:02] Disc: v2: Bo, 2, 1700000001, 3":               full,
		"[1:02] Disc v1, hall: Ada, 6, 1700000000, 3\n[1:03] Disc v1, hall: Bo, 2, 1700000001, 3":     full,
		"[1:02] Disc: Ada;6;1700000000;3\n[1:02] Kit: 1, 2, 3;;;\n[1:02] Disc: Bo;2;1700000001;3":     full,
		"[1:02] Disc: name,score,unixtime,days\nAda,6,1700000000,3\nBo,2,1700000001,3":                full,
		"\"Ada, 6, 1700000000, 3\";;\n\"Bo, 2, 1700000001, 3\";;":                                     full,
		"Nom;Résultat;Heure;Jours\nAda;6;1700000000;3\nBo;2;1700000001;3":                             full,
		"Ada, 6, 1700000000, 3\n[1:02] Disc: Bo, 2, 1700000001, 3\n[1:03] Disc: Bo, 2, 1700000001, 3": full,
		"Ada 6 1700000000 3\nBo 2 1700000001 3":                                                       full,
		"Ada, 6, 1700000000, 3 days ago\nBo, 2, 1700000001000, 3 days ago":                            full,
		"Ada, 6\nBo, 2, 1700000001, 3":                                                                "Ada|6|0 Bo|2|1700000001",
		"1234, 6, 1700000000, 3":                                                                      "1234|6|1700000000",
		`Al "Ace" Ray, 6`:                                                                             `Al "Ace" Ray|6|0`,
		"'=Ada,6\n@Bo,2":                                                                              "=Ada|6|0 @Bo|2|0",
		"Total,6\nName,2":                                                                             "Total|6|0 Name|2|0",
		"Ada.Moss @grid.example:8002, 6":                                                              "Ada.Moss @grid.example:8002|6|0",
	} {
		if got, err := read(text); got != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestNotesBesideTheScoresArePassedOver(t *testing.T) {
	for text, skipped := range map[string]int{
		"name,score,date,note\nAda,6,,\n,,,left in May\nBo,2,,":  1,
		"name,score\n,,see below\nAda,6\n,,week 2\nBo,2\n,,paid": 3,
		"Ada;6\n;;see below\nBo;2":                               1,
		",Ada,6\n,,,see below\n,Bo,2":                            1,
		"Rank,Player,Points\n1,Ada,6\n2,Bo,2\n3,,\n4,,":          2,
		"name,score,\nAda,6,paid\nBo,2,":                         0,
		"Player,Points,Date\nAda,6,,paid 3 Jan\nBo,2":            0,
	} {
		report, _ := ParseReport(strings.NewReader(text))
		if got, err := read(text); got != "Ada|6|0 Bo|2|0" || len(report.Skipped) != skipped {
			t.Errorf("%q: got %q, %v, and skipped %v", text, got, err, report.Skipped)
		}
	}
	for _, text := range []string{
		"name,score\nAda,6\n,2,paid", "name,score\nAda,6\nBo,,paid\nCy,1", "name,score\nAda,1,234", "name,score\nAda,6,15 Jan",
		"score,name\n6,Moss,Ada", "Rank,Player,Points\n1,Ada,6\n2;Bo;2\n3,Cy,1", ",,Ada,6\n,,Bo\n,,Cy,1",
		"name,score,date\nAda,6,\"Jan 15th, 2026\"\nBo,2,",
	} {
		if got, err := read(text); err == nil {
			t.Errorf("%q: got %q, want a refusal", text, got)
		}
	}
}

func TestAnUnclearLineIsNamedAndNothingIsRead(t *testing.T) {
	const ada = "Ada, 6, 1700000000, 3\n"
	for text, want := range map[string]string{
		"":                       "no scores",
		"name,score\n":           "no scores",
		"Ada,6\nBo,lots\nCy,1":   `line 2: the score "lots"`,
		"Ada,6\nBo,lots":         "line 2:",
		"Ada,lots\nBo,2":         "line 1:",
		"Ada,6\nBo":              "line 2: the score is missing",
		"Ada,6\n\nBo,x":          "line 3:",
		"Ada,6\nLeague Master,x": "line 2:",
		"Ada,6\nHilda,x":         "line 2:",
		"Spieler;Punkte\nAda;6":  "line 1: it has no score; if it is a header",
		"Bo,3\n\"Ada,6\nCy,2":    "line 2: a quotation mark",
		"Week,12\n\n" + ada:      "line 1: this could be a title",
		"[1:02] Disc: " + ada + "[1:02] Disc: Bo Lund\n[1:02] Disc: " + ada: "line 2: the score is missing",
		"Ada,6\n\nBo,-2":           "line 3:",
		"Ada,6\nBo,2.5":            "line 2:",
		"Ada;6\nBo;2,5":            "line 2:",
		"Ada;6\nBo;2.000":          "line 2:",
		"Ada,6\nBo,1,234":          "line 2: a comma splits the score",
		"Bo, 1,000, 1700000000, 3": "line 1: a comma splits the score",
		"Ada,6\nBo,???":            "line 2:",
		"Ada,6\nBo,six.":           "line 2:",
		"Ada,6\n\nBo,2?":           "line 3:",
		"[1:02] Disc: Ada, 6\n[1:02] Disc: Bo, 2?\n[1:02] Disc: Cy, 1": "line 2:",
		"Ada,6\n,2":                          "line 2: the name is missing",
		"Ada,6\nada,7":                       "line 2: this player is also on line 1",
		"1,Ada,6":                            "line 1: a number comes before the name",
		"\ufeffAda,6\nZo\xeb,2":              "line 2: the name is not UTF-8",
		"name,score,points\nAda,6,2":         "line 1: the columns",
		"name,score\nAda,6\n\nBo,x":          "line 4:",
		"name,score,date\nAda,6,1/2/2026":    "line 2: the date",
		ada + "Bo, , 1700000000, 3":          "line 2: the score is missing",
		ada + "Bo, 1700000000, 3":            "line 2:",
		ada + "Bo, six, 1700000000, 3":       `line 2: the score "six"`,
		ada + "Bo, 2, 1.7E+09, 3":            "line 2: a spreadsheet rounded",
		ada + "Bo, 2, 17000":                 "line 2:",
		ada + "Bo,99999999999999999999":      "line 2:",
		ada + strings.Repeat("x", 64) + ",2": "line 2: the name is too long",
		"[1:02] Disc: " + ada + "[1:02] Kit: hi\n[1:02] Disc: Bo, x, 1700000000, 3": "line 3:",
		"[1:02] Disc: " + ada + "[1:02] Hall: Bo, 2, 1700000000, 3":                 `line 2: "Hall" gives scores`,
		"PK\x03\x04\x00\x00":                   "workbook",
		strings.Repeat("\n", maxReportLines+1): "too large",
	} {
		if got, err := read(text); got != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestReportsThatOwnersBrought(t *testing.T) {
	for name, want := range map[string]string{
		"name-like-a-title.txt": "Ada Moss|6|1767225600 Bo Lind|9|1767312000 Backgammon Bob|12|0",
		"us-dates.csv":          "Ada Moss|6|1768435200 Bea Lund|12|1770076800",
		"excel-1252.csv":        "José Müller|12|0 Zoë Brontë|7|0 Ada Moss|3|0",
	} {
		file, _ := os.ReadFile(filepath.Join("testdata", name))
		if got, err := read(string(file)); got != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	const ada = "Ada, 6, 1700000000, 3\n"
	for text, want := range map[string]string{
		"League Lou, 4\n" + ada:               "League Lou|4|0 Ada|6|1700000000",
		ada + "Season Smith, 4":               "Ada|6|1700000000 Season Smith|4|0",
		ada + "Players, 1":                    "Ada|6|1700000000",
		strings.Repeat(ada, 200) + "Zo\xeb,2": "Ada|6|1700000000 Zoë|2|0",
		strings.Repeat(ada, 200) + "Zoë,2":    "Ada|6|1700000000 Zoë|2|0",
	} {
		if got, err := read(text); got != want {
			t.Errorf("%.80q: got %q, %v", text, got, err)
		}
	}
}

func TestDatesKeepTheirOrderAndTheirSpan(t *testing.T) {
	for cells, want := range map[string]string{
		"2/3/2026|15/1/2026":               "2 Mar 00:00 24h0m0s",
		"2/3/26|1/15/26":                   "3 Feb 00:00 24h0m0s",
		"02-03-2026 14:30|15-01-2026 9:00": "2 Mar 14:30 1m0s",
		"3/3/2026 2:30 pm|":                "3 Mar 14:30 1m0s",
		"2026-03-02 00:00:00|":             "2 Mar 00:00 24h0m0s",
		"2026-03-01T16:00:00-08:00|":       "2 Mar 00:00 0s",
		`"Monday, March 2, 2026"|`:         "2 Mar 00:00 24h0m0s",
		`"3/2/2026, 2:30:00 PM"|1/15/2026`: "2 Mar 14:30 0s",
		"2 Mar 26|Jan 15 2026":             "2 Mar 00:00 24h0m0s",
		"46083|":                           "2 Mar 00:00 24h0m0s",
		"1772409600|":                      "2 Mar 00:00 0s",
		"2/3/2026|4/4/2026":                "line 2: the date",
		"2/3/2026|15/1/2026|1/15/2026":     "line 2: the date",
	} {
		text := "name,score,date"
		for i, cell := range strings.Split(cells, "|") {
			text += fmt.Sprintf("\nPlayer %d,1,%s", i, cell)
		}
		scores, err := ReadReport(strings.NewReader(text))
		got := fmt.Sprint(err)
		if err == nil {
			got = scores[0].Last.Format("2 Jan 15:04 ") + scores[0].Span.String()
			if back, err := ReadReport(strings.NewReader(write(t, scores, time.Time{}))); !slices.Equal(back, scores) {
				t.Errorf("%s came back as %v, %v", cells, back, err)
			}
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", cells, got, want)
		}
	}
}

func TestEverySkippedLineIsListed(t *testing.T) {
	for text, want := range map[string]string{
		"Week,12\nname,score,note\nAda,6,\"a\nb\"\n,,\nBo,2\nada,6\nTotal,14": "[{1 Week,12} {7 ada,6} {8 Total,14}]",
		"[1:02] Disc: Ada, 6\r[1:02] Kit: me, 3\r[1:02] Disc: Bo, 2\r":        "[{2 [1:02] Kit: me, 3}]",
		"Subject: scores\n\n> Ada, 6\n\nThanks, Kit":                          "[{1 Subject: scores} {5 Thanks, Kit}]",
		reportHeader + "Ada,6,0,0\r\n":                                        "[]",
	} {
		if report, err := ParseReport(strings.NewReader(text)); fmt.Sprint(report.Skipped) != want || err != nil {
			t.Errorf("%q: skipped %v, %v", text, report.Skipped, err)
		}
	}
}

func write(t testing.TB, scores []Score, now time.Time) string {
	var file bytes.Buffer
	err := WriteReport(&file, func(yield func(Score, error) bool) {
		for _, s := range scores {
			if !yield(s, nil) {
				return
			}
		}
	}, now)
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestTheReportKeepsNamesAsText(t *testing.T) {
	last := time.Unix(1700000000, 0).UTC()
	scores := []Score{{"=1+1", 1, last, 0}, {"'+x", 2, last, 0}, {`Zoë, "Z"`, 3, last, 0}, {"-", 4, last, 0}, {"> x", 5, last, 0}}
	file := write(t, scores, last.Add(71*time.Hour))
	const want = "\ufeffname,score,unixtime,days\r\n'=1+1,1,1700000000,2\r\n''+x,2,1700000000,2\r\n" +
		"\"Zoë, \"\"Z\"\"\",3,1700000000,2\r\n'-,4,1700000000,2\r\n> x,5,1700000000,2\r\n"
	if file != want {
		t.Errorf("got %q", file)
	}
	if back, err := ReadReport(strings.NewReader(file)); !slices.Equal(back, scores) {
		t.Errorf("read back %v, %v", back, err)
	}
}

// Whatever is read can be written and read again unchanged, whatever the names look like.
func FuzzReadReport(f *testing.F) {
	f.Add("[1:02] Disc: Ada, 6, 1700000000, 3\n[1:02] Kit: hi")
	f.Add("score;name\n6;\"Moss; Ada\"\n2;[1:02] a: b\n3;Date: x\n8;Total\n5;# 1")
	f.Fuzz(func(t *testing.T, text string) {
		scores, err := ReadReport(strings.NewReader(text))
		if err != nil {
			return
		}
		if back, err := ReadReport(strings.NewReader(write(t, scores, time.Time{}))); !slices.Equal(back, scores) {
			t.Errorf("%v came back as %v, %v", scores, back, err)
		}
	})
}
