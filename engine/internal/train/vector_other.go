//go:build !amd64 || purego

package train

var addScaled, dot = addScaledGo, dotGo
