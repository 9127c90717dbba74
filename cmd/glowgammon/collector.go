package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// paceCollector has the garbage collector run when the heap has grown by 90 MB, or by a fifth if that is more. No fixed
// GOGC suits: it would run nearly all the time on a small heap, or let a large one multiply. A memory limit
// would leave no time for clicks once it is reached.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	const headroom, smallHeap = 90 << 20, 20 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for was := 0; ctx.Err() == nil; time.Sleep(time.Second) {
		metrics.Read(live)
		if percent := int(max(20, 100*headroom/max(live[0].Value.Uint64(), smallHeap))); percent != was {
			debug.SetGCPercent(percent)
			was = percent
		}
	}
}
