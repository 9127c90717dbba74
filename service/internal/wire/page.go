package wire

import (
	"bytes"
	"slices"
	"strconv"
)

// MaxPage is the longest reply that a script takes at once, in bytes.
const MaxPage = 4096

const (
	endMark  = "end\n"
	moreMark = "more\n"
	maxLine  = MaxPage - len(moreMark)
)

// Page returns one part of a whole reply, counting from 0: as many whole lines
// as fit, then a mark that says whether more follow.
func Page(reply []byte, part int) []byte {
	for len(reply) > maxLine {
		size := bytes.LastIndexByte(reply[:maxLine], '\n') + 1
		if part == 0 {
			return slices.Concat(reply[:size], []byte(moreMark))
		}
		reply, part = reply[size:], part-1
	}
	if part > 0 {
		reply = nil
	}
	return slices.Concat(reply, []byte(endMark))
}

// Connect is the reply to a request that does not fit the conversation. It
// offers the connection on which to start again, from number 1.
func Connect(connection int) []byte {
	return []byte("connect|" + strconv.Itoa(connection) + "\n" + endMark)
}

// Polled is the reply to a poll.
func Polled(changed bool) []byte {
	if changed {
		return []byte("changed\n" + endMark)
	}
	return []byte(endMark)
}
