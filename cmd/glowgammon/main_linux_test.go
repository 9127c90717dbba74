package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"
)

func TestOneInterruptEndsACommandThatWaitsForInput(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	batch := exec.CommandContext(ctx, os.Args[0], "batch", "plays")
	questions, inErr := batch.StdinPipe()
	answers, outErr := batch.StdoutPipe()
	if err := errors.Join(inErr, outErr, batch.Start()); err != nil {
		t.Fatal(err)
	}
	// Its first answer shows that it is under way.
	_, askErr := io.WriteString(questions, "{}\n")
	_, answerErr := bufio.NewReader(answers).ReadString('\n')
	if err := errors.Join(askErr, answerErr, batch.Process.Signal(os.Interrupt)); err != nil {
		t.Fatal(err)
	}
	if err := batch.Wait(); err == nil || err.Error() != "signal: interrupt" {
		t.Errorf("it ended with %v", err)
	}
}
