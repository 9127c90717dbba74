//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define EACH(DO) \
	DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); \
	DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

#define LOAD(at, sum) VMOVDQU at(DI), sum
#define STORE(at, sum) VMOVDQU sum, at(DI)
#define SWAP(at, sum) VPSUBW at(AX), sum, sum; VPADDW at(BX), sum, sum

// func patchAVX2(sums, rows []int16, swaps []swap)
TEXT ·patchAVX2(SB), NOSPLIT, $0-72
	MOVQ sums_base+0(FP), DI
	MOVQ sums_len+8(FP), R8
	MOVQ rows_base+24(FP), SI
	MOVQ swaps_base+48(FP), R9
	MOVQ swaps_len+56(FP), R10
	TESTQ R10, R10
	JZ   done
	ADDQ R8, R8              // bytes in a row
	LEAQ (DI)(R8*1), R11     // end of the sums
	LEAQ (R9)(R10*8), R10    // end of the swaps

columns:
	EACH(LOAD)
	MOVQ R9, CX

swaps:
	MOVL  (CX), AX
	MOVL  4(CX), BX
	IMULQ R8, AX
	IMULQ R8, BX
	ADDQ  SI, AX
	ADDQ  SI, BX
	EACH(SWAP)
	ADDQ  $8, CX
	CMPQ  CX, R10
	JB    swaps

	EACH(STORE)
	ADDQ $256, DI
	ADDQ $256, SI
	CMPQ DI, R11
	JB   columns
	VZEROUPPER

done:
	RET

// The first eight units, times unitStride, and the step to the next eight.
DATA firstUnits<>+0(SB)/8, $0x0030002000100000
DATA firstUnits<>+8(SB)/8, $0x0070006000500040
DATA firstUnits<>+16(SB)/2, $0x0080
GLOBL firstUnits<>(SB), RODATA|NOPTR, $18

// PACK appends those of eight sums whose bits are in the low byte of AX.
#define PACK(at) \
	MOVBLZX AX, BX;            \
	SHRL    $8, AX;            \
	POPCNTL BX, R11;           \
	SHLL    $4, BX;            \
	VMOVDQU (R10)(BX*1), X3;   \
	VMOVDQU at(SI), X4;        \
	VPSHUFB X3, X4, X4;        \
	VPSHUFB X3, X1, X3;        \
	VMOVDQU X4, (R9)(DX*2);    \
	VMOVDQU X3, (R8)(DX*2);    \
	VPADDW  X2, X1, X1;        \
	ADDQ    R11, DX

// func gatherAVX2(sums []int16, units *uint16, values *int16, packers *[256][16]byte) int
TEXT ·gatherAVX2(SB), NOSPLIT, $0-56
	MOVQ sums_base+0(FP), SI
	MOVQ sums_len+8(FP), CX
	MOVQ units+24(FP), R8
	MOVQ values+32(FP), R9
	MOVQ packers+40(FP), R10
	XORL DX, DX
	VPXOR Y0, Y0, Y0
	VMOVDQU firstUnits<>(SB), X1
	VPBROADCASTW firstUnits<>+16(SB), X2

next:
	VMOVDQU   (SI), Y3
	VPACKSSWB 32(SI), Y3, Y3
	VPERMQ    $0xd8, Y3, Y3
	VPCMPGTB  Y0, Y3, Y3
	VPMOVMSKB Y3, AX
	PACK(0)
	PACK(16)
	PACK(32)
	PACK(48)
	ADDQ $64, SI
	SUBQ $32, CX
	JA   next

	MOVQ DX, ret+48(FP)
	VZEROUPPER
	RET

// Interleaving two rows scatters sixteen outputs over two registers, in the order that BIAS
// loads and NARROW undoes.
#define BIAS(at, low, high) \
	VMOVDQU    at(R8), Y9;                 \
	VPERM2I128 $0x20, at+32(R8), Y9, low;  \
	VPERM2I128 $0x31, at+32(R8), Y9, high

