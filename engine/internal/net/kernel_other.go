//go:build !amd64 || purego

package net

var patch, gather, spread, conclude = patchGo, gatherGo, spreadGo, concludeGo
