package protocol

import (
	"bytes"
	"slices"
	"strconv"
)

// MaxPart is the longest reply that a script takes at once, in bytes.
const MaxPart = 4096

const (
	endMark  = "end\n"
	moreMark = "more\n"
	maxLine  = MaxPart - len(moreMark)
	// partLines spares the script's memory, where each line costs more than its text.
	partLines = 100
)

// Part returns one part of a whole reply, counting from 0: as many whole lines
// as fit, then a mark that says whether more follow. It may use the room after the reply.
func Part(reply []byte, part int) []byte {
	for ; part > 0 && len(reply) > 0; part-- {
		reply = reply[partSize(reply):]
	}
	if size := partSize(reply); size < len(reply) {
		return slices.Concat(reply[:size], []byte(moreMark))
	}
	return append(reply, endMark...)
}

func partSize(reply []byte) (size int) {
	if len(reply) <= maxLine && bytes.Count(reply, []byte("\n")) <= partLines {
		return len(reply)
	}
	count := 0
	for line := range bytes.Lines(reply) {
		if count++; count > partLines || size > 0 && size+len(line) > maxLine {
			break
		}
		size += len(line)
	}
	return size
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
