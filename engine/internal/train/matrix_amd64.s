//go:build !purego

#include "textflag.h"

#define EACH(do) \
	do(0, Y0);   \
	do(32, Y1);  \
	do(64, Y2);  \
	do(96, Y3);  \
	do(128, Y4); \
	do(160, Y5); \
	do(192, Y6); \
	do(224, Y7)

#define LOAD(at, sum) VMOVUPS at(DI), sum
#define ADD(at, sum) VFMADD231PS at(AX), Y8, sum
#define STORE(at, sum) VMOVUPS sum, at(DI)

// func addTermsFMA(sums *[span]float32, cells *float32, terms *term, count int)
TEXT ·addTermsFMA(SB), NOSPLIT, $0-32
	MOVQ sums+0(FP), DI
	MOVQ cells+8(FP), SI
	MOVQ terms+16(FP), DX
	MOVQ count+24(FP), CX
	EACH(LOAD)

next:
	MOVL         (DX), AX
	LEAQ         (SI)(AX*4), AX
	VBROADCASTSS 4(DX), Y8
	EACH(ADD)
	ADDQ         $8, DX
	DECQ         CX
	JNZ          next

	EACH(STORE)
	VZEROUPPER
	RET
