package shipped

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// Kit is what a kit writes into its scripts, which do not run without it.
type Kit struct {
	URL string
	// Password guards an object's secret and errands from other scripts in it.
	Password string
	// Box is the token with which an object gets a venue. It is empty in one owner's kit.
	Box string
}

// Password comes from a kit's key, so that a later kit with that key can read what this one's scripts stored.
func Password(key string) string {
	return fmt.Sprintf("%.16x", sha256.Sum256([]byte("password "+key)))
}

// Fill returns a script's source as this kit has it.
func (k Kit) Fill(script Script) []byte {
	source := script.Source
	for name, value := range map[string]string{"ADDRESS": k.URL, "PASSWORD": k.Password, "BOX": k.Box} {
		source = strings.Replace(source, "string "+name+` = "";`, fmt.Sprintf("string %s = %q;", name, value), 1)
	}
	return []byte(source)
}
