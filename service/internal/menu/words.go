package menu

import (
	"fmt"
	"strings"
	"time"
)

func list[T any](words []T) (text string) {
	for i, word := range words {
		if i > 0 {
			text += ", "
		}
		text += fmt.Sprint(word)
	}
	return text
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func minutes(d time.Duration) string { return fmt.Sprintf("%.0f min", d.Minutes()) }

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
