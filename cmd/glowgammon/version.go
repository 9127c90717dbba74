package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

func init() { register("version", "Print the version.", forOperators, &versionCommand{}) }

type versionCommand struct{}

func (versionCommand) Run(streams console) error {
	_, err := fmt.Fprintf(streams.out, "glowgammon %s (%s, %s/%s)\n", releaseVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// releaseVersion is the tag or commit that the go command stamped into the binary.
func releaseVersion() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version
	}
	return "(devel)"
}
