//go:build !purego

#include "textflag.h"

#define ADD(at) \
	VMOVUPS     at(DI), Y1;     \
	VFMADD231PS at(SI), Y0, Y1; \
	VMOVUPS     Y1, at(DI)

// func addScaledFMA(sums, row *float32, count int, scale float32)
TEXT ·addScaledFMA(SB), NOSPLIT, $0-28
	MOVQ sums+0(FP), DI
	MOVQ row+8(FP), SI
	MOVQ count+16(FP), CX
	VBROADCASTSS scale+24(FP), Y0

next:
	ADD(0)
	ADD(32)
	ADD(64)
	ADD(96)
	ADDQ $128, DI
	ADDQ $128, SI
	SUBQ $32, CX
	JA   next
	VZEROUPPER
	RET

#define MULTIPLY(at, sum) \
	VMOVUPS     at(DI), Y4; \
	VFMADD231PS at(SI), Y4, sum

// func dotFMA(a, b *float32, count int) float32
TEXT ·dotFMA(SB), NOSPLIT, $0-28
	MOVQ a+0(FP), DI
	MOVQ b+8(FP), SI
	MOVQ count+16(FP), CX
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3

next:
	MULTIPLY(0, Y0)
	MULTIPLY(32, Y1)
	MULTIPLY(64, Y2)
	MULTIPLY(96, Y3)
	ADDQ $128, DI
	ADDQ $128, SI
	SUBQ $32, CX
	JA   next

	VADDPS Y1, Y0, Y0
	VADDPS Y3, Y2, Y2
	VADDPS Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS  X1, X0, X0
	VHADDPS X0, X0, X0
	VHADDPS X0, X0, X0
	VMOVSS  X0, ret+24(FP)
	VZEROUPPER
	RET
