package lsl

import (
	"context"
	"os"

	"github.com/glowgammon/glowgammon/lsl/internal/kit"
)

// WriteKit writes all that goes in-world into a folder, for the service at url. The function key
// gets the key of a kit that is there already, or "", and gives the one to use. With it comes
// a box's token if the kit is for that box's maker. The warnings say what a grid would refuse of the address, which is tried,
// what the OpenSimulator archive lacks, and whether an earlier key was overwritten.
func WriteKit(ctx context.Context, dir, url string, key func(earlier string) (key, box string, err error)) (warnings []string, err error) {
	if url, err = kit.Address(url); err != nil {
		return nil, err
	}
	// The folder comes first, so that a bad one leaves no venue and no key behind.
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	earlier := kit.KeyIn(dir)
	secret, box, err := key(earlier)
	if err != nil {
		return nil, err
	}
	made, err := kit.Make(ctx, url, secret, box)
	if err != nil {
		return nil, err
	}
	if err := made.Write(dir); err != nil {
		return nil, err
	}
	warnings = append(kit.Check(ctx, url), made.Warnings...)
	if earlier != "" && earlier != secret {
		warnings = append(warnings, "the folder held a kit with another key, which this one has replaced; no key was revoked")
	}
	return warnings, nil
}

// ZipKit returns the same files as a ZIP archive. It suits service.Config.Kit.
func ZipKit(ctx context.Context, url, key string) ([]byte, error) {
	url, err := kit.Address(url)
	if err != nil {
		return nil, err
	}
	made, err := kit.Make(ctx, url, key, "")
	if err != nil {
		return nil, err
	}
	return made.Zip()
}