#define ROWS(at, low, high) \
	VMOVDQU    at(SI)(AX*8), Y9;  \
	VMOVDQU    at(SI)(BX*8), Y10; \
	VPUNPCKLWD Y10, Y9, Y11;      \
	VPUNPCKHWD Y10, Y9, Y12;      \
	VPMADDWD   Y8, Y11, Y11;      \
	VPMADDWD   Y8, Y12, Y12;      \
	VPADDD     Y11, low, low;     \
	VPADDD     Y12, high, high

// FETCH asks early for a later unit's row, which is seldom in the nearest cache.
#define FETCH(at) \
	MOVWLZX    (at)(R9)(CX*2), AX; \
	PREFETCHT0 (SI)(AX*8);         \
	PREFETCHT0 64(SI)(AX*8)

#define NARROW(at, low, high) \
	VPSRAD    $12, low, low;   \
	VPSRAD    $12, high, high; \
	VPACKSSDW high, low, low;  \
	VMOVDQU   low, at(DI)

// func spreadAVX2(sums []int16, biases *int32, blocks *int16, size int, units []uint16, values []int16)
TEXT ·spreadAVX2(SB), NOSPLIT, $0-96
	MOVQ sums_base+0(FP), DI
	MOVQ sums_len+8(FP), DX
	MOVQ biases+24(FP), R8
	MOVQ blocks+32(FP), SI
	MOVQ size+40(FP), R12
	MOVQ units_base+48(FP), R9
	MOVQ units_len+56(FP), R11
	MOVQ values_base+72(FP), R10

block:
	BIAS(0, Y0, Y1)
	BIAS(64, Y2, Y3)
	BIAS(128, Y4, Y5)
	BIAS(192, Y6, Y7)
	XORL  CX, CX
	TESTQ R11, R11
	JZ    narrow
	PCALIGN $32

pair:
	FETCH(2*const_overrun)
	FETCH(2*const_overrun+2)
	MOVWLZX (R9)(CX*2), AX
	MOVWLZX 2(R9)(CX*2), BX
	VPBROADCASTD (R10)(CX*2), Y8
	ROWS(0, Y0, Y1)
	ROWS(32, Y2, Y3)
	ROWS(64, Y4, Y5)
	ROWS(96, Y6, Y7)
	ADDQ $2, CX
	CMPQ CX, R11
	JB   pair

narrow:
	NARROW(0, Y0, Y1)
	NARROW(32, Y2, Y3)
	NARROW(64, Y4, Y5)
	NARROW(96, Y6, Y7)
	ADDQ $128, DI
	ADDQ $256, R8
	LEAQ (SI)(R12*2), SI
	SUBQ $64, DX
	JA   block
	VZEROUPPER
	RET

#define WEIGH(at) \
	VPMAXSW  at(SI), Y0, Y2; \
	VPMADDWD at(DI), Y2, Y2; \
	VPSRAD   $const_spareBits, Y2, Y2; \
	VPADDD   Y2, Y1, Y1

// func concludeAVX2(sums []int16, weights *int16) int32
TEXT ·concludeAVX2(SB), NOSPLIT, $0-36
	MOVQ sums_base+0(FP), SI
	MOVQ sums_len+8(FP), CX
	MOVQ weights+24(FP), DI
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1

next:
	WEIGH(0)
	WEIGH(32)
	WEIGH(64)
	WEIGH(96)
	ADDQ $128, SI
	ADDQ $128, DI
	SUBQ $64, CX
	JA   next

	VEXTRACTI128 $1, Y1, X2
	VPADDD  X2, X1, X1
	VPSHUFD $0x4e, X1, X2
	VPADDD  X2, X1, X1
	VPSHUFD $0xb1, X1, X2
	VPADDD  X2, X1, X1
	VMOVD   X1, AX
	MOVL    AX, ret+32(FP)
	VZEROUPPER
	RET
